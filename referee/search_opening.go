package referee

import (
	"slices"

	"github.com/example/rummy/referee/card"
)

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
	if r.Opening.AsHeld { // so the most that is melded is the least that is left
		layout, err := r.Arrange(cards)
		return layout.Melds, err
	}
	if _, err := r.readTable(cards, nil); err != nil {
		return nil, err
	}
	if anyBare(cards) {
		return nil, r.dependsOnSuits("can open", cards)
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
			meld := s.dearest(s.readings(group))
			o := offer{meld: meld, takes: p.takes, wilds: wilds + (p.takes & s.twoUses).size(), worth: s.openingWorth(meld)}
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
