package referee

import (
	"slices"

	"github.com/example/rummy/referee/card"
)

// Layout is a hand as it lies on the table.
type Layout struct {
	Melds    []Meld
	LayOffs  []LayOff
	Unmelded []card.Card
	Deadwood int // what the unmelded cards are worth
}

// LayOff is cards added to a meld on the table.
type LayOff struct {
	Cards []card.Card
	Onto  int // which meld, counting from 0
}

// LaidOff returns all the cards that were laid off.
func (l Layout) LaidOff() []card.Card {
	var cards []card.Card
	for _, layOff := range l.LayOffs {
		cards = append(cards, layOff.Cards...)
	}
	return cards
}

// Arrange returns a layout of up to 25 cards with the least deadwood. If the rules allow lay-offs, it
// chooses them, on the melds given, together with the hand's own melds. A hand with bare ranks in it is
// counted as it stands, unless it could hold a set. Where nothing is melded, Unmelded may be the hand
// itself and not a copy. The error is a [*Fault].
func (r *Rules) Arrange(hand []card.Card, onto ...[]card.Card) (layout Layout, err error) {
	if len(onto) == 0 && r.arrangePlain(hand, &layout) {
		return layout, nil
	}
	return r.arrange(hand, onto)
}

func (r *Rules) arrange(cards []card.Card, onto [][]card.Card) (Layout, error) {
	table, err := r.readTable(cards, onto)
	if err != nil {
		return Layout{}, err
	}
	if anyBare(cards) {
		return r.asTheyStand(cards)
	}
	h := r.layOut(cards)
	return h.lay(cards, h.best(h.withTable(h.ownParts(), table))), nil
}

// Discard returns the card whose loss leaves the least deadwood, and the layout of the rest.
// Of cards that do equally well it gives up the dearest.
func (r *Rules) Discard(hand []card.Card, onto ...[]card.Card) (card.Card, Layout, error) {
	if _, err := r.readTable(hand, onto); err != nil || len(hand) == 0 {
		return card.Card{}, Layout{}, err
	}
	if anyBare(hand) {
		if _, err := r.asTheyStand(hand); err != nil {
			return card.Card{}, Layout{}, err
		}
	}
	discard, best := card.Card{}, Layout{Deadwood: impossible}
	dearestFirst := slices.SortedFunc(slices.Values(hand), r.byValue)
	for _, c := range slices.Compact(dearestFirst) {
		layout, err := r.Arrange(remove(hand, c), onto...)
		if err != nil {
			return card.Card{}, Layout{}, err
		}
		if layout.Deadwood < best.Deadwood {
			discard, best = c, layout
		}
		if best.Deadwood == 0 {
			break
		}
	}
	return discard, best, nil
}

// remove returns the cards without one copy of each of the others.
func remove(cards []card.Card, others ...card.Card) []card.Card {
	cards = slices.Clone(cards)
	for _, c := range others {
		i := slices.Index(cards, c)
		cards = slices.Delete(cards, i, i+1)
	}
	return cards
}
