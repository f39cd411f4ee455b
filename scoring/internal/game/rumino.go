package game

import (
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/refusal"
)

// In Rumino everyone adds their own deadwood, and seven of a rank or a run of seven wins the game at once.
var rumino = Game{
	Form:     entry.Form{Calls: []entry.Call{knocking, goingGin, {Word: event.Rumino, Did: "has a Rumino", Effect: entry.Ends}}},
	Ask:      askForDeadwood,
	Ended:    byCall,
	MostHeld: asDealt,
	Count:    countRumino,
	Settle:   settleRumino,
}

// ruminoSize is how many cards of one rank, or in one run, make a Rumino.
const ruminoSize = 7

func countRumino(r *Round, h *event.Hand) error {
	switch {
	case h != r.Caller && h.IsBlank() && r.Caller.Proved() == event.Rumino:
		return nil
	case h != r.Caller || !h.Held.IsCards():
		return countKnocked(r, h)
	}
	meld, err := findRumino(r.Referee, h.Held.Cards(), r.Rules.Yes(houserules.RuminoWilds))
	switch {
	case err == nil:
		h.Made, h.Melds = event.Rumino, [][]card.Card{meld}
		return nil
	case h.Call != event.Rumino:
		return countKnocked(r, h)
	case !referee.IsRuling(err):
		return err
	}
	return refuseRumino(r, h)
}

// findRumino returns the seven cards, if the hand has them, and otherwise the referee's fault.
func findRumino(rules *referee.Rules, held []card.Card, wilds bool) ([]card.Card, error) {
	anySeven := *rules
	anySeven.MaxSet, anySeven.RepeatSuits, anySeven.MinRun = 0, true, min(anySeven.MinRun, ruminoSize)
	if !wilds {
		anySeven.WildLimit = 0
	}
	var melds []referee.Meld
	var err error
	if len(held) == ruminoSize {
		melds, err = anySeven.Check(held)
	} else {
		melds, err = findSeven(&anySeven, held)
	}
	if err != nil {
		return nil, err
	}
	return melds[0].Cards, nil
}

// findSeven is for a table that deals more than seven cards.
func findSeven(rules *referee.Rules, held []card.Card) ([]referee.Meld, error) {
	if set, err := rules.FindContract(referee.Contract{{Kind: referee.Set, Size: ruminoSize}}, held); err == nil {
		return set, nil
	}
	return rules.FindContract(referee.Contract{{Kind: referee.Run, Size: ruminoSize}}, held)
}

func refuseRumino(r *Round, h *event.Hand) error {
	held := h.Held.Cards()
	if _, err := findRumino(r.Referee, held, true); err == nil {
		return refusal.New("%s", houserules.Explain(r.Name(h)+" has no Rumino: it may hold no wild cards at this table.", "rumino-wilds=yes"))
	}
	allowedBy := r.Rules.AllowedBy(r.Seated, func(other *referee.Rules) error {
		_, err := findRumino(other, held, r.Rules.Yes(houserules.RuminoWilds))
		return err
	})
	reason := r.Name(h) + " has no Rumino: " + card.Join(held) + " is not seven cards of one rank, or a run of seven."
	return refusal.New("%s", houserules.Explain(reason, allowedBy...))
}

func settleRumino(r *Round) {
	for _, h := range r.Hands {
		h.Points = h.Count
	}
	switch bonus := r.Rules.Number(houserules.GinBonus); {
	case r.Caller.Proved() == event.Rumino:
		r.Caller.Won, r.Caller.WinsGame = true, true
		r.Caller.Score(-bonus, "as for gin, and a Rumino wins the game at once")
	case r.Caller.Count == 0:
		r.Caller.Score(-bonus, "gin bonus")
	}
}
