package question

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// This file answers questions about the totals and the money.

// asked returns the sides of the players who were named, or all if none was.
func (t table) asked() (sides []int) {
	for i, side := range t.Sides {
		if t.names == nil || len(pie.Intersect(side.Players, t.names)) > 0 {
			sides = append(sides, i)
		}
	}
	return sides
}

// has words a side's total: "Ann & Cy have 120", "Bob has 45 on phase 3".
func (t table) has(side, total int) string {
	text := fmt.Sprint(t.Sides[side].Name, " ", english.PluralWord(len(t.Sides[side].Players), "has", "have"), " ", total)
	if phase := recap.FirstOf(t.Standings, side).Phase; phase > 0 && !t.Finished {
		text += fmt.Sprint(" on phase ", phase)
	}
	return text
}

func (t table) scores() string {
	totals, _ := recap.OpenTotals(t.Standings)
	return english.WordSeries(pie.Map(t.asked(), func(side int) string { return t.has(side, totals[side]) }), "and") + "."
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
		case slices.Contains(t.names, side.Name) && t.Players[i].Phase == 0:
			others = append(others, fmt.Sprintf("%s is %d behind, on %d", side.Name, gap, totals[i]))
		default:
			others = append(others, t.has(i, totals[i]))
		}
	}
	verb := english.PluralWord(len(leaders), "leads", "are level")
	if len(leaders) == 1 && len(leader.Players) > 1 {
		verb = "lead"
	}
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
			return fmt.Sprintf("%s, and so reached %d", t.has(side, totals[side]), target)
		}
		return fmt.Sprintf("%s, which is %d from %d", t.has(side, totals[side]), target-totals[side], target)
	}), "; "))
}

func (t table) pool() string {
	if t.Pool == 0 {
		return "There is no pool in this game."
	}
	return "The pool is " + t.rules.Cash(t.Pool) + "."
}

func (t table) money() string {
	return strings.Join(pie.Map(t.players, func(p scoring.Standing) string {
		switch {
		case p.MoneySoFar > 0:
			return p.Name + " is up " + t.rules.Cash(p.MoneySoFar)
		case p.MoneySoFar < 0:
			return p.Name + " is down " + t.rules.Cash(-p.MoneySoFar)
		}
		return p.Name + " is even"
	}), ", ") + "."
}
