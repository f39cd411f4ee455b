// Package sheet reads and writes score sheets.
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
	if at > 0 && isUnits(lines[at]) {
		lines, at = slices.Delete(lines, at, at+1), at-1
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
	if wide := slices.IndexFunc(rounds, func(l line) bool { return looksNumeric(l.cell(len(header.cells))) }); wide >= 0 && options.Players == nil {
		r.warn("Row %d has a number past the last heading, which was left out. If a score has a comma in it, put it in quotes.", rounds[wide].number)
	}
	if err := r.readRows(header, rounds); err != nil {
		return Scores{}, err
	}
	r.Fingerprint = r.fingerprint()
	return r.Scores, nil
}

func (r *reader) readRows(header line, rounds []line) error {
	for i, l := range rounds {
		if slices.Equal(l.cells, header.cells) { // as on each page of a printed sheet
			continue
		}
		if err := r.readRow(l, i == len(rounds)-1); err != nil {
			return err
		}
	}
	for _, l := range r.topTotals {
		if err := r.checkTotals(l); err != nil {
			return err
		}
	}
	if len(r.Rows) == 0 && !r.sawTotals {
		return errors.New("there are no rounds under the names. " + shape)
	}
	return nil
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
