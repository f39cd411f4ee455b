package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/example/rummy/cmd/internal/sheet/grid"
	"github.com/example/rummy/scoring"
)

// This file has the first steps of reading a grid, and what the shapes share.

type reader struct {
	Reading
	table                    *table
	shape                    shape
	dates, splits, gameNames column // each may be noColumn
	lines                    []line
	rounds                   []round
	parts                    [][]round // the rounds of each game
	totals                   []line    // the rows of totals, which are checked, and never added
}

// A line is a row of the table, with what it takes over from the rows above it.
type line struct {
	grid.Row
	date *dateCell // never nil
	game string    // the same for all the lines of a game, where a column splits the sheet
}

type round struct {
	line          // the first, if it has several
	points []*int // for each player, or nil if they were away
	day    scoring.Day
}

func isScored(points *int) bool { return points != nil }

func pointsOf(points *int) int {
	if points == nil {
		return 0
	}
	return *points
}

// layOut finds what each column is for.
func (r *reader) layOut() (err error) {
	if r.grid.Err != nil {
		return r.grid.Err
	}
	r.table, err = findTable(r.grid.Rows, r.Options.Players != nil)
	if err != nil {
		return err
	}
	r.shape, err = chooseShape(r.table, r.Options)
	if err != nil {
		return err
	}
	if _, sharesRounds := r.shape.(playerRows); r.Options.Games && !sharesRounds && len(r.table.rows) > maxGames {
		return errTooManyGames // before the rows are read
	}
	r.Shape, r.Nameless = r.shape.String(), !r.table.hasHeader()
	if r.Options.Running {
		r.Shape += ", in running totals"
	}
	r.table.joinDateColumns()
	r.dates, r.gameNames = r.table.findDates(r.shape.taken()), noColumn
	r.splits, err = r.table.columnToSplit(r.Options.Split)
	r.carryDown()
	return err
}

// carryDown lets an empty cell go on from the one above, in the column of dates and in the one that splits.
func (r *reader) carryDown() {
	written := func(row grid.Row, c column) bool {
		cell := row.Cell(c.at)
		return cell != "" && !isTotalsLabel(cell) && !isSummaryLabel(cell) && !sameName(cell, c.heading)
	}
	l := line{date: &dateCell{}}
	r.lines = make([]line, 0, len(r.table.rows))
	for _, row := range r.table.rows {
		l.Row = row
		if written(row, r.dates) && row.Cell(r.dates.at) != l.date.text {
			l.date = &dateCell{r.dates.date(row), row.Cell(r.dates.at), row.Number}
		}
		if written(row, r.splits) {
			l.game = r.gameKey(l, r.splits)
		}
		r.lines = append(r.lines, l)
	}
}

// gameKey is the same for the lines that a column puts in one game. A column of dates goes by the day, whatever the time.
func (r *reader) gameKey(l line, c column) string {
	if c == r.dates && c.role != gameColumn && l.date.IsDate() {
		return l.date.DayFirst + " " + l.date.MonthFirst
	}
	return cellKey(l.Cell(c.at))
}

// cellKey is the same for equal values, such as 1 and 1.0, or Gin and gin.
func cellKey(cell string) string {
	if n, err := grid.ReadNumber(cell); err == nil {
		return strconv.Itoa(n)
	}
	return scoring.NameKey(cell)
}

func (r *reader) readRounds() error {
	if err := r.shape.read(r); err != nil {
		return err
	}
	if len(r.rounds) == 0 && (len(r.totals) == 0 || r.Options.makesGames()) {
		return errors.New("there are no rounds under the headings. " + usualShape)
	}
	if r.Options.Running {
		subtractRunningTotals(r.rounds)
	}
	for _, round := range r.rounds {
		if at := slices.IndexFunc(round.points, func(n *int) bool { return max(pointsOf(n), -pointsOf(n)) > scoring.MaxPoints }); at >= 0 {
			return fmt.Errorf("row %d, column %.40s: %d %w.", round.Number, r.Players[at], *round.points[at], grid.ErrPastLimit)
		}
	}
	r.checkTotals()
	r.dateRounds()
	return nil
}

// runs parts the rounds wherever the column that splits changes.
func runs(rounds []round) (all [][]round) {
	start := 0
	for i := range rounds {
		if i+1 == len(rounds) || rounds[i+1].game != rounds[i].game {
			all, start = append(all, rounds[start:i+1]), i+1
		}
	}
	return all
}

// score returns a cell's points, or nil for a player who was away.
func (r *reader) score(l line, c column) (*int, error) {
	cell := l.Cell(c.at)
	if cell == "" || grid.IsNoScore(cell) {
		if cell != "" && l.HasNumber() {
			r.WarnOnce("Row %d, %s: %q, and any like it, was read as a player who was away.", l.Number, c.place(), cell)
		}
		return nil, nil
	}
	points, err := grid.ReadNumber(cell)
	if err != nil {
		return nil, badCell(l.Row, c, err)
	}
	return &points, nil
}

func badCell(row grid.Row, c column, fault error) error {
	return fmt.Errorf("row %d, %s: %.30q %w.", row.Number, c.place(), row.Cell(c.at), fault)
}

// place names a column in a message.
func (c column) place() string {
	if c.heading == "" {
		return fmt.Sprintf("column %d", c.at+1)
	}
	return fmt.Sprintf("column %.40s", c.heading)
}

func (r *reader) leaveOut(l line, label string) {
	r.Warn("Row %d, %.30q, is not a round, and was left out.", l.Number, label)
}
