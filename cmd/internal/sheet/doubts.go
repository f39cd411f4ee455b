package sheet

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/sheet/grid"
)

// This file looks for signs that a column is no player, though its heading is no known label.

// enoughRows is how many it takes for a pattern in a column to be more than chance.
const enoughRows = 5

// whyDoubtful returns a reason to go after "as", or nothing if the column is plainly a player among the others.
func (t *table) whyDoubtful(c column, all []column) string {
	return cmp.Or(t.doubtOfHeading(c, all), t.doubtOfCells(c, all))
}

func (t *table) doubtOfHeading(c column, all []column) string {
	isOwn := func(c column) bool { return c.role == ownScore || c.role == ownTotal || c.role == scoreColumn }
	isTwin := func(other column) bool { return isOwn(other) && owner(other) == owner(c) }
	fromProgram := t.isFromAProgram()
	// In "Left, Right" or "Ann, Gin", it takes both to make a game.
	isNeeded := len(all) == 2 && len(t.plainPlayers()) == 1 && len(words(c.heading)) == 1 && !fromProgram && len(t.scoreColumns()) == 0
	switch {
	case c.role == doubtful && !isNeeded, fromProgram && !isOwn(c) && isLowerIdentifier(c.heading):
		return "its heading reads like a label"
	case t.hasOneScoreARow():
		return "each row has a score and a rank or a seat, as if it were one player's"
	case !isOwn(c) && (slices.ContainsFunc(all, isTwin) || fromProgram && len(pie.Filter(all, isOwn)) >= 2):
		return "other columns are headed as scores"
	case isOwn(c) && len(pie.Filter(all, isOwn)) == 1 && len(all) > 2:
		return "it alone is headed as a score"
	}
	return ""
}

func (t *table) hasOneScoreARow() bool {
	isRank := func(c column) bool {
		return c.numbers > 0 && allIn(words(c.heading), " rank place placement position seat order ")
	}
	return len(t.scoreColumns()) == 1 && slices.ContainsFunc(t.columns, isRank)
}

func (t *table) doubtOfCells(c column, all []column) string {
	if len(all) < 3 && !t.isFromAProgram() {
		return ""
	}
	numbers := t.numbersIn(c)
	amongLarge := slices.ContainsFunc(all, func(other column) bool { return other.at != c.at && t.hasLargeScores(other) })
	isFirst := c.at == all[0].at && !slices.ContainsFunc(t.columns, func(c column) bool { return c.role == roundColumn })
	switch {
	case isFirst && t.countsRows(c) && (len(numbers) >= enoughRows || amongLarge && (len(numbers) >= 3 || isInitialOfRound(c.heading))):
		return "it counts 1, 2, 3 and so on"
	case len(numbers) < enoughRows:
		return ""
	case slices.Min(numbers) == slices.Max(numbers) && numbers[0] != 0:
		return "it has the same number in every row"
	case amongLarge && slices.Min(numbers) == 0 && slices.Max(numbers) == 1:
		return "it has only 0 and 1"
	case amongLarge && countsUp(numbers):
		return "it counts up from 1"
	case t.isSumOfOthers(c, all):
		return "it is the sum of the others"
	}
	return ""
}

func isInitialOfRound(heading string) bool { return allIn(words(heading), " r h g ") }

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
	return isIdentifier(heading) && (strings.Contains(heading, "_") || unicode.IsLower([]rune(heading)[0]))
}

// numbersIn returns a column's whole numbers, but for those in rows of totals.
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

func (t *table) hasLargeScores(c column) bool {
	return slices.ContainsFunc(t.numbersIn(c), func(n int) bool { return n >= 20 })
}

// isSumOfOthers looks only at the last column. It is not enough that it equals one other, as a partner's would.
func (t *table) isSumOfOthers(c column, all []column) bool {
	if c.at != all[len(all)-1].at {
		return false
	}
	sums := 0
	for _, row := range t.rows {
		sum, terms := 0, 0
		for _, other := range all[:len(all)-1] {
			if n, err := grid.ReadNumber(row.Cell(other.at)); err == nil && n != 0 {
				sum, terms = sum+n, terms+1
			}
		}
		if n, _ := grid.ReadNumber(row.Cell(c.at)); n != sum { // an empty cell counts as 0
			return false
		}
		if terms >= 2 {
			sums++
		}
	}
	return sums >= 3
}
