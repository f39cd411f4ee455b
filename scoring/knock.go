package scoring

import (
	"slices"

	"github.com/example/rummy/houserules"
)

// In Knock anyone may knock with any count, and the lowest count wins the difference from each other player.
var knock = game{
	calls:       []call{callKnock, callGin},
	count:       countKnocked,
	settle:      settleKnock,
	moneyPoints: zeroSumPoints,
}

// settleKnock scores counts of 9, 4 and 20, the knocker's first, as -15, +31 and -16.
func settleKnock(j *judge) {
	knocker, winners := j.caller, knockWinners(j)
	lowest, winnings := winners[0].Count, 0
	pay := func(payer *hand, points int, reason string, args ...any) {
		winnings += points
		if points > 0 && j.rules.Word(houserules.Scoring) == "zero-sum" {
			payer.score(-points, reason, args...)
		}
		if points > 0 && len(winners) == 1 {
			winners[0].scoreWith(payer, points, "from {}: "+reason, args...)
		}
	}
	for _, h := range j.playing() {
		if slices.Contains(winners, h) {
			continue
		}
		pay(h, h.Count-lowest, "the difference, %d - %d", h.Count, lowest)
		if winners[0] == knocker && knocker.Count == 0 {
			pay(h, j.rules.Number(houserules.GinBonus), "gin bonus")
		}
		if h == knocker && (h.Count > lowest || j.rules.Yes(houserules.TiePenalty)) {
			pay(h, j.rules.Number(houserules.KnockPenalty), "knock penalty")
		}
	}
	for i, h := range winners {
		h.Won, h.Undercut = true, h != knocker
		if len(winners) > 1 {
			h.score(share(winnings, len(winners), i), "a share of %d, split %d ways", winnings, len(winners))
		}
	}
}

// knockWinners returns those with the lowest count, from the knocker's left. A tie goes against the knocker.
func knockWinners(j *judge) []*hand {
	lowest := slices.MinFunc(j.others, func(a, b *hand) int { return a.Count - b.Count }).Count
	if j.caller.Count < lowest || j.caller.Count == 0 && j.rules.Yes(houserules.GinWinsTies) {
		return []*hand{j.caller}
	}
	return slices.DeleteFunc(slices.Clone(j.others), func(h *hand) bool { return h.Count > lowest })
}

// zeroSumPoints plays for the points themselves, leaving out any round that would not balance.
func zeroSumPoints(t *table) []int {
	if t.rules.Word(houserules.Scoring) != "zero-sum" {
		return nil
	}
	points := make([]int, len(t.seats))
	for _, r := range t.rounds {
		if r.sum() == 0 {
			for i, s := range t.seats {
				points[i] += r.pointsOf(s)
			}
		}
	}
	return points
}
