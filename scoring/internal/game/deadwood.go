package game

import (
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/event"
)

// This file counts a hand in the games where only its deadwood counts.

func askForDeadwood(*Round, *event.Hand) Question {
	return Question{"deadwood", "7", "Type the points (7), the unmelded cards (4 2 A), or the whole hand with suits, with / between the melds if you like."}
}

// countDeadwood takes a hand in any of its four forms: points, declared groups, suited cards or bare ranks.
func countDeadwood(r *Round, h *event.Hand) error {
	switch {
	case h.IsBlank() && h.Call != "" && h.Call != event.Knock:
		return nil
	case h.IsBlank():
		return ErrNoHand
	case h.Held.IsPoints():
		r.countAsItStands(h)
		return nil
	}
	onto := openMelds(r, h)
	if h.Held.Grouped {
		return countGroups(r, h, onto)
	}
	held := h.Held.Cards()
	layout, err := r.Referee.Arrange(held, onto...)
	if err != nil {
		return err
	}
	h.Melds = meldsOf(layout)
	leave(h, layout, onto)
	warnOfSlips(r, h, held)
	return nil
}

// warnOfSlips notices a suit or a card that may have been left out.
func warnOfSlips(r *Round, h *event.Hand, held []card.Card) {
	suited := pie.FilterNot(held, card.Card.Bare)
	switch {
	case len(suited) == len(held):
		if h.Melds != nil && len(held) == r.Dealt-1 {
			r.CardShort = append(r.CardShort, h)
		}
	case h.Melds == nil && couldHoldRun(r, suited):
		r.RunCounted = append(r.RunCounted, h)
	case len(held) >= r.Dealt && couldHoldRun(r, held):
		h.Note("With its suits this hand could hold a run. It is counted as it stands.")
	}
}

// leave records what a layout lays off, and what it leaves.
func leave(h *event.Hand, layout referee.Layout, onto [][]card.Card) {
	h.LaidOff, h.Unmelded, h.Count = layout.LaidOff(), layout.Unmelded, layout.Deadwood
	if onto != nil && hasBareRank(h.Unmelded) {
		h.Note("Cards are laid off only when their suits are given.")
	}
}

// MayLayOff reports whether the others may lay off on the knocker's melds in this round.
func (r *Round) MayLayOff() bool {
	return r.Referee.LayOffs && (r.Caller.Count > 0 || r.Rules.Yes(houserules.LayOffOnGin))
}

// openMelds returns the melds that the player may lay off on.
func openMelds(r *Round, h *event.Hand) [][]card.Card {
	if h == r.Caller || !r.MayLayOff() {
		return nil
	}
	if r.Caller.Melds == nil {
		h.Note("No lay-offs were counted, as the knocker's melds were not entered.")
	}
	return r.Caller.Melds
}

// countGroups lets the declared melds stand, and lays off what it can of the rest.
func countGroups(r *Round, h *event.Hand, onto [][]card.Card) error {
	var rest []card.Card
	for i, g := range h.Held.Groups {
		isLast := i == len(h.Held.Groups)-1
		if len(g.Cards) < 3 || isLast && isNoMeld(r, g.Cards) {
			rest = append(rest, g.Cards...)
			continue
		}
		meld, err := r.checkMeld(h, g.Cards)
		if err != nil {
			return err
		}
		h.Melds = append(h.Melds, meld)
	}
	layout, err := r.Referee.LayOff(rest, onto...)
	if err != nil {
		return err
	}
	leave(h, layout, onto)
	noteBetterLayout(r, h, onto)
	return nil
}

func noteBetterLayout(r *Round, h *event.Hand, onto [][]card.Card) {
	if best, err := r.Referee.Arrange(h.Held.Cards(), onto...); err == nil && best.Deadwood < h.Count {
		h.Note("The melds stand as declared. A better layout leaves %d.", best.Deadwood)
	}
}

func meldsOf(layout referee.Layout) [][]card.Card {
	if len(layout.Melds) == 0 {
		return nil
	}
	return referee.Groups(layout.Melds)
}

// isNoMeld reports a plain no, without the search for a rule that would allow the cards.
func isNoMeld(r *Round, group []card.Card) bool {
	_, err := r.Referee.Check(group)
	return referee.IsRuling(err)
}

// couldHoldRun reports whether a hand with no set in it has a run, in some suit for its bare ranks.
func couldHoldRun(r *Round, held []card.Card) bool {
	loose := r.withAnySupply()
	for _, suit := range loose.Deck.Suits() {
		if layout, err := loose.Arrange(card.InSuit(held, suit)); err == nil && len(layout.Melds) > 0 {
			return true
		}
	}
	return false
}

// describeLayout says how a hand was counted, for a refusal.
func describeLayout(h *event.Hand) string {
	switch {
	case h.Unmelded == nil:
		return ""
	case h.Melds == nil:
		return " No melds, deadwood " + card.Join(h.Unmelded) + "."
	}
	return " Melds " + card.Join(h.Melds...) + ", deadwood " + card.Join(h.Unmelded) + "."
}
