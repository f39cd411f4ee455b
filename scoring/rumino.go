package scoring

import (
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// In Rumino everyone adds their own deadwood, and the last player under the target takes the pool.
var rumino = game{
	calls:     []call{callKnock, callGin, callRumino},
	count:     countRumino,
	settle:    settleRumino,
	knocksOut: true,
}

// ruminoSize is how many cards of one rank, or in one run, win the game at once.
const ruminoSize = 7

func countRumino(j *judge, h *hand) error {
	switch {
	case h != j.caller && h.isBlank() && j.caller.made() == callRumino:
		return nil
	case h != j.caller || !h.Held.isCards():
		return countKnocked(j, h)
	}
	meld, err := findRumino(j.referee, h.Held.cards(), j.rules.Yes(houserules.RuminoWilds))
	switch {
	case meld != nil:
		h.Made, h.Melds = callRumino, []cards{meld}
		return nil
	case h.Call != callRumino:
		return countKnocked(j, h)
	case err != nil:
		return err
	}
	reason := j.name(h) + " has no Rumino: " + card.Join(h.Held.cards()) + " is not seven cards of one rank, or a run of seven."
	reason = houserules.Explain(reason, j.rules.AllowedBy(j.Seated, func(other *referee.Rules) error {
		if meld, _ := findRumino(other, h.Held.cards(), j.rules.Yes(houserules.RuminoWilds)); meld == nil {
			return refuse("no Rumino")
		}
		return nil
	})...)
	if withWilds, _ := findRumino(j.referee, h.Held.cards(), true); withWilds != nil {
		reason = houserules.Explain(j.name(h)+" has no Rumino: it may hold no wild cards at this table.", "rumino-wilds=yes")
	}
	return refuse("%s", reason)
}

// findRumino returns the seven cards, if the hand has them. The error says that it would need the suits to tell.
func findRumino(rules *referee.Rules, held []card.Card, wilds bool) ([]card.Card, error) {
	anySeven := *rules
	anySeven.MaxSet, anySeven.RepeatSuits, anySeven.MinRun = 0, true, min(anySeven.MinRun, ruminoSize)
	if !wilds {
		anySeven.WildLimit = 0
	}
	if len(held) == ruminoSize {
		melds, err := anySeven.Check(held)
		if err != nil {
			return nil, unlessRuling(err)
		}
		return melds[0].Cards, nil
	}
	for _, kind := range []referee.Kind{referee.Set, referee.Run} {
		if melds, err := anySeven.FindContract(referee.Contract{{Kind: kind, Size: ruminoSize}}, held); err == nil {
			return melds[0].Cards, nil
		}
	}
	return nil, nil
}

func settleRumino(j *judge) {
	for _, h := range j.playing() {
		h.Points = h.Count
	}
	switch bonus := j.rules.Number(houserules.GinBonus); {
	case j.caller.made() == callRumino:
		j.caller.Won, j.caller.WinsGame = true, true
		j.caller.score(-bonus, "as for gin, and a Rumino wins the game at once")
	case j.caller.Count == 0:
		j.caller.score(-bonus, "gin bonus")
	}
}
