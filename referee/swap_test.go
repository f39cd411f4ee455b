package referee

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/example/rummy/referee/card"
)

// naivePlay tries each card in the place of each wild card, and lays off the rest one meld at a time.
func naivePlay(r *Rules, cards []card.Card, table [][]Meld) bool {
	if layout, _ := r.countingCards().layOffBelow(impossible, cards, table); layout.Deadwood == 0 {
		return true
	}
	for _, c := range cards {
		for i, readings := range table {
			for _, m := range readings {
				swapped, _, fits := r.swapInto(m, c)
				if fits && naivePlay(r, remove(cards, c), slices.Concat(table[:i], [][]Meld{{swapped}}, table[i+1:])) {
					return true
				}
			}
		}
	}
	return false
}

func TestCardsArePlayedIfAnySwapsAndLayOffsPlaceThemAll(t *testing.T) {
	swapped := 0
	rapid.Check(t, func(t *rapid.T) {
		r := randomRules(t)
		r.Jokers, r.LayOffs = 4, rapid.IntRange(0, 3).Draw(t, "lay-offs") < 3
		r.JokerSwap = rapid.SampledFrom([]JokerSwap{SwapInAnyMeld, SwapInRuns}).Draw(t, "joker-swap")
		onto, pack := randomTable(t, r, randomPack(t, r))
		cards := pack[:min(len(pack), rapid.IntRange(1, 4).Draw(t, "cards"))]
		table, _ := r.readTable(cards, onto)
		layOffs, swaps, err := r.CheckLayOffOrSwap(cards, true, onto...)
		if want := naivePlay(r, cards, table); (err == nil) != want {
			t.Fatalf("%v onto %v under %+v: got %v, %v, %v; want %v", cards, onto, r, layOffs, swaps, err, want)
		}
		played := Layout{LayOffs: layOffs}.LaidOff()
		for _, swap := range swaps {
			played = append(played, swap.Card)
			swapped++
		}
		if err == nil && (len(played) != len(cards) || len(remove(cards, played...)) > 0) {
			t.Fatalf("%v onto %v: %v and %v are not those cards", cards, onto, layOffs, swaps)
		}
	})
	if swapped == 0 {
		t.Error("no card was swapped")
	}
}
