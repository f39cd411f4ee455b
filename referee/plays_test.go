package referee_test

import (
	"fmt"
	"testing"

	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

func swapInRuns(r *referee.Rules) { r.Jokers, r.JokerSwap = 4, referee.SwapInRuns }
func swapInAny(r *referee.Rules)  { r.Jokers, r.JokerSwap = 4, referee.SwapInAnyMeld }

func TestSwaps(t *testing.T) {
	holds(t, []ruling{
		{"a joker gives way to its card", "7s / 5s 6s x 8s", "yes {7♠ Joker 0}", []change{swapInRuns}},
		{"and to no other", "7d / 5s 6s x 8s", "no only 7♠ could", []change{swapInRuns}},
		{"a lay-off is no swap", "9s / 5s 6s x 8s", "no only 7♠ could", []change{swapInRuns}},
		{"a joker at the end stands where it was laid", "4s / 5s 6s x", "no only 7♠ could", []change{swapInRuns}},
		{"a meld with no wild card has no swap", "7s / 7h 7d 7c", "no no wild card", []change{swapInAny}},
		{"a table may have no swaps", "7s / 5s 6s x 8s", "no keeps its place", []change{jokers}},
		{"or have them in runs alone", "7s / 7h 7d x", "no only from a run", []change{swapInRuns}},
		{"in a set, any missing suit will do", "7s / 7h 7d x", "yes {7♠ Joker 0}", []change{swapInAny}},
		{"but not one that is there", "7h / 7h 7d x", "no are 7♣ 7♠", []change{swapInAny, twoPacks}},
		{"a card beside the one that frees the joker is laid off", "7s 7c / 7h 7d x", "yes {7♣ Joker 0}", []change{swapInAny}},
		{"two cards are told the rule that bars one", "Th Tc / Td Ts x", "no only from a run", []change{swapInRuns, func(r *referee.Rules) { r.MaxSet, r.RepeatSuits = 0, true }}},
		{"but two lay-offs are no swap", "9s Ts / 5s 6s x 8s", "no cannot each", []change{swapInRuns}},
		{"a table may want the set made whole", "7s / 7h 7d x", "no all four suits", []change{swapInFullSets}},
		{"by the last suit", "7s / 7h 7d 7c x", "yes {7♠ Joker 0}", []change{swapInFullSets}},
		{"or by the last two", "7s 7c / 7h 7d x", "yes {7♣ Joker 0}", []change{swapInFullSets}},
		{"two jokers stand in one reading", "7s 8h / 7h x x", "no cannot each", []change{swapInAny}},
		{"a wild two is taken as a joker is", "7s / 6s 2d 8s", "yes {7♠ 2♦ 0}", []change{swapInRuns, wildTwos}},
		{"a two in its own place is not", "2s / 2s 3s 4s", "no no wild card", []change{swapInRuns, wildTwos, twoPacks}},
		{"a card for a run needs its suit", "7 / 5s 6s x 8s", "unsure suits", []change{swapInRuns}},
		{"the table's cards must be a meld", "7s / 5s 6d x 8s", "no odd suit", []change{swapInRuns}},
	}, func(r *referee.Rules, cards string) ([]referee.Swap, error) {
		return r.CheckSwap(groups(cards)[0], true, groups(cards)[1:]...)
	})
}

func TestALayOffIsPreferredToASwap(t *testing.T) {
	holds(t, []ruling{
		{"a card that fits both ways is laid off", "7s / 7h 7d x", "yes [{[7♠] 0}] []", []change{swapInAny}},
		{"a full set leaves only the swap", "7s / 7h 7d 7c x", "yes [] [{7♠ Joker 0}]", []change{swapInAny}},
		{"one card is swapped and another laid off", "9s 7s / 5s 6s x 8s", "yes [{[9♠] 0}] [{7♠ Joker 0}]", []change{swapInRuns}},
		{"a swap makes room under the wild limit", "x 7s / 5s 6s x 8s", "yes [{[Joker] 0}] [{7♠", []change{swapInRuns, oneWild}},
		{"a card that does neither is no lay-off", "7d / 5s 6s x 8s", "no cannot be laid off", []change{swapInRuns}},
		{"a barred swap is told as one", "7s / 5s 6s x 8s", "no cannot take the joker's place", []change{jokers}},
	}, func(r *referee.Rules, cards string) (string, error) {
		layOffs, swaps, err := r.CheckLayOffOrSwap(groups(cards)[0], true, groups(cards)[1:]...)
		return fmt.Sprint(layOffs, swaps), err
	})
}

func TestOnlyAPlayerWhoHasMeldedMaySwap(t *testing.T) {
	holds(t, []ruling{
		{"even where anyone may lay off", "7s / 5s 6s x 8s", "no has melded may swap", []change{swapInRuns}},
	}, func(r *referee.Rules, cards string) ([]referee.Swap, error) {
		_, swaps, err := r.CheckLayOffOrSwap(groups(cards)[0], false, groups(cards)[1:]...)
		return swaps, err
	})
}

func openAtForty(r *referee.Rules) {
	r.Jokers, r.AceHigh, r.Opening.Minimum, r.Opening.Values[card.Ace] = 4, true, 40, 11
}

func TestOpenings(t *testing.T) {
	house := []change{openAtForty}
	holds(t, []ruling{
		{"a point short is short", "Kh Kd Kc / 2s 3s 4s", "no worth 39", house},
		{"a high ace has its usual value", "Qh Kh Ah / 3s 3d 3c", "yes 40", house},
		{"an ace below a two is low", "Ah 2h 3h / Ks Kd Kc", "no worth 36", house},
		{"and so is a joker that stands for it", "x 2h 3h / Ks Kd Kc", "no worth 36", house},
		{"a joker is worth its place at the top", "8s 9s x / 5h 5d 5c", "yes 42", house},
		{"or at the bottom", "x 8s 9s / 5h 5d 5c", "no worth 39", house},
		{"a run out of order is read at its best", "9s x 8s / 5h 5d 5c", "yes 42", house},
		{"a wild two is worth what it stands for", "Kh Kd Kc 2s", "yes 40", []change{openAtForty, wildTwos}},
		{"a hand's joker goes where it makes most", "4c 4d Kh Ks x", "no K♥ K♠ Joker, worth 30", house},
		{"a hand gives up a set for a dearer run", "9h Th Jh 9s 9c 4d 5d 6d", "yes 44", house},
		{"a hand with no meld cannot open", "4c 4d Kh", "no no meld", nil},
		{"each group must be a meld", "Kh Kd Kc / Qs Qd Jc", "no J♣ is not of rank Q", house},
		{"a hand needs its suits", "K K K 4 5", "unsure suits", house},
	}, func(r *referee.Rules, cards string) (int, error) {
		_, worth, err := r.CheckOpening(groups(cards)...)
		return worth, err
	})
}

// indian has nines wild.
func indian(exempt referee.PureRun) []change {
	return []change{func(r *referee.Rules) {
		r.Packs, r.Jokers, r.AceHigh, r.Wild[card.Nine], r.PureRun = 2, 2, true, true, exempt
		r.Values[card.Ace], r.Values[card.Nine], r.Values[card.Joker] = 10, 0, 0
	}}
}

func TestShows(t *testing.T) {
	house := indian(referee.ExemptEveryMeld)
	holds(t, []ruling{
		{"two runs, one of them pure", "2h 3h 4h / 5s 9c 7s / Ks Kd Kc", "yes 5♠ 9♣ 7♠", house},
		{"a joker spoils a pure run", "2h x 4h / 5s 9c 7s / Ks Kd Kc", "no no pure run", house},
		{"a wild card in its own place does not", "9h 7h 8h / 5s 9c 7s", "yes 7♥ 8♥ 9♥", house},
		{"one run is too few", "2h 3h 4h / 5s 5c 5d", "no only one run", house},
		{"and is so ungrouped", "2h 3h 4h 5s 5c 5d", "no only one run", house},
		{"what reads as a set or a run is a run", "2h 3h 4h / 5s x x", "yes 5♠ Joker Joker", house},
		{"a run of six is two", "2h 3h 4h 5h 6h 7h Ks Kd Kc", "yes [2♥ 3♥ 4♥ 5♥ 6♥ 7♥", house},
		{"even as one group, with a joker in it", "2h 3h 4h 5h x 7h / Ks Kd Kc", "yes 5♥ Joker 7♥", house},
		{"every card must be melded", "2h 3h 4h 5s 6s 7s Kd", "no leaves K♦", house},
		{"a show that is badly grouped is told so", "2h 3h 4h 5s / 6s 7s 8s", "no would be a show", house},
		{"a show needs its suits", "2h 3h 4h 5 6 7", "unsure suits", house},
	}, func(r *referee.Rules, cards string) ([]referee.Meld, error) { return r.CheckShow(groups(cards)...) })
}

func TestThePureRunCount(t *testing.T) {
	const oneRun = "2h 3h 4h 8s 8c 8d Ks Kd Kc 5s 7d 2c Ac"
	house := indian(referee.ExemptNothing)
	holds(t, []ruling{
		{"a pure run alone may exempt nothing", oneRun, "yes 87 There is a pure run but no second run", house},
		{"or itself", oneRun, "yes 78 There is no second run", indian(referee.ExemptPureRun)},
		{"or every meld", oneRun, "yes 24", indian(referee.ExemptEveryMeld)},
		{"with no pure run all counts", "2h x 4h Ks Kd Kc", "yes 36 There is no pure run", indian(referee.ExemptEveryMeld)},
		{"the only pure run is kept whole", "4h 5h 6h 6s 6d Tc Jc x", "yes 12", house},
		{"bare ranks count as they stand", "K K K x 4", "yes 34", house},
		{"but not beside a pure run", "2h 3h 4h K K K", "unsure suits", house},
		{"groups stand as they lie", "2h 3h 4h / 5s 9c 7s / Ks Kd Qd / Kc", "yes 40", house},
		{"a run of six that lies as one is one", "2h 3h 4h 5h 6h 7h / Kc", "yes 37", house},
		{"a group that could be a run needs its suits", "2h 3h 4h / 5 6 7", "unsure suits", house},
	}, func(r *referee.Rules, cards string) (string, error) {
		layout, err := r.Arrange(groups(cards)[0])
		if len(groups(cards)) > 1 {
			layout, err = r.AsItLies(groups(cards)...)
		}
		return fmt.Sprint(layout.Deadwood, " ", layout.Remark), err
	})
}

func swapInFullSets(r *referee.Rules) { r.Jokers, r.JokerSwap = 2, referee.SwapInFullSets }
