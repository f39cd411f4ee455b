package sheet

import (
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/sheet/grid"
	"github.com/example/rummy/scoring"
)

// This file has a table and its columns, and the questions that are asked of them.

type table struct {
	above   []grid.Row // a title, perhaps
	header  grid.Row   // empty if the sheet has none
	rows    []grid.Row
	columns []column
}

type column struct {
	at      int
	heading string
	role    role
	// How many of its cells are of each kind.
	numbers, money, texts int
}

// noColumn stands for a column that a table lacks. It is empty in every row.
var noColumn = column{at: -1}

// holdsNames reports whether a column is mostly words.
func (c column) holdsNames() bool { return c.texts > c.numbers+c.money }

// mentions reports whether some word of the heading is in the list.
func (c column) mentions(list vocabulary) bool {
	return slices.ContainsFunc(words(c.heading), list.has)
}

// saysOnly reports whether every word of the heading is in the list.
func (c column) saysOnly(list vocabulary) bool { return allIn(words(c.heading), list) }

func (c column) isEmpty() bool { return c.texts+c.numbers+c.money == 0 }

func (c column) isAmong(columns []column) bool {
	return slices.ContainsFunc(columns, func(other column) bool { return other.at == c.at })
}

func newTable(above []grid.Row, header grid.Row, rows []grid.Row) *table {
	t := &table{above: above, header: header}
	width := len(header.Cells)
	for _, row := range rows {
		if !slices.Equal(row.Cells, header.Cells) { // as on each page of a printed sheet
			t.rows = append(t.rows, row)
			width = max(width, len(row.Cells))
		}
	}
	for at := range width {
		heading := strings.TrimSuffix(oneLine(header.Cell(at)), ":")
		t.columns = append(t.columns, column{at: at, heading: unmark(heading), role: roleOf(heading)})
	}
	for _, row := range t.rows {
		for at, cell := range row.Cells {
			t.columns[at].tally(cell)
		}
	}
	return t
}

func (c *column) tally(cell string) {
	switch {
	case grid.LooksNumeric(cell):
		c.numbers++
	case grid.IsMoney(cell):
		c.money++
	case isText(cell):
		c.texts++
	}
}

func (t *table) hasHeader() bool { return t.header.Cells != nil }

// where returns the columns that fit.
func (t *table) where(fits func(column) bool) []column { return pie.Filter(t.columns, fits) }

// find returns the first column that fits the first test, or else the second, and so on; or noColumn.
func (t *table) find(tests ...func(column) bool) column {
	for _, fits := range tests {
		if at := slices.IndexFunc(t.columns, fits); at >= 0 {
			return t.columns[at]
		}
	}
	return noColumn
}

func (t *table) has(fits func(column) bool) bool { return slices.ContainsFunc(t.columns, fits) }

func (t *table) countCells(c column, counts func(cell string) bool) int {
	return count(t.rows, func(row grid.Row) bool { return counts(row.Cell(c.at)) })
}

func count[T any](items []T, counts func(T) bool) int { return len(pie.Filter(items, counts)) }

func (t *table) withRole(r role) []column { return t.where(func(c column) bool { return c.role == r }) }

func hasHeading(columns []column, name string) bool {
	return name != "" && slices.ContainsFunc(columns, func(c column) bool { return sameName(c.heading, name) })
}

func headings(columns []column) []string {
	return pie.Map(columns, func(c column) string { return c.heading })
}

func isAmount(cell string) bool { return grid.LooksNumeric(cell) || grid.IsMoney(cell) }

func isText(cell string) bool { return cell != "" && !isAmount(cell) && !grid.IsNoScore(cell) }

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

func isFilled(cell string) bool { return cell != "" }

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func sameName(a, b string) bool { return scoring.NameKey(a) == scoring.NameKey(b) }
