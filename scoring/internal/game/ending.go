package game

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
)

// This file has the ways to tell who ended a round.

// An Ending is how a game's rounds end.
type Ending struct {
	// Callers picks those who say that they ended the round, from the hands in the order that they were told.
	// It may give a hand the usual call, where the entry stands for it.
	Callers func(told []*event.Hand, form entry.Form) []*event.Hand
	// Without, if any, says when a round ends with no caller, or nothing if it cannot under these rules.
	Without func(houserules.Rules) string
}

// WithoutCaller says when a round ends with nobody out, as "the stock ran out" does, or nothing if it cannot.
func (e Ending) WithoutCaller(rules houserules.Rules) string {
	if e.Without == nil {
		return ""
	}
	return e.Without(rules)
}

var (
	byCall            = Ending{Callers: thoseWhoCalled}
	byCallOrZero      = Ending{Callers: thoseOut}
	byCallOrDryStock  = Ending{Callers: thoseWhoCalled, Without: func(houserules.Rules) string { return "the stock ran out" }}
	byFirstCallOrZero = Ending{Callers: firstOut}
)

func thoseWhoCalled(told []*event.Hand, form entry.Form) []*event.Hand {
	return pie.Filter(told, func(h *event.Hand) bool { return form.Meaning(h.Call).Effect == entry.Ends })
}

// thoseOut takes a lone 0 for the call, if nobody has made one.
func thoseOut(told []*event.Hand, form entry.Form) []*event.Hand {
	if callers := thoseWhoCalled(told, form); len(callers) > 0 {
		return callers
	}
	for _, h := range told {
		if isLoneZero(h) && h.Call == "" {
			h.Call, h.Held = form.Usual().Word, nil
		}
	}
	return thoseWhoCalled(told, form)
}

// firstOut is for a game where the others have a last turn, and may go out in it too.
func firstOut(told []*event.Hand, form entry.Form) []*event.Hand {
	if callers := thoseWhoCalled(told, form); len(callers) > 0 {
		return callers[:1]
	}
	if at := slices.IndexFunc(told, isLoneZero); at >= 0 {
		return thoseOut(told[at:at+1], form)
	}
	return nil
}

func isLoneZero(h *event.Hand) bool { return h.Held.IsLoneNumber() && h.Held.Points() == 0 }
