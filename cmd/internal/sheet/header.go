package sheet

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/sheet/grid"
)

// This file finds the table in a grid: its row of headings, and the rows under it.

const usualShape = `It needs a row of names, and under it a row for each round, as in "Ann,Bob" and then "10,0".`

// findTable parts the rows into a title, headings and the rest. There need be no headings if the players' names were given.
func findTable(rows []grid.Row, namesGiven bool) (*table, error) {
	at := findHeader(rows)
	first := slices.IndexFunc(rows, isRowOfScores)
	isBare := first >= 0 && (at < 0 || count(rows[at].Cells, isText) < 2)
	switch {
	case isBare && namesGiven:
		return newTable(rows[:first], grid.Row{}, rows[first:]), nil
	case at >= 0 && (!isBare || at < first):
		return newTable(joinHeaderRows(rows[:at], rows[at], rows[at+1:])), nil
	case first >= 0 && mostlyBeginWithNames(rows):
		return nil, errSideways
	case first >= 0:
		return nil, errors.New("there are no names above the scores. Give one for each column, in order, as in --players Ann,Bob.")
	}
	return nil, errors.New("there are no names with scores under them. " + usualShape)
}

func isRowOfScores(row grid.Row) bool { return count(row.Cells, isAmount) >= 2 }

func mostlyBeginWithNames(rows []grid.Row) bool {
	return 2*count(rows, beginsWithName) >= max(len(rows), 2)
}

func beginsWithName(row grid.Row) bool {
	at := slices.IndexFunc(row.Cells, isFilled)
	first := row.Cell(at)
	return isText(first) && row.HasNumber() && !isTotalsLabel(first) && !isRoundsName(first) && !grid.ReadDate(first).IsDate()
}

// findHeader returns the first row that heads the most columns of numbers, or -1. A row is only a title if another that
// heads as many stands between it and the numbers. A banner such as "Game 1" may stand there, since it heads fewer.
func findHeader(rows []grid.Row) int {
	best, most := -1, 0
	for i := range min(len(rows)-1, grid.Glance) {
		below := rows[i+1 : min(i+1+grid.Glance, len(rows))]
		next := slices.IndexFunc(below, func(row grid.Row) bool { return slices.ContainsFunc(row.Cells, isAmount) })
		headed := countHeaded(rows[i], below)
		isRival := func(row grid.Row) bool { return countHeaded(row, below) >= headed }
		if headed > most && !slices.ContainsFunc(below[:next], isRival) {
			best, most = i, headed
		}
	}
	return best
}

func countHeaded(header grid.Row, rows []grid.Row) (headed int) {
	for at, cell := range header.Cells {
		if isText(cell) && slices.ContainsFunc(rows, func(row grid.Row) bool { return isAmount(row.Cell(at)) }) {
			headed++
		}
	}
	return headed
}

// joinHeaderRows makes one row of two, where the lower only says what is counted under each name:
//
//	       Ann           Bob
//	Round  Score  Total  Score  Total      is     Round  Ann  Ann Total  Bob  Bob Total
func joinHeaderRows(above []grid.Row, header grid.Row, rows []grid.Row) ([]grid.Row, grid.Row, []grid.Row) {
	if len(rows) > 0 && isUnits(rows[0]) && slices.ContainsFunc(rows[0].Cells, isUnit) {
		above, header, rows = append(slices.Clone(above), header), rows[0], rows[1:]
	}
	upper, units := pie.Last(above), count(header.Cells, isUnit)
	isWhole := units < 2 && count(header.Cells, isText) > units // as "Round, Player, Score" is, under any title
	if isWhole || !isUnits(header) || count(upper.Cells, isText) < 2 {
		return above, header, rows
	}
	joined, name := grid.Row{Number: upper.Number}, ""
	for at := range max(len(upper.Cells), len(header.Cells)) {
		name = cmp.Or(upper.Cell(at), name)
		joined.Cells = append(joined.Cells, joinHeading(name, upper.Cell(at), header.Cell(at)))
	}
	return above[:len(above)-1], joined, rows
}

// joinHeading returns one column's heading. Under Ann, who spans two columns, the label Score gives Ann, and Total gives Ann Total.
func joinHeading(name, above, label string) string {
	switch role := roleOf(label); {
	case !isText(label):
		return above
	case isUnit(label) && name != "":
		return name
	case role == totalColumn || role == otherColumn && measureWords.has(strings.ToLower(label)):
		return strings.TrimSpace(name + " " + label)
	}
	return label
}

func isUnit(cell string) bool { return allIn(words(cell), scoreWords) }

// isUnits reports whether a row holds only labels.
func isUnits(row grid.Row) bool {
	return !slices.ContainsFunc(row.Cells, func(cell string) bool { return isAmount(cell) || isText(cell) && roleOf(cell).couldBePlayer() })
}
