package sheet

import (
	"slices"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/sheet/grid"
)

// This file warns of a column that may have been taken for a player by mistake, or left out by mistake.

// enoughRows is how many rows it takes for a pattern in a column to be more than chance.
const enoughRows = 5

const readsLikeALabel = "its heading reads like a label"

// warnOfDoubts names each column that was read as a player and may be none, and those that were left out and may be players.
func (r *reader) warnOfDoubts(players []column) {
	for i, c := range players {
		switch why, others := r.whyDoubtful(c, players), pie.Delete(headings(players), i); {
		case why == "":
		case len(others) < 2:
			r.Warn("%.40s was read as a player, though %s.", c.heading, why)
		default:
			r.Suggest("%.40s was read as a player, though %s. If it is no player, import it with %s.", c.heading, why, Flag("players", others...))
		}
	}
	left := r.table.where(func(c column) bool {
		return r.table.mayBeName(c) && !c.isAmong(players) && c != r.splits
	})
	if len(left) > 0 {
		all := r.table.where(func(c column) bool { return c.isAmong(players) || c.isAmong(left) })
		r.Suggest("%s %s left out, for a heading that reads like a label. If that is a player's name, import it with %s.",
			english.WordSeries(headings(left), "and"), english.PluralWord(len(left), "was", "were each"), Flag("players", headings(all)...))
	}
}

// whyDoubtful returns a reason why a column may be no player, or nothing.
func (r *reader) whyDoubtful(c column, players []column) string {
	t, numbers := r.table, r.table.numbersIn(c)
	hasTotal := func(c column) bool {
		return slices.ContainsFunc(r.totals, func(row line) bool { return row.Cell(c.at) != "" })
	}
	switch {
	case len(players) > 2 && !hasTotal(c) && slices.ContainsFunc(players, hasTotal):
		return "the row of totals has nothing for it"
	case c.role == doubtful, t.mayBeName(c) && !c.isThePlayer(), c.role == plainName && isLowerIdentifier(c.heading) && t.isFromAProgram():
		return readsLikeALabel
	case len(players) < 3 && !t.isFromAProgram():
		return ""
	case c.at == players[0].at && len(numbers) >= 3 && t.countsRows(c):
		return "it counts 1, 2, 3 and so on"
	case len(numbers) < enoughRows || slices.Min(numbers) == 0 && slices.Max(numbers) == 0:
		return ""
	case slices.Min(numbers) == slices.Max(numbers):
		return "it has the same number in every row"
	case countsUp(numbers):
		return "it counts 1, 2, 3 and so on"
	case c.at == pie.Last(players).at && t.isSumOf(c, players[:len(players)-1]):
		return "it is the sum of the others"
	}
	return ""
}

// countsUp is true of 1, 1, 2, 2, 3 for games, and 1, 2, 3, 1, 2 for the rounds in them.
func countsUp(numbers []int) bool {
	for i, n := range numbers {
		if n != 1 && (i == 0 || n != numbers[i-1] && n != numbers[i-1]+1) {
			return false
		}
	}
	return true
}

// mayBeName reports whether a column of numbers has a label that a person could be called, such as Key or Melrose Place.
// Ann Bid, beside Ann, is no such label.
func (t *table) mayBeName(c column) bool {
	isWrittenAsName := len(words(c.heading)) == 1 || isCapitalised(c.heading) && !strings.ContainsAny(c.heading, "0123456789(%#")
	return !c.role.couldBePlayer() && c.numbers > 0 && !c.holdsNames() && isWrittenAsName &&
		!c.saysOnly(usualLabels+totalWords+scoreWords+dateWords+roundWords) && !c.hasOwnerAmong(t.plainPlayers())
}

// isLikelyName is stricter than mayBeName. It is false of rank beside game_id, and of a first column Night that counts 1, 2, 3.
func (t *table) isLikelyName(c column) bool {
	numbersGames := c.at == 0 && c.role.tellsRounds() && c.numbers > 2 && countsUp(t.numbersIn(c))
	return t.mayBeName(c) && !numbersGames && (!beginsInLowerCase(c.heading) || !t.isFromAProgram())
}

func beginsInLowerCase(text string) bool { return strings.IndexFunc(text, unicode.IsLower) == 0 }

// isFromAProgram reports whether some label is written as GameID or seat_order is.
func (t *table) isFromAProgram() bool { return t.has(column.isProgramsLabel) }

func (c column) isProgramsLabel() bool { return !c.role.couldBePlayer() && isIdentifier(c.heading) }

// numbersIn returns a column's first whole numbers, but for those in rows of totals.
func (t *table) numbersIn(c column) (numbers []int) {
	for _, row := range t.rows[:min(len(t.rows), 20*grid.Glance)] {
		if n, err := grid.ReadNumber(row.Cell(c.at)); err == nil && !isTotalsLabel(row.Cell(0)) {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

func (t *table) countsRows(c column) bool {
	numbers := t.numbersIn(c)
	for i, n := range numbers {
		if n != numbers[0]+i {
			return false
		}
	}
	return len(numbers) > 0 && (numbers[0] == 1 || len(numbers) >= enoughRows)
}

func (t *table) isSumOf(c column, others []column) bool {
	return pie.All(t.rows, func(row grid.Row) bool {
		return c.number(row) == pie.Sum(pie.Map(others, func(other column) int { return other.number(row) }))
	})
}

// number returns 0 for a cell that has none.
func (c column) number(row grid.Row) int {
	n, _ := grid.ReadNumber(row.Cell(c.at))
	return n
}
