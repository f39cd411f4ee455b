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
	AsHeld  bool                // each card is worth what it is in the hand, a wild one too
}

// openingWorth values a meld. With aces at 11 and low aces at 1, A♥ A♦ Joker is 33, and Joker 2♥ 3♥ is 6.
func (r *Rules) openingWorth(m Meld) int {
	o := &r.Opening
	switch {
	case o.AsHeld || m.Kind == Colour:
		return r.Count(m.Cards)
	case m.Kind == Set:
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
func (r *Rules) dearest(readings []Meld) Meld {
	return slices.MaxFunc(readings, func(a, b Meld) int { return cmp.Compare(r.openingWorth(a), r.openingWorth(b)) })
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
		melds = append(melds, r.dearest(readingsAsLaid(groups[i], readings[i])))
	}
	for _, m := range melds {
		worth += r.openingWorth(m)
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
