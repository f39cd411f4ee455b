package scoring

import (
	"fmt"
	"slices"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// This file counts hands in the games that end with a knock, where only deadwood counts.

// countKnocked counts a hand's deadwood, and holds the knocker to the call.
func countKnocked(j *judge, h *hand) error {
	if err := j.countDeadwood(h); err != nil || h != j.caller {
		return err
	}
	return j.checkKnock()
}

// countDeadwood takes a hand in any of its four forms: points, declared groups, suited cards or bare ranks.
func (j *judge) countDeadwood(h *hand) error {
	switch {
	case h.isBlank() && h == j.caller && h.Call != callKnock:
		return nil
	case h.isBlank():
		return errNoHand
	case h.Held.isPoints():
		j.countHeld(h)
		return nil
	}
	onto := j.openMelds(h)
	if h.Held.Grouped {
		return j.countGroups(h, onto)
	}
	held := h.Held.cards()
	layout, err := j.referee.Arrange(held, onto...)
	if err != nil {
		return err
	}
	for _, meld := range layout.Melds {
		h.Melds = append(h.Melds, meld.Cards)
	}
	h.leave(layout, onto)
	j.warnOfSlips(h, held)
	return nil
}

// warnOfSlips notices a suit or a card that may have been left out.
func (j *judge) warnOfSlips(h *hand, held []card.Card) {
	suited := slices.DeleteFunc(slices.Clone(held), card.Card.Bare)
	switch {
	case len(suited) == len(held):
		if h.Melds != nil && len(held) == j.dealt-1 {
			h.note("That is %d cards, and %d were dealt. If one was left out, edit the round.", len(held), j.dealt)
		}
	case len(held) >= j.dealt && j.couldHoldRun(held):
		h.note("With its suits this hand could hold a run. It is counted as it stands.")
	case j.couldHoldRun(suited):
		h.note("A card has no suit, so the hand is counted as it stands, run and all.")
	}
}

// leave records what a layout lays off, and what it leaves.
func (h *hand) leave(layout referee.Layout, onto [][]card.Card) {
	h.LaidOff, h.Unmelded, h.Count = layout.LaidOff(), layout.Unmelded, layout.Deadwood
	if onto != nil && slices.ContainsFunc(h.Unmelded, card.Card.Bare) {
		h.note("Cards are laid off only when their suits are given.")
	}
}

// mayLayOff reports whether the others may lay off on the knocker's melds in this round.
func (j *judge) mayLayOff() bool {
	return j.referee.LayOffs && (j.caller.Count > 0 || j.rules.Yes(houserules.LayOffOnGin))
}

// openMelds returns the melds that the player may lay off on.
func (j *judge) openMelds(h *hand) [][]card.Card {
	if h == j.caller || !j.mayLayOff() {
		return nil
	}
	if j.caller.Melds == nil {
		h.note("No lay-offs were counted, as the knocker's melds were not entered.")
	}
	return j.caller.melds()
}

// countGroups lets the declared melds stand, and lays off what it can of the rest.
func (j *judge) countGroups(h *hand, onto [][]card.Card) error {
	var rest []card.Card
	for i, g := range h.Held.Groups {
		if isLast := i == len(h.Held.Groups)-1; len(g.Cards) < 3 || isLast && j.isNoMeld(g.Cards) {
			rest = append(rest, g.Cards...)
			continue
		}
		meld, err := j.checkMeld(h, g.Cards)
		if err != nil {
			return err
		}
		h.Melds = append(h.Melds, meld)
	}
	layout, err := j.referee.LayOff(rest, onto...)
	if err != nil {
		return err
	}
	h.leave(layout, onto)
	if best, err := j.referee.Arrange(h.Held.cards(), onto...); err == nil && best.Deadwood < h.Count {
		h.note("The melds stand as declared. A better layout leaves %d.", best.Deadwood)
	}
	return nil
}

// checkKnock refuses a false gin, and a knock above the limit. A knock with no deadwood is gin.
func (j *judge) checkKnock() error {
	h := j.caller
	limit, why, limited := j.knockLimit()
	switch {
	case h.Count == 0 && h.made() == callKnock:
		h.Made = callGin
	case h.Count > 0 && h.Call != callKnock:
		return refuse("%s cannot call %s with %d in deadwood.%s", j.name(h), h.Call, h.Count, h.layout()).advise("If it was a knock, call knock.")
	case limited && h.Count > limit:
		reason := fmt.Sprintf("%s cannot knock with %d: %s.", j.name(h), h.Count, why)
		if j.rules.Word(houserules.Word(houserules.KnockLimit)) == "upcard" {
			return refuse("%s%s", reason, h.layout())
		}
		allowing := fmt.Sprintf("knock-limit=%d", h.Count)
		if h.Count > 100 {
			allowing = "knock-limit=none"
		}
		return refuse("%s%s", houserules.Explain(reason, allowing), h.layout())
	}
	return nil
}

func (j *judge) knockLimit() (limit int, why string, limited bool) {
	if j.rules.Word(houserules.Word(houserules.KnockLimit)) != "upcard" {
		limit, limited = j.rules.Limit(houserules.KnockLimit)
		return limit, fmt.Sprintf("the limit is %d", limit), limited
	}
	if j.Upcard[0].Rank == card.Ace {
		return 0, fmt.Sprintf("the upcard %s means gin only", j.Upcard[0]), true
	}
	limit = j.referee.Count(j.Upcard)
	return limit, fmt.Sprintf("the upcard %s makes the limit %d", j.Upcard[0], limit), true
}

// layout describes how a hand was counted, for a refusal.
func (h *hand) layout() string {
	switch {
	case h.Unmelded == nil:
		return ""
	case h.Melds == nil:
		return " No melds, deadwood " + card.Join(h.Unmelded) + "."
	}
	return " Melds " + card.Join(h.melds()...) + ", deadwood " + card.Join(h.Unmelded) + "."
}

// melds returns the hand's melds as the referee takes them.
func (h *hand) melds() (melds [][]card.Card) {
	for _, meld := range h.Melds {
		melds = append(melds, meld)
	}
	return melds
}
