package game

import (
	"fmt"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/refusal"
)

// This file checks a knocker's call against the hand, in the games that end with a knock.

// countKnocked counts a hand's deadwood, and checks the knocker's call.
func countKnocked(r *Round, h *event.Hand) error {
	if err := countDeadwood(r, h); err != nil || h != r.Caller {
		return err
	}
	return checkKnock(r)
}

// checkKnock refuses a false gin, and a knock above the limit. A knock with no deadwood is gin.
func checkKnock(r *Round) error {
	h := r.Caller
	switch {
	case h.Count == 0 && h.Proved() == event.Knock:
		h.Made = event.Gin
	case h.Count > 0 && h.Call != event.Knock:
		return refusal.New("%s cannot call %s with %d in deadwood.%s", r.Name(h), h.Call, h.Count, describeLayout(h)).
			Advise("If it was a knock, call knock.")
	}
	if why := whyNoKnock(r, h.Count); why != "" {
		return refusal.New("%s cannot knock with %d: %s%s", r.Name(h), h.Count, why, describeLayout(h))
	}
	return nil
}

// whyNoKnock says which limit a count is over, or nothing if the knock is allowed.
func whyNoKnock(r *Round, count int) string {
	limit, isNumber := r.Rules.Limit(houserules.KnockLimit)
	byUpcard := r.Rules.Word(houserules.Word(houserules.KnockLimit)) == "upcard"
	switch {
	case byUpcard && r.Upcard[0].Rank == card.Ace && count > 0:
		return fmt.Sprintf("the upcard %s means gin only.", r.Upcard[0])
	case byUpcard && count > r.Referee.Count(r.Upcard):
		return fmt.Sprintf("the upcard %s makes the limit %d.", r.Upcard[0], r.Referee.Count(r.Upcard))
	case !isNumber || count <= limit:
		return ""
	}
	allowing := fmt.Sprintf("knock-limit=%d", count)
	if count > 100 {
		allowing = "knock-limit=none"
	}
	return houserules.Explain(fmt.Sprintf("the limit is %d.", limit), allowing)
}
