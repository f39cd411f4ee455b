package game

import (
	"fmt"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/refusal"
)

// In Gin one of two players knocks, and the lower deadwood wins the difference.
var gin = Game{
	Form:     entry.Form{Calls: []entry.Call{knocking, goingGin, {Word: event.BigGin, Did: "went big gin", Effect: entry.Ends}}},
	Ask:      askForDeadwood,
	Ended:    byCall,
	MostHeld: asDealtOrBigGin,
	Count:    countGin,
	Settle:   settleGin,

	AtOnce:  2,
	OwnDeal: nextDealInGin,
	Bonuses: ginBonuses,
}

func asDealtOrBigGin(r *Round, h *event.Hand) int {
	if h == r.Caller {
		return r.Dealt + 1
	}
	return r.Dealt
}

// countGin counts the deadwood. A knocker who still holds the drawn card has a big gin, or forgot to discard.
func countGin(r *Round, h *event.Hand) error {
	if err := countDeadwood(r, h); err != nil || h != r.Caller {
		return err
	}
	switch held := len(h.Held.Cards()); {
	case held > r.Dealt && h.Count > 0:
		return r.ForgotDiscard(h).Advise("A big gin melds them all; otherwise leave out the discard.")
	case held > r.Dealt:
		h.Made = event.BigGin
	case held > 0 && h.Call == event.BigGin:
		return refusal.New("%s has %d cards, and a big gin melds %d.", r.Name(h), held, r.Dealt+1).Advise("Enter them all, or call gin.")
	}
	return checkKnock(r)
}

func settleGin(r *Round) {
	knocker, defender := r.Caller, r.Others()[0]
	winner := knocker
	bigGinBonus, hasBigGin := r.Rules.Limit(houserules.BigGinBonus)
	switch {
	case knocker.Proved() == event.BigGin && hasBigGin:
		knocker.ScoreFrom(defender, defender.Count, "{}'s deadwood")
		knocker.Score(bigGinBonus, "big gin bonus")
	case knocker.Count == 0:
		knocker.ScoreFrom(defender, defender.Count, "{}'s deadwood")
		knocker.Score(r.Rules.Number(houserules.GinBonus), "gin bonus")
	case knocker.Count < defender.Count:
		knocker.Score(defender.Count-knocker.Count, "the difference, %d - %d", defender.Count, knocker.Count)
	default:
		winner, defender.Undercut = defender, true
		defender.Score(knocker.Count-defender.Count, "the difference, %d - %d", knocker.Count, defender.Count)
		defender.Score(r.Rules.Number(houserules.UndercutBonus), "undercut bonus")
	}
	if r.Rules.Yes(houserules.SpadesDouble) && r.Upcard[0].Suit == card.Spades {
		winner.Score(winner.Points, "doubled for the spade upcard")
	}
	winner.Won = true
}

// nextDealInGin keeps the deal after a dead hand. With three, the winner stays, and the one who comes in deals.
func nextDealInGin(p Played) Deal {
	winners := pie.Filter(p.Chairs, func(c Chair) bool { return c.Won })
	waiting := pie.Filter(p.Chairs, func(c Chair) bool { return c.In && !c.Played })
	switch {
	case p.Dead:
		return p.Deal
	case p.Deal.Against == 0:
		return byTheNextDealerRule(p)
	case len(winners) != 1 || len(waiting) == 0: // as after level final points
		return p.Deal
	}
	return Deal{Dealer: waiting[0].Player, Against: winners[0].Player}
}

// ginBonuses are what comes only after the game is won: the game bonus, everyone's boxes and a shutout.
func ginBonuses(rules houserules.Rules, tallies []Tally, winner int) []Award {
	gameBonus := rules.Number(houserules.GameBonus)
	awards, othersWon := []Award{{winner, gameBonus, "game bonus"}}, 0
	for side, tally := range tallies {
		points, why := boxes(rules, tally)
		awards = append(awards, Award{side, points, why})
		if side != winner {
			othersWon += tally.HandsWon
		}
	}
	if othersWon > 0 {
		return awards
	}
	handPoints := tallies[winner].HandPoints
	switch rules.Word(houserules.Shutout) {
	case "double-points":
		return append(awards, Award{winner, handPoints, "shutout: hand points doubled"})
	case "double-bonus":
		return append(awards, Award{winner, gameBonus, "shutout: game bonus doubled"})
	case "double-total":
		boxPoints, _ := boxes(rules, tallies[winner])
		return append(awards, Award{winner, handPoints + gameBonus + boxPoints, "shutout: points and bonuses doubled"})
	}
	return awards
}

func boxes(rules houserules.Rules, tally Tally) (points int, why string) {
	box, won := rules.Number(houserules.BoxBonus), english.Plural(tally.HandsWon, "hand", "")+" won"
	extra := tally.Gins*rules.Number(houserules.GinBoxes) + tally.Undercuts*rules.Number(houserules.UndercutBoxes)
	if extra > 0 {
		won = fmt.Sprintf("(%s + %d extra)", won, extra)
	}
	return (tally.HandsWon + extra) * box, fmt.Sprintf("boxes: %s × %d", won, box)
}
