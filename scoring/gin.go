package scoring

import (
	"fmt"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
)

// In Gin one of two players knocks, and the lower deadwood wins the difference.
var gin = game{
	calls:           []call{callKnock, callGin, callBigGin},
	count:           countGin,
	settle:          settleGin,
	bonuses:         addGinBonuses,
	deadKeepsDealer: true,
	firstPastWins:   true,
}

// countGin knows that a knocker with the drawn card still in hand has a big gin, or forgot to discard.
func countGin(j *judge, h *hand) error {
	if err := j.countDeadwood(h); err != nil || h != j.caller {
		return err
	}
	switch held := len(h.Held.cards()); {
	case held > j.dealt && h.Count > 0:
		return j.forgotDiscard(h).advise("A big gin melds them all; otherwise leave out the discard.")
	case held > j.dealt:
		h.Made = callBigGin
	case held > 0 && h.Call == callBigGin:
		return refuse("%s has %d cards, and a big gin melds %d.", j.name(h), held, j.dealt+1).advise("Enter them all, or call gin.")
	}
	return j.checkKnock()
}

func settleGin(j *judge) {
	knocker, defender := j.caller, j.others[0]
	winner := knocker
	bigGinBonus, hasBigGin := j.rules.Limit(houserules.BigGinBonus)
	switch {
	case knocker.made() == callBigGin && hasBigGin:
		knocker.scoreWith(defender, defender.Count, "{}'s deadwood")
		knocker.score(bigGinBonus, "big gin bonus")
	case knocker.Count == 0:
		knocker.scoreWith(defender, defender.Count, "{}'s deadwood")
		knocker.score(j.rules.Number(houserules.GinBonus), "gin bonus")
	case knocker.Count < defender.Count:
		knocker.score(defender.Count-knocker.Count, "the difference, %d - %d", defender.Count, knocker.Count)
	default:
		winner, defender.Undercut = defender, true
		defender.score(knocker.Count-defender.Count, "the difference, %d - %d", knocker.Count, defender.Count)
		defender.score(j.rules.Number(houserules.UndercutBonus), "undercut bonus")
	}
	if j.rules.Yes(houserules.SpadesDouble) && j.Upcard[0].Suit == card.Spades {
		winner.score(winner.Points, "doubled for the spade upcard")
	}
	winner.Won = true
}

// addGinBonuses adds what comes only after the game is won: the game bonus, the boxes and a shutout.
func addGinBonuses(t *table) {
	rules, winner := t.rulesAtEnd, t.winners[0]
	gameBonus, box := rules.Number(houserules.GameBonus), rules.Number(houserules.BoxBonus)
	t.award(winner, gameBonus, "game bonus")

	handsWon, handPoints := map[*seat]int{}, 0
	for _, r := range t.rounds {
		if len(r.winners) == 1 {
			handsWon[r.winners[0]]++
		}
		handPoints += r.pointsOf(winner)
	}
	for _, s := range t.seats {
		t.award(s, handsWon[s]*box, fmt.Sprintf("boxes: %s won × %d", english.Plural(handsWon[s], "hand", ""), box))
	}

	if losersWonAHand := len(handsWon) > 1 || len(handsWon) == 1 && handsWon[winner] == 0; losersWonAHand {
		return
	}
	switch rules.Word(houserules.Shutout) {
	case "double-points":
		t.award(winner, handPoints, "shutout: hand points doubled")
	case "double-bonus":
		t.award(winner, gameBonus, "shutout: game bonus doubled")
	case "double-total":
		t.award(winner, handPoints+gameBonus+handsWon[winner]*box, "shutout: points and bonuses doubled")
	}
}
