package sheet

import (
	"errors"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/sheet/grid"
)

// This file finds the table in a grid: its row of headings, and the rows under it.

const usualShape = `It needs a row of names, and under it a row for each round, as in "Ann,Bob" and then "10,0".`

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

// holdsNames reports whether a column is mostly words.
func (c column) holdsNames() bool { return c.texts > c.numbers+c.money }

// isScores reports whether a column's heading says that it holds points, as Score and Ann's total do.
func (c column) isScores() bool {
	return c.role == ownScore || c.role == ownTotal || c.role == scoreColumn
}

func (c column) isEmpty() bool { return c.texts+c.numbers+c.money == 0 }

func (c column) isAmong(columns []column) bool {
	return slices.ContainsFunc(columns, func(other column) bool { return other.at == c.at })
}

// findTable lets a sheet go without headings only if the players' names were given.
func findTable(rows []grid.Row, namesGiven bool) (*table, error) {
	at := findHeader(rows)
	first := slices.IndexFunc(rows, isRowOfScores)
	isBare := first >= 0 && (at < 0 || len(pie.Filter(rows[at].Cells, isText)) < 2)
	switch {
	case isBare && namesGiven:
		return newTable(rows[:first], grid.Row{}, rows[first:]), nil
	case at >= 0 && (!isBare || at < first):
		t := table{above: rows[:at], header: rows[at], rows: rows[at+1:]}
		t.joinHeaderRows()
		return newTable(t.above, t.header, t.rows), nil
	case first >= 0 && 2*len(pie.Filter(rows, beginsWithName)) >= max(len(rows), 2):
		return nil, errSideways
	case first >= 0:
		return nil, errors.New("there are no names above the scores. Give one for each column, in order, as in --players Ann,Bob.")
	}
	return nil, errors.New("there are no names with scores under them. " + usualShape)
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
			t.columns[at].count(cell)
		}
	}
	return t
}

func (c *column) count(cell string) {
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

func (t *table) withRole(r role) []column { return t.where(func(c column) bool { return c.role == r }) }

func headings(columns []column) []string {
	return pie.Map(columns, func(c column) string { return c.heading })
}

func isAmount(cell string) bool { return grid.LooksNumeric(cell) || grid.IsMoney(cell) }

func isText(cell string) bool { return cell != "" && !isAmount(cell) && !grid.IsNoScore(cell) }

func isRowOfScores(row grid.Row) bool { return len(pie.Filter(row.Cells, isAmount)) >= 2 }

func beginsWithName(row grid.Row) bool {
	at := slices.IndexFunc(row.Cells, isFilled)
	first := row.Cell(at)
	return isText(first) && row.HasNumber() && !isTotalsLabel(first) && !isRoundsName(first) && !grid.ReadDate(first).IsDate()
}

// findHeader returns the first row that heads the most columns of numbers, or -1. A title above it heads fewer, or has
// the header next. A banner such as "Game 1" may come between the header and the numbers.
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
func (t *table) joinHeaderRows() {
	if len(t.rows) > 0 && isUnits(t.rows[0]) && slices.ContainsFunc(t.rows[0].Cells, isUnit) {
		t.above, t.header, t.rows = append(slices.Clone(t.above), t.header), t.rows[0], t.rows[1:]
	}
	if len(t.above) == 0 || !isUnits(t.header) {
		return
	}
	upper := t.above[len(t.above)-1]
	units := len(pie.Filter(t.header.Cells, isUnit))
	isWhole := units < 2 && len(pie.Filter(t.header.Cells, isText)) > units // as "Round, Player, Score" is, under any title
	if isWhole || len(pie.Filter(upper.Cells, isText)) < 2 {
		return
	}
	joined, name := grid.Row{Number: upper.Number}, ""
	for at := range max(len(upper.Cells), len(t.header.Cells)) {
		if upper.Cell(at) != "" {
			name = upper.Cell(at)
		}
		joined.Cells = append(joined.Cells, joinHeading(name, upper.Cell(at), t.header.Cell(at)))
	}
	t.above, t.header = t.above[:len(t.above)-1], joined
}

// joinHeading is given the name that spans a column, what stands just above its label, and the label.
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
