package referee

import (
	"slices"

	"github.com/example/rummy/referee/card"
)

// Discard returns the card whose loss leaves the least deadwood, and the layout of the rest.
// Of cards that do equally well it gives up the dearest.
func (r *Rules) Discard(hand []card.Card, onto ...[]card.Card) (card.Card, Layout, error) {
	r = r.withEffort()
	whole, err := r.Arrange(hand, onto...)
	if err != nil || len(hand) == 0 {
		return card.Card{}, Layout{}, err
	}
	table, _ := r.readTable(hand, onto) // Arrange has read it once already

	// If the whole hand leaves K♠ 4♦, to discard the king leaves 4. Only a card worth as much could do as well.
	discard, least := card.Card{}, impossible
	for _, c := range whole.Unmelded {
		least = min(least, whole.Deadwood-r.value(c)+1)
	}
	for _, c := range slices.Compact(slices.SortedFunc(slices.Values(hand), r.dearestFirst)) {
		if least == 0 || whole.Deadwood-r.value(c) >= least && !anyBare(hand) {
			break
		}
		layout, err := r.arrangeBelow(least, remove(hand, c), table)
		if err != nil {
			return card.Card{}, Layout{}, err
		}
		if layout.Deadwood < least {
			discard, least = c, layout.Deadwood
		}
	}
	layout, err := r.Arrange(remove(hand, discard), onto...)
	return discard, layout, err
}
