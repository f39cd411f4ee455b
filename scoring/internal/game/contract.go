package game

import (
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
)

// Contract is scored as Rummy is. Buying makes a hand grow, and a dead round's contract is played again.
var contract = Game{
	Entry:    entry.Form{Calls: []event.Call{event.Out, event.Rummy}},
	Ask:      askForCards,
	Ended:    byCallOrZero,
	MostHeld: anyNumber,
	Count:    countAllHeld,
	Settle:   chargeLosers,

	MovesOn:  unlessDead,
	NextDeal: byTheNextDealerRule,
	PlaysOn:  byTheTiesRule,
}
