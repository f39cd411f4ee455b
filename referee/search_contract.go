package referee

import (
	"cmp"
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
)

// A contractSearch places the runs first, each on an exact stretch of its suit, so that two that would touch are seen at once.
// After each it asks whether the sets can still be made. It tries the melds with fewest wild cards first.
type contractSearch struct {
	*hand
	runs, sets []int  // the fewest cards in each, longest first
	stretches  []Meld // where a run could lie, and with how many wild cards; only the length of its Cards means anything
	placed     []Meld // the stretches chosen so far
	chosen     []part // the runs' cards, and once the search succeeds the sets' too
	hopeless   map[contractState]bool
}

type contractState struct {
	left        pile
	wildsNeeded int
	setsMade    int
	ofSets      pile // where sets must differ, every card of the ranks that they have used
}

// findContract returns nil if the cards cannot meet the contract.
func (r *Rules) findContract(contract Contract, cards []card.Card) []Meld {
	if contract.has(Colour) {
		return r.findColour(contract, cards)
	}
	contract = slices.Clone(contract)
	slices.SortStableFunc(contract, func(a, b Requirement) int { return cmp.Or(r.Shortest(b)-r.Shortest(a), int(b.Kind)-int(a.Kind)) })
	s := contractSearch{hand: r.newHand(cards), hopeless: map[contractState]bool{}}
	defer s.release()
	for _, req := range contract {
		if req.Kind == Run {
			s.runs = append(s.runs, r.Shortest(req))
		} else {
			s.sets = append(s.sets, r.Shortest(req))
		}
	}
	s.findSets()
	slices.SortFunc(s.parts, func(a, b part) int { return cmp.Or(b.takes.cardCount()-a.takes.cardCount(), byCardsTaken(a, b)) })
	s.findStretches()
	if !s.placeRuns(contractState{left: s.all}, 0) {
		return nil
	}
	return r.meets(contract, s.chosenReadings())
}

// findColour needs no search: each colour takes all its cards, and as many wild ones as it lacks.
func (r *Rules) findColour(contract Contract, cards []card.Card) []Meld {
	for _, suit := range r.Deck.Suits() {
		isNatural := func(c card.Card) bool { return c.Suit == suit && r.mayBeNatural(c) }
		group := append(pie.Filter(cards, isNatural), pie.Filter(pie.FilterNot(cards, isNatural), r.isWild)...)
		group = group[:min(len(group), r.Shortest(contract[0]))]
		if melds := r.meets(contract, [][]Meld{r.colours(group)}); melds != nil {
			return melds
		}
	}
	return nil
}

// findStretches lists every place for a run. One longer than the contract asks for may be needed: of 3♥ to 10♥ and a joker,
// 3♥ to 6♥ would touch 7♥ to 10♥, but with the joker as another 7♥ the two overlap.
func (s *contractSearch) findStretches() {
	if len(s.runs) == 0 {
		return
	}
	blank := make([]card.Card, suitSize)
	for wilds := range min(s.wildsIn(s.all), suitSize) + 1 {
		for length := max(slices.Min(s.runs), wilds); length <= suitSize; length++ {
			s.effort.spend(stepsToMatch * suitSize)
			for low := lowAce; low <= suitSize && wilds <= s.mostWilds(Run, length-wilds); low++ {
				for _, suit := range s.runSuits() {
					if s.allowsRun(low, low+length-1) && s.countInRow(low, length, suit) >= length-wilds {
						s.stretches = append(s.stretches, Meld{Cards: blank[:length], Kind: Run, Rank: rankAt(low), suit: suit, wilds: int8(wilds)})
					}
				}
			}
		}
	}
}

// placeRuns places the runs that are still wanted, the next on one of the stretches from first on, and then makes the sets.
func (s *contractSearch) placeRuns(at contractState, first int) bool {
	wanted := s.runs[len(s.placed):]
	spare := s.spareCards(at) - sum(wanted) - sum(s.sets)
	sets, ok := s.makeSets(at)
	if spare < 0 || !ok {
		return false
	}
	if len(wanted) == 0 {
		s.chosen = append(s.chosen, sets...)
		return true
	}
	for i := first; i < len(s.stretches) && !s.effort.isSpent(); i++ {
		s.effort.spend(stepsToMatch)
		run := s.stretches[i]
		if at.wildsNeeded+int(run.wilds) > s.wildsIn(at.left) {
			break
		}
		if len(run.Cards) < wanted[0] || len(run.Cards) > wanted[0]+spare || s.clashesWithAny(run, s.placed) {
			continue
		}
		next := 0
		if len(wanted) > 1 && wanted[1] == wanted[0] {
			next = i // runs of one size need be tried in only one order
		}
		s.placed = append(s.placed, run)
		if s.fillRun(at, 0, s.cardsOn(run, at.left), next) {
			return true
		}
		s.placed = s.placed[:len(s.placed)-1]
	}
	return false
}

