package referee

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/example/rummy/referee/card"
)

func TestCheckAgreesWithTryingEveryCardForEveryWild(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := randomRules(t)
		cards := randomPack(t, r)[:rapid.IntRange(2, 5).Draw(t, "size")]
		set := naiveMeld(r, cards, func(real []card.Card) bool { return naiveSet(r, real) })
		run := naiveMeld(r, cards, func(real []card.Card) bool { return naiveRun(r, real) })
		for _, order := range [][]card.Card{cards, rapid.Permutation(cards).Draw(t, "order")} {
			melds, err := r.Check(order)
			if (err == nil) != (set || run) || err == nil && (melds[0].Kind == Set) != set {
				t.Fatalf("%v under %+v: got %v, %v; want set %v, run %v", order, r, melds, err, set, run)
			}
		}
	})
}

// randomTable takes up to two melds out of the pack.
func randomTable(t *rapid.T, r *Rules, pack []card.Card) (table [][]card.Card, rest []card.Card) {
	for range rapid.IntRange(0, 2).Draw(t, "melds on the table") {
		if layout, _ := r.Arrange(pack[:min(len(pack), 8)]); len(layout.Melds) > 0 {
			meld := layout.Melds[0].Cards
			if rapid.Bool().Draw(t, "out of order") {
				meld = rapid.Permutation(meld).Draw(t, "order")
			}
			table, pack = append(table, meld), remove(pack, meld...)
		}
	}
	return table, pack
}

func TestArrangeFindsTheLeastDeadwoodOfAnySplit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := randomRules(t)
		table, pack := randomTable(t, r, randomPack(t, r))
		hand := pack[:min(len(pack), 10-rapid.IntRange(0, 7).Draw(t, "short of ten"))]
		layout, err := r.Arrange(hand, table...)
		if want := bruteDeadwood(r, hand, table); err != nil || layout.Deadwood != want {
			t.Fatalf("%v onto %v under %+v: got %+v, %v; want %d", hand, table, r, layout, err, want)
		}
		checkLayout(t, r, hand, table, layout)
	})
}

func TestEveryLayoutOfALargeHandIsValid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := randomRules(t)
		table, pack := randomTable(t, r, randomPack(t, r))
		hand := pack[:min(len(pack), maxArranged)]
		layout, err := r.Arrange(hand, table...)
		if err != nil {
			t.Fatal(err)
		}
		checkLayout(t, r, hand, table, layout)
	})
}

func TestAllTheBestLayoutsAreValidAndLevel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := randomRules(t)
		hand := randomPack(t, r)[:8]
		layouts, _, err := r.BestLayouts(hand, 20)
		if err != nil || len(layouts) == 0 {
			t.Fatalf("%v: got %v, %v", hand, layouts, err)
		}
		for _, layout := range layouts {
			checkLayout(t, r, hand, nil, layout)
		}
	})
}

func checkLayout(t *rapid.T, r *Rules, hand []card.Card, table [][]card.Card, layout Layout) {
	if _, err := r.Check(Groups(layout.Melds)...); err != nil {
		t.Fatalf("%v: %v", hand, err)
	}
	for _, layOff := range layout.LayOffs {
		if _, err := r.CheckLayOff(layOff.Cards, true, table[layOff.Onto]); err != nil {
			t.Fatalf("%v: %v", hand, err)
		}
	}
	placed := slices.Concat(append(Groups(layout.Melds), layout.LaidOff(), layout.Unmelded)...)
	slices.SortFunc(placed, byRank)
	if !slices.Equal(placed, slices.SortedFunc(slices.Values(hand), byRank)) || layout.Deadwood != r.Count(layout.Unmelded) {
		t.Fatalf("%+v is not a layout of %v", layout, hand)
	}
}

func TestTheShortWayAgreesWithTheSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := Standard()
		if rapid.Bool().Draw(t, "house rules") {
			r = randomRules(t)
		}
		hand := randomPack(t, r)[:rapid.IntRange(0, 11).Draw(t, "size")]
		short, _ := r.Arrange(hand)
		if long, _ := r.arrangeBySearch(hand, nil); short.Deadwood != long.Deadwood {
			t.Fatalf("%v: the short way gives %+v, and the search %+v", hand, short, long)
		}
		checkLayout(t, r, hand, nil, short)
	})
}

func TestTheBestDiscardIsTheDearestThatLeavesLeast(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := randomRules(t)
		r.PureRun = rapid.SampledFrom([]PureRun{0, 0, ExemptNothing, ExemptPureRun}).Draw(t, "pure run")
		table, pack := randomTable(t, r, randomPack(t, r))
		hand := pack[:min(len(pack), rapid.IntRange(1, 11).Draw(t, "size"))]
		want, least := card.Card{}, impossible
		for _, c := range slices.SortedFunc(slices.Values(hand), r.dearestFirst) {
			if layout, _ := r.Arrange(remove(hand, c), table...); layout.Deadwood < least {
				want, least = c, layout.Deadwood
			}
		}
		if discard, layout, err := r.Discard(hand, table...); discard != want || len(hand) > 0 && layout.Deadwood != least {
			t.Fatalf("%v onto %v under %+v: got %v and %+v, %v; want %v and %d", hand, table, r, discard, layout, err, want, least)
		}
	})
}

func TestAContractIsFoundIfAnyGroupingMeetsIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := randomRules(t)
		hand := randomPack(t, r)[:9]
		contract := Contract{}
		for range 2 {
			contract = append(contract, Requirement{Kind(rapid.IntRange(1, 2).Draw(t, "kind")), rapid.IntRange(0, 4).Draw(t, "size")})
		}
		want := anyTwoGroupsMeet(r, contract, hand)
		if melds, err := r.FindContract(contract, hand); (err == nil) != want {
			t.Fatalf("%v for %v under %+v: got %v, %v; want %v", hand, contract, r, melds, err, want)
		}
	})
}
