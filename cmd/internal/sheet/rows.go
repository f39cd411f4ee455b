package sheet

import (
	"fmt"
	"slices"
	"strings"
)

// This file tells the rounds of a sheet from the rows that sum them up.

type reader struct {
	Scores
	columns   []int
	running   bool
	sums      []int
	sawTotals bool
	lastRound line
	topTotals []line // stand above the rounds, and so are checked at the end
}

func (r *reader) warn(format string, args ...any) {
	r.Warnings = append(r.Warnings, fmt.Sprintf(format, args...))
}

var summaryWords = strings.Fields(`average averages avg mean median win wins won place places rank ranking position
	best worst difference diff behind count played rounds games per round durchschnitt schnitt platz moyenne`)

func (r *reader) readRow(l line, isLast bool) error {
	if r.isTotals(l) {
		if r.sawTotals = true; len(r.Rows) == 0 {
			r.topTotals = append(r.topTotals, l)
			return nil
		}
		return r.checkTotals(l)
	}
	if r.isSummary(l) {
		r.warn("Row %d, %.30q, is not a round, and was left out.", l.number, r.label(l))
		return nil
	}
	cells, err := r.numbers(l)
	if err != nil || !slices.ContainsFunc(cells, func(n *int) bool { return n != nil }) {
		return err
	}
	switch bare := isLast && !r.hasOtherCells(l); {
	case bare && r.areTheSums(l, cells):
		r.warn("Row %d is the sums of the rows above it, so it was taken for totals and not added. If it is a round, enter it with round --points.", l.number)
		return nil
	case bare && r.label(r.lastRound) != "":
		r.warn("Row %d has no label, and was added as a round. If it is the totals, label it Total.", l.number)
	}
	return r.add(l, cells)
}

// label returns the row's first cell, if that comes before the players'.
func (r *reader) label(l line) string {
	for column := range slices.Min(r.columns) {
		if l.cell(column) != "" {
			return l.cell(column)
		}
	}
	return ""
}

func (r *reader) hasOtherCells(l line) bool {
	return count(l.cells, func(cell string) bool { return cell != "" }) > count(r.columns, func(column int) bool { return l.cell(column) != "" })
}

// isTotals is stricter about a word among the notes, where "final" may just be the last round.
func (r *reader) isTotals(l line) bool {
	if label := r.label(l); label != "" {
		return madeOf(label, totalWords)
	}
	return slices.ContainsFunc(l.cells, func(cell string) bool { return madeOf(cell, []string{"total", "totals", "sum", "summe"}) })
}

// isSummary knows an average or a place by its name, or by a word under the totals where the rounds had numbers.
func (r *reader) isSummary(l line) bool {
	label, hasDigit := r.label(l), func(text string) bool { return strings.ContainsAny(text, "0123456789") }
	return label != "" && (madeOf(label, slices.Concat(summaryWords, totalWords)) && !isNoName(label) ||
		r.sawTotals && !hasDigit(label) && hasDigit(r.label(r.lastRound)))
}

func (r *reader) numbers(l line) ([]*int, error) {
	cells := make([]*int, len(r.columns))
	for i, column := range r.columns {
		if l.cell(column) == "" {
			continue
		}
		n, err := readNumber(l.cell(column))
		if err != nil {
			return nil, r.badCell(l, i, err)
		}
		cells[i] = &n
	}
	return cells, nil
}

func (r *reader) badCell(l line, player int, fault error) error {
	return fmt.Errorf("row %d, column %s: %.30q %w.", l.number, r.Players[player], l.cell(r.columns[player]), fault)
}

func (r *reader) add(l line, cells []*int) error {
	if len(r.Rows) == maxRounds {
		return errTooManyRounds
	}
	for i, n := range cells {
		if n == nil {
			continue
		}
		if r.running {
			*n -= r.sums[i]
		}
		if r.sums[i] += *n; *n > maxPoints || *n < -maxPoints {
			return r.badCell(l, i, errPastLimit)
		}
	}
	r.Rows, r.lastRound = append(r.Rows, cells), l
	return nil
}

// areTheSums reports whether a row with no label can hardly be anything but totals. Each cell must be its column's sum.
// But 0,10 and 0,10 and 0,20 are ordinary rounds, so it also takes two columns that add up, or one and a row that stands apart.
func (r *reader) areTheSums(l line, cells []*int) bool {
	signs := 0
	for i, n := range cells {
		if n == nil || *n != r.sums[i] {
			return false
		}
		if count(r.Rows, func(row []*int) bool { return row[i] != nil && *row[i] != 0 }) >= 2 {
			signs++
		}
	}
	apart := r.label(r.lastRound) != "" || l.number > r.lastRound.number+1
	return !r.running && (signs >= 2 || apart && len(r.Rows) >= 2)
}

func (r *reader) checkTotals(l line) error {
	cells, err := r.numbers(l)
	for i, n := range cells {
		if n != nil && *n != r.sums[i] {
			r.warn("Row %d gives %s a total of %d, but the rounds add up to %d.", l.number, r.Players[i], *n, r.sums[i])
		}
	}
	return err
}
