package sheet

import (
	"fmt"
	"slices"

	"github.com/elliotchance/pie/v2"
)

// This file says what was passed over in a sheet, and which flags might read it better.

// noteColumnsLeft lists the columns that were not used, and drops the players who have no score.
func (r *reader) noteColumnsLeft() {
	for _, c := range r.table.columns {
		switch {
		case c.isAmong(r.shape.taken()), c == r.splits, c == r.gameNames, c == r.dates && r.Dates != "":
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
	r.noteColumnsLeft()
	if players, isWide := r.shape.(playerColumns); isWide && r.Options.Players == nil {
		r.warnOfDoubts(players)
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

// hintAtGames names --split or --games where a column would part the sheet.
func (r *reader) hintAtGames() {
	candidates := r.table.withRole(gameColumn)
	if r.dates.heading != "" {
		candidates = append(candidates, r.dates)
	}
	eachRow := false
	for _, c := range append(candidates, r.table.withRole(periodColumn)...) {
		keys := pie.Map(r.rounds, func(round round) string { return r.gameKey(round.line, c) })
		games := len(slices.Compact(pie.Filter(keys, isFilled)))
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
