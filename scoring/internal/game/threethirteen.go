package game

import (
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/refusal"
)

// In Three Thirteen one player goes out with every card melded. The others have a last turn, and add their own deadwood.
var threeThirteen = Game{
	Form:     entry.Form{Calls: []entry.Call{goingOut}},
	Ask:      askForDeadwood,
	Ended:    byFirstCallOrZero,
	MostHeld: asDealt,
	Count:    countThreeThirteen,
	Settle:   chargeLosers,

	ReplaysDead: true,
}

func countThreeThirteen(r *Round, h *event.Hand) error {
	if err := countDeadwood(r, h); err != nil {
		return err
	}
	if h.Call == event.Out && (h.Count > 0 || len(h.Unmelded) > 0) { // a wild card may be worth nothing
		return refusal.New("%s cannot go out with %d in deadwood.%s", r.Name(h), h.Count, describeLayout(h)).
			Advise("Going out melds every card; otherwise type the hand with no call.")
	}
	return nil
}
