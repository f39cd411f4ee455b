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

// mayRebuy answers "can Cy buy back in" by trying it on a game that is not saved.
func (r *reading) mayRebuy() *Answer {
	game := r.rules.Session
	if game == nil || !r.says("rebuy") || r.says("not-rebuying") {
		return nil
	}
	out := pie.Filter(app.Players(game), func(name string) bool { return standingOf(game, name).Status == scoring.Out })
	names := r.names()
	switch {
	case len(names) > 1 && len(pie.Intersect(names, out)) == 1:
		names = pie.Intersect(names, out)
	case names == nil && r.says("someone-rebuys") && !r.says("supposing") && !r.says("asks-price"):
		names = out
	}
	if len(names) != 1 {
		return nil
	}
	after, err := game.Rebuy(app.Stamp(), names[0])
	if err != nil {
		return yesOrNo(false, "rebuy", "%v", err)
	}
	price := ""
	if cost := r.rules.RebuyPrice(); cost > 0 {
		price = ", for " + r.rules.Cash(cost)
	}
	return yesOrNo(true, "rebuy", "%s may rebuy, at a total of %d%s.", names[0], standingOf(after, names[0]).Total, price)
}

func standingOf(game *scoring.Session, name string) scoring.Standing {
	players := game.Standings().Players
	return players[slices.IndexFunc(players, func(p scoring.Standing) bool { return p.Name == name })]
}

// A table is the game in play, as a question is put to it.
type table struct {
	scoring.Standings
	rules app.Rules
	names []string // in the question
}

// ofGameInPlay answers each thing that is asked of it, as in "whose deal, and how many cards".
func (r *reading) ofGameInPlay() *Answer {
	if r.rules.Session == nil || r.says("supposing") || slices.Contains(r.words, cardsMark) && !r.says("is-wild") && !(r.says("wild") && len(r.cards) == 1) {
		return nil
	}
	t := table{r.rules.Session.Standings(), r.rules, r.names()}
	isDistance := r.says("distance") && !r.says("not-distance") && !r.says("behind")
	isLeader := r.says("leader") && !r.says("leads-off") && !isDistance || r.says("behind")
	var answer Answer
	for _, fact := range []struct {
		isAsked bool
		topic   string
		line    func() string
	}{
		{r.says("dealer"), "deal", t.dealer},
		{r.says("starter") && !r.says("not-starting"), "deal", t.starter},
		{r.says("cards-each") && !r.says("not-cards-each"), "deal", t.cardsEach},
		{r.says("wild") && !r.says("is-worth") || r.says("is-wild"), "jokers", t.wild},
		{r.says("contract"), "contract", t.contract},
		{isLeader, "winning", t.leader},
		{isDistance, "winning", t.distance},
		{r.says("score") && (!r.says("of-scoring") || r.says("has-scored")) && !r.says("of-other-things") && !r.says("pool") && !isLeader && !isDistance, "winning", t.scores},
		{r.says("pool") && !r.says("not-pool"), "money", t.pool},
		{r.says("rounds-left"), "winning", t.roundsLeft},
	} {
		if !fact.isAsked || !r.mayBeAbout(fact.topic) && !r.says("is-now") {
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

// ofNextRound is a line that holds only while there is a round to come.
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
	return t.ofNextRound("Deal %d cards each in round %d.", t.rules.HandSize(t.rules.Table.Players, t.rules.Table.Round), t.rules.Table.Round+t.Next.Number-t.Next.Table.Round)
}

func (t table) contract() string {
	contracts := t.rules.Contracts()
	if contracts == nil {
		return ""
	}
	return t.ofNextRound("This round's contract is %s.", contracts[min(t.rules.Table.Round, len(contracts))-1])
}

func (t table) wild() string {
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
		wild = append(wild, "jokers")
	}
	if wild == nil {
		return "Nothing is wild in this game."
	}
	return "This round, " + english.WordSeries(wild, "and") + " are wild."
}

// asked returns the sides of the players who were named, or all if none was.
func (t table) asked() (sides []int) {
	for i, side := range t.Sides {
		if t.names == nil || len(pie.Intersect(side.Players, t.names)) > 0 {
			sides = append(sides, i)
		}
	}
	return sides
}

func (t table) scores() string {
	totals, _ := recap.OpenTotals(t.Standings)
	return english.WordSeries(pie.Map(t.asked(), func(side int) string { return fmt.Sprint(t.Sides[side].Name, " has ", totals[side]) }), "and") + "."
}

func (t table) leader() string {
	totals, _ := recap.OpenTotals(t.Standings)
	leader := recap.Leader(t.Standings)
	best := totals[slices.IndexFunc(t.Sides, func(side scoring.Side) bool { return side.Name == leader.Name })]
	var leaders, others []string
	for _, i := range recap.ByPlace(t.Standings) {
		switch side, gap := t.Sides[i], max(totals[i]-best, best-totals[i]); {
		case recap.FirstOf(t.Standings, i).Status != scoring.In:
		case gap == 0 && (t.Columns != nil || side.Place == leader.Place):
			leaders = append(leaders, side.Name)
		case slices.Contains(t.names, side.Name):
			others = append(others, fmt.Sprintf("%s is %d behind, on %d", side.Name, gap, totals[i]))
		default:
			others = append(others, fmt.Sprint(side.Name, " has ", totals[i]))
		}
	}
	verb := english.PluralWord(len(leaders), "leads", "are level")
	if t.Finished {
		leaders, verb = t.Winners, "won"
	}
	if leaders == nil {
		return "The game is over."
	}
	return strings.TrimSuffix(fmt.Sprintf("%s %s with %d; %s", english.WordSeries(leaders, "and"), verb, best, strings.Join(others, ", ")), "; ") + "."
}

func (t table) distance() string {
	target, hasTarget := t.rules.Limit(houserules.TargetScore)
	if !hasTarget {
		return ""
	}
	totals, _ := recap.OpenTotals(t.Standings)
	return t.ofNextRound("%s.", strings.Join(pie.Map(t.asked(), func(side int) string {
		if totals[side] >= target {
			return fmt.Sprintf("%s has reached %d, with %d", t.Sides[side].Name, target, totals[side])
		}
		return fmt.Sprintf("%s has %d, which is %d from %d", t.Sides[side].Name, totals[side], target-totals[side], target)
	}), "; "))
}

func (t table) pool() string {
	if t.Pool == 0 {
		return "There is no pool in this game."
	}
	return "The pool is " + t.rules.Cash(t.Pool) + "."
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
