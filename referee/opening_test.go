package referee

import (
	"slices"
	"testing"

	"github.com/elliotchance/pie/v2"

	"pgregory.net/rapid"

	"github.com/example/rummy/referee/card"
)

// naiveWorth tries every card for every wild card, and returns the most that the cards are worth as a meld, or -1.
func naiveWorth(r *Rules, cards []card.Card) int {
	most := -1
	if len(r.readings(cards)) == 0 {
		return most
	}
	for rank := card.Ace; rank <= card.King; rank++ {
		if _, isSet := r.asSet(cards, rank); isSet && len(cards) <= r.setLimit() {
			most = max(most, len(cards)*r.Opening.Values[rank])
		}
	}
	for first := range Standard().everyCard {
		worth, others := 0, slices.Clone(cards)
		for i := range cards {
			stoodFor := card.Card{Rank: rankAt(int(first.Rank) + i), Suit: first.Suit}
			worth += r.Opening.Values[stoodFor.Rank]
			if slices.Contains(others, stoodFor) {
				others = remove(others, stoodFor)
			}
		}
		if first.Rank == card.Ace {
			worth += r.Opening.LowAce - r.Opening.Values[card.Ace]
		}
		allWild := len(pie.Filter(others, r.isWild)) == len(others) && naiveWithinLimit(r.WildLimit, len(cards)-len(others), len(others))
		if allWild && len(cards) >= r.MinRun && r.allowsRun(int(first.Rank), int(first.Rank)+len(cards)-1) {
			most = max(most, worth)
		}
	}
	return most
}

// bruteOpening tries every split of the hand into melds and cards held back.
func bruteOpening(r *Rules, hand []card.Card) int {
	most, worth := make([]int, 1<<len(hand)), make([]int, 1<<len(hand))
	for mask := range most {
		worth[mask] = naiveWorth(r, subset(hand, mask))
		for meld := mask; meld > 0; meld = (meld - 1) & mask {
			if worth[meld] >= 0 {
				most[mask] = max(most[mask], worth[meld]+most[mask&^meld])
			}
		}
	}
	return most[len(most)-1]
}

func TestTheBestOpeningIsTheMostOfAnySplit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := randomRules(t)
		r.Opening = Opening{Minimum: 40, Values: r.Values, LowAce: rapid.IntRange(0, 15).Draw(t, "low ace")}
		hand := randomPack(t, r)[:9-rapid.IntRange(0, 4).Draw(t, "short of nine")]
		if len(r.readings(hand)) > 0 {
			return // one meld is valued as it lies
		}
		melds, worth, err := r.CheckOpening(hand)
		if want := bruteOpening(r, hand); worth != want || (err == nil) != (want >= 40) {
			t.Fatalf("%v under %+v: got %v worth %d, %v; want %d", hand, r, melds, worth, err, want)
		}
		rest := remove(hand, slices.Concat(Groups(melds)...)...)
		checkLayout(t, r, hand, nil, Layout{Melds: melds, Unmelded: rest, Deadwood: r.Count(rest)})
		if _, laid, _ := r.CheckOpening(Groups(melds)...); laid != worth {
			t.Fatalf("%v is worth %d in the hand, and %d laid down", melds, worth, laid)
		}
	})
}
