package sheet

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/example/rummy/scoring"
)

// Options say how to read a sheet.
type Options struct {
	Players []string // the columns to take, if not all that look like players
	Running bool     // the cells are running totals
}

// Scores are what a sheet holds.
type Scores struct {
	scoring.Sheet
	Players  []string
	Left     []string // the columns that were not taken for players
	Warnings []string
}

// Read reads a CSV or TSV sheet with a column for each player and a row for each round.
func Read(text string, options Options) (Scores, error) {
	lines, err := readGrid(text)
	if err != nil {
		return Scores{}, err
	}
	at, err := findHeader(lines)
	if err != nil {
		return Scores{}, err
	}
	header, rounds := lines[at], lines[at+1:]
	r := reader{running: options.Running}
	if r.columns, err = playerColumns(header, rounds, options.Players); err != nil {
		return Scores{}, err
	}
	r.Left, r.sums = otherColumns(lines[at:], r.columns), make([]int, len(r.columns))
	for _, column := range r.columns {
		r.Players = append(r.Players, unmark(header.cell(column)))
	}
	if above := slices.IndexFunc(lines[:at], func(l line) bool { return count(l.cells, looksNumeric) >= 2 }); above >= 0 {
		r.warn("Row %d has numbers, but stands above the names in row %d, and was left out.", lines[above].number, header.number)
	}
	for i, l := range rounds {
		if slices.Equal(l.cells, header.cells) { // as on each page of a printed sheet
			continue
		}
		if err := r.readRow(l, i == len(rounds)-1); err != nil {
			return Scores{}, err
		}
	}
	if len(r.Rows) == 0 && !r.sawTotals {
		return Scores{}, errors.New("there are no rounds under the names. " + shape)
	}
	r.Fingerprint = r.fingerprint()
	return r.Scores, nil
}

type reader struct {
	Scores
	columns   []int
	running   bool
	sums      []int
	sawTotals bool
}

func (r *reader) warn(format string, args ...any) {
	r.Warnings = append(r.Warnings, fmt.Sprintf(format, args...))
}

func (r *reader) readRow(l line, isLast bool) error {
	labels := r.labels(l)
	isTotals := len(labels) > 0 && madeOf(labels[0], totalWords)
	cells := make([]*int, len(r.columns))
	for i, column := range r.columns {
		if l.cell(column) == "" {
			continue
		}
		n, err := readNumber(l.cell(column))
		if r.running && !isTotals {
			n -= r.sums[i]
		}
		if err == nil && !isTotals && (n > maxPoints || n < -maxPoints) {
			err = errPastLimit
		}
		if err != nil {
			return fmt.Errorf("row %d, column %s: %.30q %w.", l.number, r.Players[i], l.cell(column), err)
		}
		cells[i] = &n
	}
	switch {
	case isTotals:
		r.checkTotals(l, cells)
	case isLast && len(labels) == 0 && r.areTheSums(cells):
		r.warn("Row %d is the sums of the rows above it, so it was taken for totals and not added. If it is a round, enter it with round --points.", l.number)
	case slices.ContainsFunc(cells, func(n *int) bool { return n != nil }):
		return r.add(cells)
	}
	return nil
}

// labels returns what the row has outside the players' columns.
func (r *reader) labels(l line) (labels []string) {
	for column, cell := range l.cells {
		if cell != "" && !slices.Contains(r.columns, column) {
			labels = append(labels, cell)
		}
	}
	return labels
}

func (r *reader) add(cells []*int) error {
	if len(r.Rows) == maxRounds {
		return errTooManyRounds
	}
	for i, n := range cells {
		if n != nil {
			r.sums[i] += *n
		}
	}
	r.Rows = append(r.Rows, cells)
	return nil
}

// areTheSums reports whether a row with no label can hardly be anything but totals: some player's
// cell is the sum of two scores or more, and every cell is its column's sum.
func (r *reader) areTheSums(cells []*int) bool {
	added := false
	for i, n := range cells {
		if n == nil || *n != r.sums[i] {
			return false
		}
		added = added || count(r.Rows, func(row []*int) bool { return row[i] != nil && *row[i] != 0 }) >= 2
	}
	return added && !r.running
}

func (r *reader) checkTotals(l line, cells []*int) {
	r.sawTotals = true
	for i, n := range cells {
		if n != nil && *n != r.sums[i] {
			r.warn("Row %d gives %s a total of %d, but the rounds add up to %d.", l.number, r.Players[i], *n, r.sums[i])
		}
	}
}

// fingerprint is the same for the same players and points, however the sheet was saved and its columns ordered.
func (r *reader) fingerprint() string {
	columns := make([]string, len(r.Players))
	for i, name := range r.Players {
		column := []byte(strings.ToLower(norm.NFC.String(name)))
		for _, row := range r.Rows {
			if column = append(column, '\t'); row[i] != nil {
				column = strconv.AppendInt(column, int64(*row[i]), 10)
			}
		}
		columns[i] = string(column)
	}
	slices.Sort(columns)
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(columns, "\n"))))
}
