package sheet

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"
)

// This file says what was passed over in a sheet, and which flags might read it better.

func (r *reader) noteColumnsLeft() {
	used := r.shape.taken()
	for _, c := range []*column{r.splits, r.gameNames, r.dates} {
		if c != nil && (c != r.dates || r.Dates != "") {
			used = append(slices.Clip(used), *c)
		}
	}
	for _, c := range r.table.where(func(c column) bool { return !c.isAmong(used) }) {
		switch {
		case c.heading != "":
			r.Left = append(r.Left, fmt.Sprintf("%.40s", c.heading))
		case c.numbers+c.money > 0 || c.texts > len(r.totals):
			r.Left = append(r.Left, c.place()+" (no heading)")
		}
	}
	r.Players = pie.Filter(r.Players, func(name string) bool {
		plays := slices.ContainsFunc(r.Games, func(g Game) bool { return slices.Contains(g.Players, name) })
		if !plays {
			r.Left = append(r.Left, name+" (no scores)")
			r.Warn("%s has no score in any round, and was left out.", name)
		}
		return plays
	})

}

func (r *reader) advise() {
	for _, warning := range r.grid.Warnings {
		r.Warn("%s", warning)
	}
	r.noteColumnsLeft()
	if players, isWide := r.shape.(playerColumns); isWide && r.Options.Players == nil {
		r.warnOfDoubts(players)
		r.warnOfNamesLeft(players)
	}
	if !r.Options.Running && !r.Options.Games && lookLikeRunningTotals(r.rounds) {
		r.Suggest("The cells look like running totals, but were added up as each round's points. If they are totals, import it with --running.")
	}
	if at := slices.IndexFunc(r.Players, isBeyondASCII); at >= 0 && r.grid.AssumedWindows1252 {
		r.Suggest("This file is not UTF-8, and was read as Windows-1252. "+
			"If %s is misspelt, import it with --encoding, as in --encoding windows-1250.", r.Players[at])
	}
	if r.Options.makesGames() {
		r.noteWinners()
	} else {
		r.hintAtGames()
	}
	r.WantsFlags = r.WantsFlags || r.Hints != nil
}

// warnOfDoubts names each column that was read as a player, and may be none.
func (r *reader) warnOfDoubts(players []column) {
	for i, c := range players {
		why := r.table.whyDoubtful(c, players)
		if len(players) > 2 && r.hasNoTotal(c) {
			why = "the row of totals has nothing for it"
		}
		switch others := slices.Delete(slices.Clone(players), i, i+1); {
		case why == "":
		case len(others) < 2:
			r.Warn("%.40s was read as a player, though %s.", c.heading, why)
		default:
			r.Suggest("%.40s was read as a player, though %s. If it is no player, import it with %s.", c.heading, why, playersFlag(others))
		}
	}
}

func (r *reader) hasNoTotal(c column) bool {
	isSummed := func(c column) bool {
		return slices.ContainsFunc(r.totals, func(row line) bool { return row.Cell(c.at) != "" })
	}
	return !isSummed(c) && slices.ContainsFunc(r.shape.taken(), isSummed)
}

// warnOfNamesLeft is for a player who is called Key or Day.
func (r *reader) warnOfNamesLeft(players []column) {
	left := r.table.where(func(c column) bool {
		isDay := sameName(c.heading, "day") && c.numbers > 0 && r.Dates == "" && !countsUp(r.table.numbersIn(c))
		return (isDay || r.table.mayBeName(c)) && !c.isAmong(players) && (r.splits == nil || c.at != r.splits.at)
	})
	if len(left) > 0 {
		all := r.table.where(func(c column) bool { return c.isAmong(players) || c.isAmong(left) })
		r.Suggest("%s %s left out, for a heading that reads like a label. If that is a player's name, import it with %s.",
			english.WordSeries(headings(left), "and"), english.PluralWord(len(left), "was", "were each"), playersFlag(all))
	}
}

// hintAtGames names --split or --games where a column would part the sheet.
func (r *reader) hintAtGames() {
	candidates := r.table.withRole(gameColumn)
	if r.dates != nil && r.dates.heading != "" {
		candidates = append(candidates, *r.dates)
	}
	eachRow := false
	for _, c := range append(candidates, r.table.withRole(periodColumn)...) {
		games := r.gamesBy(c)
		if games >= 2 && games < len(r.rounds) {
			r.Hints = append(r.Hints, fmt.Sprintf("For a finished game each time that %.40s changes, %d in all, import it with %s.",
				c.heading, games, Flag("split", c.heading)))
			break
		}
		eachRow = eachRow || games >= 2
	}
	if _, isHandsWon := r.shape.(handsWon); eachRow && !isHandsWon && len(r.table.withRole(roundColumn)) == 0 {
		r.Hints = append(r.Hints, "If these are the final scores of whole games, import it with --games.")
	}
}

// gamesBy counts the games that splitting by a column would make.
func (r *reader) gamesBy(c column) int {
	var keys []string
	for _, round := range r.rounds {
		cell := round.Cell(c.at)
		if r.dates != nil && c.at == r.dates.at {
			cell = round.date
		}
		if cell != "" {
			keys = append(keys, r.gameKey(c, cell))
		}
	}
	return len(slices.Compact(keys))
}
