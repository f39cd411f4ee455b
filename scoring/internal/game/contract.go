package game

import (
	"slices"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/refusal"
)

// Contract is scored as Rummy is, but a dead round's contract is played again.
// Under advance=each a player has a contract of their own, and moves on from it by going out or by being down.
var contract = Game{
	Form:     entry.Form{Calls: []entry.Call{goingOut, goingRummy, {Word: event.Down, Did: "was down", Effect: entry.Advances, Also: []string{"made it"}}}},
	Ask:      askForCards,
	Ended:    byCallOrZero,
	MostHeld: asDealtUnlessItGrows,
	Count:    countContract,
	Settle:   chargeLosers,

	ReplaysDead: true,
}

func countContract(r *Round, h *event.Hand) error {
	switch err := countAllHeld(r, h); {
	case h.Call == event.Down && !r.Rules.EachAdvances():
		return refusal.New("%s", houserules.Explain(r.Name(h)+" need not be down: all move on together at this table.", "advance=each")).Advise("Leave out down.")
	case err != nil || h == r.Caller || !r.Rules.EachAdvances():
		return err
	case !r.Rules.Yes(houserules.HandGrows):
		return seeWhetherDown(r, h)
	case h.Call != event.Down:
		r.MaybeDown = append(r.MaybeDown, h)
	}
	return nil
}

// seeWhetherDown tells from the size of a hand whether its player laid the contract down.
// Of ten cards dealt, two sets of three leave four at most, and a player who is not down has all ten.
func seeWhetherDown(r *Round, h *event.Hand) error {
	contracts, left := r.Rules.Contracts(), r.Dealt
	own := contracts[min(r.Stage(h.Player), len(contracts)-1)]
	for _, meld := range own {
		left -= r.Referee.Shortest(meld)
	}
	values := r.Referee.Values[card.Ace:]
	mostIfDown, leastIfNot := left*slices.Max(values), r.Dealt*slices.Min(values)
	switch held := len(h.Held.Cards()); {
	case held > max(left, 0) && (held != r.Dealt || h.Call == event.Down):
		return refusal.New("%s has %d cards. A hand that is not down has all %d, and %s leaves %d at most.", r.Name(h), held, r.Dealt, own, left).
			Advise("Count them again.")
	case h.Call == event.Down && h.Count > mostIfDown:
		h.Note("%s leaves %d cards at most, and they are not worth %d. Check the count.", own, left, h.Count)
	case h.Call == event.Down, held == r.Dealt:
	case held > 0, h.Count < leastIfNot:
		h.Made = event.Down
	case h.Count <= mostIfDown:
		r.MaybeDown = append(r.MaybeDown, h)
	}
	return nil
}
