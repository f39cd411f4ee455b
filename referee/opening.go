package referee

import (
	"cmp"
	"slices"

	"github.com/example/rummy/referee/card"
)

// Opening is what a player's first melds must be worth, and how melds are valued.
type Opening struct {
	Minimum int                 // 0 for none
	Values  [card.Joker + 1]int // by the rank that a card stands for
	LowAce  int                 // the value of an ace that begins a run
}

// worth values a meld. With aces at 11 and low aces at 1, A♥ A♦ Joker is 33, and Joker 2♥ 3♥ is 6.
func (o *Opening) worth(m Meld) int {
	if m.Kind == Set {
		return len(m.Cards) * o.Values[m.Rank]
	}
	total := 0
	for position := m.low(); position <= m.high(); position++ {
		if position == lowAce {
			total += o.LowAce
		} else {
			total += o.Values[rankAt(position)]
		}
	}
	return total
}

// dearest returns the first of the readings that are worth most.
func (o *Opening) dearest(readings []Meld) Meld {
	return slices.MaxFunc(readings, func(a, b Meld) int { return cmp.Compare(o.worth(a), o.worth(b)) })
}

// CheckOpening rules on whether melds are worth enough to be a player's first. A wild card is worth the card that it stands
// for: by its place in a run given in ascending order, else by the best reading. One group that is no meld is a hand, in which
// it finds the melds worth most. It returns the melds and their worth even if they fall short. The error is a [*Fault].
func (r *Rules) CheckOpening(groups ...[]card.Card) (melds []Meld, worth int, err error) {
	readings, err := r.readAll(nil, groups)
	isHand := len(groups) == 1 && kindOf(err) == NotAMeld
	if isHand {
		melds, err = r.withEffort().findOpening(groups[0])
	}
	if err != nil {
		return nil, 0, err
	}
	for i := range readings {
		melds = append(melds, r.Opening.dearest(readingsAsLaid(groups[i], readings[i])))
	}
	for _, m := range melds {
		worth += r.Opening.worth(m)
	}
	switch laid := card.Join(Groups(melds)...); {
	case len(melds) == 0:
		err = fault(ShortOfOpening, "%s cannot open: it holds no meld.", card.Join(groups...))
	case worth < r.Opening.Minimum && isHand:
		err = fault(ShortOfOpening, "That hand cannot open: at best it has %s, worth %d, and an opening needs %d.", laid, worth, r.Opening.Minimum)
	case worth < r.Opening.Minimum:
		err = fault(ShortOfOpening, "%s is worth %d, and an opening needs %d.", laid, worth, r.Opening.Minimum)
	}
	return melds, worth, err
}

// An openingSearch finds the melds worth most. The search for the least deadwood will not do, since there a wild card
// saves the same wherever it goes. Here the joker of 4♣ 4♦ K♥ K♠ Joker makes 30 with the kings, and only 12 with the fours.
type openingSearch struct {
	*hand
	offers [firstOnTable][]offer // by the lowest thing that each takes
	best   map[openingState]openingChoice
}

// An offer is a meld that the hand could make, with a joker for each wild card that it needs.
type offer struct {
	meld  Meld
	takes pile
	wilds int // how many of the hand's wild cards it uses up, as wild cards or as themselves
	worth int
}

type openingState struct {
	left  pile
	wilds int
}

type openingChoice struct {
	offer *offer // nil to leave the lowest thing out
	worth int    // of that and of all that follows
}

var joker = card.Card{Rank: card.Joker}

func (r *Rules) findOpening(cards []card.Card) ([]Meld, error) {
	if _, err := r.readTable(cards, nil); err != nil {
		return nil, err
	}
	if anyBare(cards) {
		return nil, dependsOnSuits("can open", cards)
	}
	s := openingSearch{hand: r.newHand(cards), best: map[openingState]openingChoice{}}
	defer s.release()
	s.findOffers()
	start := openingState{s.all, s.wildsIn(s.all)}
	s.from(start)
	if s.effort.isSpent() {
		return nil, tooHard()
	}
	return s.meldsFrom(start), nil
}

func (s *openingSearch) findOffers() {
	s.findMelds()
	for _, p := range s.parts {
		for wilds := int(p.wildsNeeded); wilds <= int(p.wildRoom) && !s.effort.isSpent(); wilds++ {
			group := append(s.appendCards(nil, p.takes), slices.Repeat([]card.Card{joker}, wilds)...)
			meld := s.Opening.dearest(s.readings(group))
			o := offer{meld: meld, takes: p.takes, wilds: wilds + (p.takes & s.twoUses).size(), worth: s.Opening.worth(meld)}
			s.offers[p.takes.first()] = append(s.offers[p.takes.first()], o)
		}
	}
}

// from returns the most that can be melded from a state. The lowest thing left is either in one of its offers, or in none.
func (s *openingSearch) from(at openingState) int {
	s.effort.spend(stepsToRecall)
	if at.left == 0 || s.effort.isSpent() {
		return 0
	}
	if known, ok := s.best[at]; ok {
		return known.worth
	}
	offers := s.offers[at.left.first()]
	s.effort.spend(stepsToRemember + len(offers))
	best := openingChoice{worth: s.from(s.after(at, nil))}
	for i := range offers {
		if o := &offers[i]; o.takes&^at.left == 0 && o.wilds <= at.wilds {
			worth := o.worth + s.from(s.after(at, o))
			if worth > best.worth || worth == best.worth && best.offer == nil {
				best = openingChoice{o, worth}
			}
		}
	}
	s.best[at] = best
	return best.worth
}

func (s *openingSearch) after(at openingState, o *offer) openingState {
	if o == nil {
		return openingState{s.without(at.left, at.left.lowest()), at.wilds}
	}
	return openingState{s.without(at.left, o.takes), at.wilds - o.wilds}
}

// meldsFrom follows the best choices from a state, and puts the hand's own wild cards in place of the jokers.
func (s *openingSearch) meldsFrom(at openingState) (melds []Meld) {
	wilds := s.appendCards(slices.Clone(s.wilds), s.twoUses)
	for ; at.left != 0; at = s.after(at, s.best[at].offer) {
		if o := s.best[at].offer; o != nil {
			melds = append(melds, o.meld)
			melds[len(melds)-1].Cards = slices.Clone(o.meld.Cards)
			wilds = removeInPlace(wilds, s.appendCards(nil, o.takes&s.twoUses))
		}
	}
	for i, m := range melds {
		for place, c := range m.Cards {
			if c == joker {
				m.Cards[place], wilds = wilds[0], wilds[1:]
			}
		}
		if m.Kind == Run { // a wild card may have fallen in its own place
			melds[i], _ = s.asRun(m.Cards, m.suit, m.low())
		}
	}
	return melds
}
