package question

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring"
)

// This file answers questions about the game in play, from its standings.

// A table is the game in play, as a question is put to it.
type table struct {
	scoring.Standings
	rules   app.Rules
	names   []string           // in the question
	players []scoring.Standing // whom it may be about
}

func (r *reading) table() table {
	return table{r.rules.Session.Standings(), r.rules, r.names(), r.whom()}
}

// ofGameInPlay answers each thing that is asked of it, as in "whose deal, and how many cards".
func (r *reading) ofGameInPlay() *Answer {
	if r.rules.Session == nil || r.says("supposing") || r.knocks() || r.places(cardsMark) != nil && !r.says("wild") {
		return nil
	}
	t := r.table()
	var answer Answer
	for _, fact := range []struct {
		cue, topic string
		line       func() string
	}{
		{"dealer", "deal", t.dealer}, {"starter", "deal", t.starter}, {"cards-each", "deal", t.cardsEach},
		{"wild", "jokers", t.wild}, {"contract", "contract", t.contract}, {"opening", "opening", t.openings},
		{"leader", "winning", t.leader}, {"distance", "winning", t.distance}, {"score", "winning", t.scores},
		{"pool", "money", t.pool}, {"money", "money", t.money}, {"rounds-left", "winning", t.roundsLeft},
	} {
		if !r.says(fact.cue) || !r.mayBeAbout(fact.topic) && !r.says("is-now") {
			continue
		}
		if line := fact.line(); line != "" {
			answer.Text, answer.topic = strings.TrimSpace(answer.Text+" "+line), fact.topic
		}
	}
	if answer.Text == "" {
		return nil
	}
	return &answer
}

// ofNextRound words a fact about the round to come, or says that the game is over.
func (t table) ofNextRound(format string, args ...any) string {
	if t.Finished {
		return "The game is over."
	}
	return fmt.Sprintf(format, args...)
}

func (t table) dealer() string {
	return t.ofNextRound("%s deals round %d.", t.Next.Dealer, t.Next.Number)
}

func (t table) starter() string {
	return t.ofNextRound("%s plays first in round %d.", t.Next.Starts, t.Next.Number)
}

func (t table) cardsEach() string {
	if !t.rules.HasCards() {
		return ""
	}
	return t.ofNextRound("Deal %d cards each.", t.rules.HandSize(t.rules.Table.Players, t.rules.Table.Round))
}

func (t table) contract() string {
	switch contracts := t.rules.Contracts(); {
	case contracts == nil:
		return ""
	case t.Next.Contract != nil || t.Finished:
		return t.ofNextRound("This round's contract is %s.", contracts[min(t.rules.Table.Round, len(contracts))-1])
	}
	return strings.Join(pie.Map(t.players, func(p scoring.Standing) string {
		return fmt.Sprintf("%s is on phase %d: %s.", p.Name, p.Phase, p.Contract)
	}), " ")
}

func (t table) openings() string {
	if t.rules.Opening() == 0 || t.players == nil {
		return ""
	}
	if !slices.ContainsFunc(t.players, func(p scoring.Standing) bool { return p.Opening != t.players[0].Opening }) && t.names == nil {
		return t.ofNextRound("An opening needs %d this round.", t.players[0].Opening)
	}
	return t.ofNextRound("%s.", strings.Join(pie.Map(t.asked(), func(side int) string {
		return fmt.Sprint("An opening is ", recap.FirstOf(t.Standings, side).Opening, " for ", t.Sides[side].Name)
	}), ". "))
}

func (t table) wild() string {
	if !t.rules.HasCards() {
		return ""
	}
	r := t.rules.Referee(t.rules.Table.Seated)
	var wild []string
	for rank := card.Ace; rank < card.Joker; rank++ {
		if r.Wild[rank] {
			wild = append(wild, recap.InPlural(rank))
		}
	}
	if t.rules.NeedsCut() && t.rules.RoundsWild() == 0 {
		wild = append(wild, "cards of the rank that was cut")
	}
	if r.Jokers > 0 {
		wild = append(wild, strings.ToLower(r.Deck.Bare(card.Joker).String())+"s")
	}
	if wild == nil {
		return "Nothing is wild in this game."
	}
	return "This round, " + english.WordSeries(wild, "and") + " are wild."
}

func (t table) roundsLeft() string {
	left, hasLast := t.rules.Limit(houserules.Rounds)
	left -= t.RoundsPlayed
	if deals := t.rules.LastDeal() - t.Next.Table.Round + 1; t.rules.LastDeal() > 0 && (!hasLast || deals < left) {
		left, hasLast = deals, true
	}
	if !hasLast || left < 1 {
		return t.ofNextRound("This is round %d, and the game has no set last round.", t.Next.Number)
	}
	return t.ofNextRound("%s left: this one, and %d after it.", english.Plural(left, "round is", "rounds are"), left-1)
}
