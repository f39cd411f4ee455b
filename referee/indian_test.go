package referee

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/example/rummy/referee/card"
)

// indianRules are two packs and two jokers, with one rank wild and worth nothing.
func indianRules(wild card.Rank, exempt PureRun) *Rules {
	r := Standard()
	r.Packs, r.Jokers, r.AceHigh, r.LayOffs, r.PureRun = 2, 2, true, false, exempt
	r.Wild[wild] = true
	r.Values[card.Ace], r.Values[wild], r.Values[card.Joker] = 10, 0, 0
	return r
}

// brutePureRunCount tries every pure run, every second run, and every split of the rest.
func brutePureRunCount(r *Rules, hand []card.Card) int {
	free := bruteDeadwoods(r, hand)
	whole := len(free) - 1
	var pure, runs []int
	for mask := range free {
		cards := subset(hand, mask)
		if !slices.Contains(cards, joker) && naiveRun(r, cards) {
			pure = append(pure, mask)
		}
		if len(r.runs(cards)) > 0 {
			runs = append(runs, mask)
		}
	}
	least := r.Count(hand)
	for _, first := range pure {
		for _, second := range runs {
			if first&second == 0 {
				least = min(least, free[whole&^first&^second])
			}
		}
		if r.PureRun == ExemptPureRun {
			least = min(least, r.Count(subset(hand, whole&^first)))
		}
		if r.PureRun == ExemptEveryMeld {
			least = min(least, free[whole&^first])
		}
	}
	return least
}

func randomPureRunHand(t *rapid.T) (*Rules, []card.Card) {
	exempt := rapid.SampledFrom([]PureRun{ExemptNothing, ExemptPureRun, ExemptEveryMeld}).Draw(t, "exempt")
	r := indianRules(card.Rank(rapid.IntRange(1, 13).Draw(t, "cut")), exempt)
	if rapid.Bool().Draw(t, "house rules") {
		r = randomRules(t)
		r.PureRun = exempt
	}
	return r, randomPack(t, r)[:10-rapid.IntRange(0, 4).Draw(t, "short of ten")]
}

func TestThePureRunCountIsTheLeastOfAnySplit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, hand := randomPureRunHand(t)
		layout, err := r.Arrange(hand)
		if want := brutePureRunCount(r, hand); err != nil || layout.Deadwood != want {
			t.Fatalf("%v under %+v: got %+v, %v; want %d", hand, r, layout, err, want)
		}
		checkLayout(t, r, hand, nil, layout)
		laid := append(Groups(layout.Melds), slices.Collect(slices.Chunk(layout.Unmelded, 1))...)
		if lying, err := r.AsItLies(laid...); err != nil || lying.Deadwood != layout.Deadwood {
			t.Fatalf("%+v counts %+v (%v) as it lies", layout, lying, err)
		}
	})
}

func TestAShowIsAHandWithNoCardOverBesideTwoRuns(t *testing.T) {
	shows := 0
	rapid.Check(t, func(t *rapid.T) {
		r, hand := randomPureRunHand(t)
		counting := r.countingCards()
		counting.PureRun = ExemptNothing
		melds, err := r.CheckShow(hand)
		if want := brutePureRunCount(counting, hand) == 0; (err == nil) != want {
			t.Fatalf("%v under %+v: got %v, %v; want %v", hand, r, melds, err, want)
		}
		if err != nil {
			return
		}
		shows++
		if _, err := r.CheckShow(Groups(melds)...); err != nil {
			t.Fatalf("%v is a show, but in its groups: %v", hand, err)
		}
	})
	if shows == 0 {
		t.Error("no hand was a show")
	}
}
