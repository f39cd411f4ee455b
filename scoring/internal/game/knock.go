package game

import (
	"slices"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
)

// In Knock anyone may knock with any count, and the lowest count wins the difference from each other player.
var knock = Game{
	Form:     entry.Form{Calls: []entry.Call{knocking, goingGin}},
	Ask:      askForDeadwood,
	Ended:    byCall,
	MostHeld: asDealt,
	Count:    countKnocked,
	Settle:   settleKnock,
}

// settleKnock scores counts of 9, 4 and 20, the knocker's first, as -15, +31 and -16.
func settleKnock(r *Round) {
	knocker, winners := r.Caller, knockWinners(r)
	lowest, winnings := winners[0].Count, 0
	pay := func(payer *event.Hand, points int, reason string, args ...any) {
		winnings += points
		if points > 0 && r.Rules.Word(houserules.Scoring) == ZeroSum {
			payer.Score(-points, reason, args...)
		}
		if points > 0 && len(winners) == 1 {
			winners[0].ScoreFrom(payer, points, "from {}: "+reason, args...)
		}
	}
	for _, h := range r.Hands {
		if slices.Contains(winners, h) {
			continue
		}
		pay(h, h.Count-lowest, "the difference, %d - %d", h.Count, lowest)
		if winners[0] == knocker && knocker.Count == 0 {
			pay(h, r.Rules.Number(houserules.GinBonus), "gin bonus")
		}
		if h == knocker && (h.Count > lowest || r.Rules.Yes(houserules.TiePenalty)) {
			pay(h, r.Rules.Number(houserules.KnockPenalty), "knock penalty")
		}
	}
	for i, h := range winners {
		h.Won, h.Undercut = true, h != knocker
		if len(winners) > 1 {
			h.Score(Share(winnings, len(winners), i), "a share of %d, split %d ways", winnings, len(winners))
		}
	}
}

// knockWinners returns those with the lowest count, from the knocker's left. A tie goes against the knocker.
func knockWinners(r *Round) []*event.Hand {
	lowest, _ := lowestAndOthers(r.Others())
	if r.Caller.Count < lowest[0].Count || r.Caller.Count == 0 && r.Rules.Yes(houserules.GinWinsTies) {
		return []*event.Hand{r.Caller}
	}
	return lowest
}

// Share returns one of so many shares of points or money. What is left over goes one each to the first shares.
func Share[N ~int | ~int64](amount N, shares, which int) N {
	if N(which) < amount%N(shares) {
		return amount/N(shares) + 1
	}
	return amount / N(shares)
}
