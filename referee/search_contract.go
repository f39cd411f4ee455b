package referee

import (
	"cmp"
	"slices"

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
}

// findContract returns nil if the cards cannot meet the contract.
func (r *Rules) findContract(contract Contract, cards []card.Card) []Meld {
	contract = slices.Clone(contract)
	slices.SortStableFunc(contract, func(a, b Requirement) int { return cmp.Or(r.shortest(b)-r.shortest(a), int(b.Kind)-int(a.Kind)) })
	s := contractSearch{hand: r.newHand(cards), hopeless: map[contractState]bool{}}
	defer s.release()
	for _, req := range contract {
		if req.Kind == Run {
			s.runs = append(s.runs, r.shortest(req))
		} else {
			s.sets = append(s.sets, r.shortest(req))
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

func (r *Rules) shortest(req Requirement) int {
	if req.Kind == Run {
		return max(req.Size, r.MinRun)
	}
	return max(req.Size, minSet)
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
			for first := range everyCard {
				enough := s.held.countInRow(first, length) >= length-wilds && wilds <= s.WildLimit.allowedWith(length-wilds)
				if enough && s.allowsRun(int(first.Rank), int(first.Rank)+length-1) {
					s.stretches = append(s.stretches, Meld{Cards: blank[:length], Kind: Run, Rank: first.Rank, suit: first.Suit, wilds: int8(wilds)})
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
		if len(run.Cards) < wanted[0] || len(run.Cards) > wanted[0]+spare || s.touchesAny(run, s.placed) {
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
		cards |= s.copies[rankAt(position)][run.suit].lowest()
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
		return s.fillRun(at, taken|one, offered&^one, next) || s.fillRun(at, taken, offered&^one, next)
	}
	s.chosen = append(s.chosen, part{takes: taken, wildsNeeded: run.wilds})
	if s.placeRuns(contractState{left: s.without(at.left, taken), wildsNeeded: at.wildsNeeded + int(run.wilds)}, next) {
		return true
	}
	s.chosen = s.chosen[:len(s.chosen)-1]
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
		if wilds < 0 || wilds > int(p.wildRoom) || p.takes&^at.left != 0 {
			continue
		}
		if others, ok := s.makeSets(contractState{s.without(at.left, p.takes), at.wildsNeeded + wilds, at.setsMade + 1}); ok {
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
