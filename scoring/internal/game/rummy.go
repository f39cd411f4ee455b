package game

import (
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
)

// In Rummy one player goes out, and the others are charged every card that they still hold.
var rummy = Game{
	Entry:    entry.Form{Calls: []event.Call{event.Out, event.Rummy}},
	Ask:      askForCards,
	Ended:    byCallOrZero,
	MostHeld: asDealt,
	Count:    countAllHeld,
	Settle:   chargeLosers,

	MovesOn:  everyRound,
	NextDeal: byTheNextDealerRule,
	PlaysOn:  byTheTiesRule,
}

func askForCards(bool) Question {
	return Question{"cards", "K 9 4", "Type the cards still in hand (k94, or Kh 9c 4d), or their points (23)."}
}

// countAllHeld does not arrange the hand: melds that were never laid down count in full.
func countAllHeld(r *Round, h *event.Hand) error {
	switch {
	case h == r.Caller:
		return r.checkEmptyHanded(h)
	case h.IsBlank():
		return ErrNoHand
	}
	r.countAsItStands(h)
	if h.Count == 0 && h.Held.IsPoints() {
		h.Note("Only the player who went out holds nothing. Check the count.")
	}
	return nil
}
