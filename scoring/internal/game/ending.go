package game

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/scoring/internal/event"
)

// This file has the ways to tell who ended a round.

// An Ending is how a game's rounds end.
type Ending struct {
	// Callers picks those who say that they ended the round, from the hands in the order that they were told.
	// It may give a hand the usual call, where the entry stands for it.
	Callers func(told []*event.Hand, usual event.Call) []*event.Hand
	// Without is when a round ends with no caller, if it can: "the stock ran out".
	Without string
}

var (
	byCall            = Ending{Callers: thoseWhoCalled}
	byCallOrZero      = Ending{Callers: thoseOut}
	byCallOrDryStock  = Ending{Callers: thoseWhoCalled, Without: "the stock ran out"}
	byFirstCallOrZero = Ending{Callers: firstOut}
)

func thoseWhoCalled(told []*event.Hand, _ event.Call) []*event.Hand {
	return pie.Filter(told, func(h *event.Hand) bool { return h.Call.Ends() })
}

// thoseOut takes a lone 0 for the call, if nobody has made one.
func thoseOut(told []*event.Hand, usual event.Call) []*event.Hand {
	if callers := thoseWhoCalled(told, usual); len(callers) > 0 {
		return callers
	}
	for _, h := range told {
		if isLoneZero(h) {
			h.Call, h.Held = usual, nil
		}
	}
	return thoseWhoCalled(told, usual)
}

// firstOut is for a game where the others have a last turn, and may go out in it too.
func firstOut(told []*event.Hand, usual event.Call) []*event.Hand {
	if callers := thoseWhoCalled(told, usual); len(callers) > 0 {
		return callers[:1]
	}
	if at := slices.IndexFunc(told, isLoneZero); at >= 0 {
		return thoseOut(told[at:at+1], usual)
	}
	return nil
}

func isLoneZero(h *event.Hand) bool { return h.Held.IsLoneNumber() && h.Held.Points() == 0 }
