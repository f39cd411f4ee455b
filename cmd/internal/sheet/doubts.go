package sheet

import (
	"slices"
	"strings"
	"unicode"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/sheet/grid"
)

// This file looks for signs that a column is no player though its heading is no label, or is one though it is.

// enoughRows is how many it takes for a pattern in a column to be more than chance.
const enoughRows = 5

// whyNoPlayer returns a reason to refuse a table in which a column would be taken for a player, or nothing.
// People may have any name and any scores, so a mere doubt is enough only under a heading that a program wrote.
func (t *table) whyNoPlayer(c column, all []column) string {
	isTwin := func(other column) bool { return other.isScores() && owner(other.heading) == owner(c.heading) }
	switch fromProgram := t.isFromAProgram(); {
	case t.hasOneScoreARow():
		return "each row has a score and a rank or a seat, as if it were one player's"
	case !c.isScores() && (slices.ContainsFunc(all, isTwin) || fromProgram && len(pie.Filter(all, column.isScores)) >= 2):
		return "other columns are headed as scores"
	case fromProgram && !c.isScores() && isLowerIdentifier(c.heading):
		return readsLikeALabel
	case fromProgram && (isIdentifier(c.heading) || beginsInLowerCase(c.heading)):
		return t.whyDoubtful(c, all)
	}
	return ""
}

const readsLikeALabel = "its heading reads like a label"

// whyDoubtful returns a reason to warn that a column may be no player, or nothing.
func (t *table) whyDoubtful(c column, all []column) string {
	numbers := t.numbersIn(c)
	amongScores := slices.ContainsFunc(all, func(c column) bool { return pie.Max(t.numbersIn(c)) >= 20 })
	switch {
	case c.role == doubtful || t.mayBeName(c) && !t.isThePlayer(c):
		return readsLikeALabel
	case len(all) < 3 && !t.isFromAProgram():
		return ""
	case c.isScores() && len(pie.Filter(all, column.isScores)) == 1 && len(all) > 2:
		return "it alone is headed as a score"
	case c.at == all[0].at && t.countsRows(c) && (len(numbers) >= 3 || len(c.heading) == 1 && amongScores):
		return "it counts 1, 2, 3 and so on"
	case len(numbers) < enoughRows || !slices.ContainsFunc(numbers, func(n int) bool { return n != 0 }):
		return ""
	case slices.Min(numbers) == slices.Max(numbers):
		return "it has the same number in every row"
	case amongScores && (countsUp(numbers) || slices.Min(numbers) == 0 && slices.Max(numbers) == 1):
		return "its numbers look like a count, beside the others' scores"
	case c.at == all[len(all)-1].at && t.isSumOf(c, all[:len(all)-1]):
		return "it is the sum of the others"
	}
	return ""
}

// mayBeName reports whether a column of numbers has a label that a person could be called, such as Key or Pool.
func (t *table) mayBeName(c column) bool {
	if c.role.couldBePlayer() || c.numbers == 0 || c.holdsNames() || !t.isWrittenAsName(c) {
		return false
	}
	isTheirs := func(player column) bool { return owner(player.heading) == owner(c.heading) } // as Ann Bid is
	numbersGames := c.at == 0 && c.role.tellsRounds() && c.numbers > 2 && countsUp(t.numbersIn(c))
	return !allIn(words(c.heading), usualLabels, totalWords, scoreWords, dateWords, roundWords) &&
		!numbersGames && !slices.ContainsFunc(t.plainPlayers(), isTheirs)
}

// isWrittenAsName knows Key and Melrose Place, and also key unless a program wrote the table.
func (t *table) isWrittenAsName(c column) bool {
	if len(words(c.heading)) != 1 {
		return isCapitalised(c.heading) && !strings.ContainsAny(c.heading, "0123456789(%#")
	}
	return !beginsInLowerCase(c.heading) || !t.isFromAProgram()
}

func beginsInLowerCase(text string) bool { return strings.IndexFunc(text, unicode.IsLower) == 0 }

func (t *table) hasOneScoreARow() bool {
	isRank := func(c column) bool {
		return c.numbers > 0 && allIn(words(c.heading), " rank place placement position seat order ")
	}
	return len(t.scoreColumns()) == 1 && slices.ContainsFunc(t.columns, isRank) && t.hasOwnScores()
}

// hasOwnScores reports whether there is a column headed Score that is more than the sum of the players' columns.
func (t *table) hasOwnScores() bool {
	players := t.where(func(c column) bool { return c.role.couldBePlayer() || t.mayBeName(c) })
	return slices.ContainsFunc(t.scoreColumns(), func(c column) bool { return len(players) < 2 || !t.isSumOf(c, players) })
}

// countsUp knows 1, 1, 2, 2, 3 for games, and 1, 2, 3, 1, 2 for the rounds in them.
func countsUp(numbers []int) bool {
	for i, n := range numbers {
		if n != 1 && (i == 0 || n != numbers[i-1] && n != numbers[i-1]+1) {
			return false
		}
	}
	return true
}

// isFromAProgram reports whether some label is written as GameID or seat_order is.
func (t *table) isFromAProgram() bool {
	return slices.ContainsFunc(t.columns, func(c column) bool { return !c.role.couldBePlayer() && isIdentifier(c.heading) })
}

// isLowerIdentifier knows foo_bar and fooBar, and leaves MaryJo to be a name.
func isLowerIdentifier(heading string) bool {
	return isIdentifier(heading) && (strings.Contains(heading, "_") || beginsInLowerCase(heading))
}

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
	return !slices.ContainsFunc(t.rows, func(row grid.Row) bool {
		return c.number(row) != pie.Sum(pie.Map(others, func(other column) int { return other.number(row) }))
	})
}

// number returns 0 for a cell that has none.
func (c column) number(row grid.Row) int {
	n, _ := grid.ReadNumber(row.Cell(c.at))
	return n
}