// cardsOn returns the cards left that belong on a stretch.
func (s *contractSearch) cardsOn(run Meld, left pile) (cards pile) {
	for position := run.low(); position <= run.high(); position++ {
		cards |= s.fitting(position, run.suit)
	}
	return cards & left
}

// fillRun tries each choice of natural cards for the run that was last placed, and goes on to the next run.
func (s *contractSearch) fillRun(at contractState, taken, offered pile, next int) bool {
	s.effort.spend(stepsToMatch)
	run := s.placed[len(s.placed)-1]
	switch {
	case taken.size()+offered.size() < run.naturals() || s.effort.isSpent():
		return false
	case taken.size() < run.naturals():
		one := offered.lowest()
		rivals := s.ofRank[s.cards[one.first()].Rank]
		return s.fillRun(at, taken|one, offered&^rivals, next) || s.fillRun(at, taken, offered&^one, next)
	case s.WildsApart && s.leavesWideGap(run, taken):
		return false
	}
	s.chosen = append(s.chosen, part{takes: taken, wildsNeeded: run.wilds})
	if s.placeRuns(contractState{left: s.without(at.left, taken), wildsNeeded: at.wildsNeeded + int(run.wilds)}, next) {
		return true
	}
	s.chosen = s.chosen[:len(s.chosen)-1]
	return false
}

// leavesWideGap reports whether two places in a row of the stretch have none of the cards.
func (s *contractSearch) leavesWideGap(run Meld, cards pile) bool {
	for position := run.low(); position < run.high(); position++ {
		if cards&(s.ofRank[rankAt(position)]|s.ofRank[rankAt(position+1)]) == 0 {
			return true
		}
	}
	return false
}

// makeSets returns the sets that are still wanted, each of just the size asked for.
func (s *contractSearch) makeSets(at contractState) ([]part, bool) {
	s.effort.spend(2 * stepsToRecall)
	switch {
	case at.wildsNeeded > s.wildsIn(at.left):
		return nil, false
	case at.setsMade == len(s.sets):
		return nil, true
	case s.spareCards(at) < sum(s.sets[at.setsMade:]) || s.hopeless[at] || s.effort.isSpent():
		return nil, false
	}
	s.effort.spend(stepsToRemember + 2*len(s.parts))
	for _, p := range s.parts {
		wilds := s.sets[at.setsMade] - p.takes.cardCount()
		if wilds < 0 || wilds > int(p.wildRoom) || p.takes&^at.left != 0 || p.takes&at.ofSets != 0 {
			continue
		}
		next := contractState{s.without(at.left, p.takes), at.wildsNeeded + wilds, at.setsMade + 1, at.ofSets}
		if s.MeldsDiffer && p.takes&allCards != 0 {
			next.ofSets |= s.ofRank[s.cards[p.takes.first()].Rank]
		}
		if others, ok := s.makeSets(next); ok {
			return slices.Insert(others, 0, part{takes: p.takes, wildsNeeded: int8(wilds)}), true
		}
	}
	s.hopeless[at] = true
	return nil, false
}

func (s *contractSearch) spareCards(at contractState) int {
	return at.left.cardCount() + len(s.wilds) - at.wildsNeeded
}

// chosenReadings hands out the wild cards to the chosen parts, and returns the readings of each.
func (s *contractSearch) chosenReadings() (readings [][]Meld) {
	left := s.all
	for _, p := range s.chosen {
		left = s.without(left, p.takes)
	}
	wilds := s.appendCards(slices.Clone(s.wilds), left&s.twoUses)
	for _, p := range s.chosen {
		readings = append(readings, s.readings(append(s.appendCards(nil, p.takes), wilds[:p.wildsNeeded]...)))
		wilds = wilds[p.wildsNeeded:]
	}
	return readings
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}
