package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/example/rummy/cmd/internal/textfile"
)

// This file splits a sheet's text into rows and cells.

const (
	maxRounds  = 10_000
	maxPlayers = 100
	// A sheet may have some rows that are not rounds, and some columns that are not players.
	maxRows    = maxRounds + 1000
	maxColumns = 4 * maxPlayers
	maxCells   = maxRows * maxColumns
	maxRowSize = 64 << 10
	glance     = 50 // how many rows are enough to tell a sheet's shape
)

var (
	errTooManyRounds  = errors.New("the sheet is past the limit of 10,000 rounds a session. Split it in two.")
	errTooManyPlayers = errors.New("the sheet is past the limit of 100 players. Choose some with --players.")
	errTooWide        = errors.New("the sheet is past the limit of 100 players, or 400 columns in all. Remove some columns.")
)

// A line is a row of the sheet that has something in it.
type line struct {
	number int // in the file
	cells  []string
}

func (l line) cell(column int) string {
	if column < len(l.cells) {
		return l.cells[column]
	}
	return ""
}

// CheckKind refuses a file that is not text, and says how to make it so.
func CheckKind(data []byte) error {
	start := strings.ToLower(strings.TrimSpace(string(data[:min(len(data), 20)])))
	startsWith := func(marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return strings.HasPrefix(start, mark) })
	}
	switch {
	case textfile.IsDatabase(data):
		return errors.New(`this is a database. For another score file, run "rummy export --db FILE --output all.json", and import that.`)
	case startsWith("pk\x03\x04", "<?xml", "<html", "<!doctype", "%pdf") || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return errors.New("this is a workbook or a document, not a CSV file. Open it in a spreadsheet, and save it as CSV.")
	case bytes.HasPrefix(data, []byte("\x1f\x8b")):
		return errors.New("this file is compressed. Unpack it, and import the CSV file or the export in it.")
	}
	return nil
}

var separatorLine = regexp.MustCompile(`^(?i)"?sep=([^"\r\n])"?[,;]*\n`)

// readGrid takes the separator that the file names, or else the one that makes the most numbers of it.
func readGrid(text string) ([]line, error) {
	for row := range strings.Lines(text) {
		if len(row) > maxRowSize {
			return nil, errors.New("a row is past the limit of 64 KiB, which is room for 100 players. Check that this is a CSV file.")
		}
	}
	separators := []rune{'\t', ';', ',', '|'}
	if named := separatorLine.FindStringSubmatch(text); named != nil {
		separators, text = []rune(named[1]), "\n"+text[len(named[0]):]
	}
	best, most := separators[0], -1
	for _, separator := range separators {
		sample, _ := split(text[:min(len(text), 256<<10)], separator, glance)
		numbers := 0
		for _, l := range sample {
			if len(l.cells) > 1 {
				numbers += 1 + 2*count(l.cells, looksNumeric)
			}
		}
		if numbers > most {
			best, most = separator, numbers
		}
	}
	if strings.Count(text, string(best)) > maxCells {
		return nil, errors.New("the sheet is past the limits of 100 players and 10,000 rounds. Remove its empty rows and columns, or split it.")
	}
	lines, err := split(text, best, maxRows+1)
	if len(lines) > maxRows {
		return nil, errTooManyRounds
	}
	return lines, err
}

func split(text string, separator rune, most int) (lines []line, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.ReuseRecord = separator, -1, true, true
	reader.TrimLeadingSpace = separator != '\t' && separator != ' '
	for len(lines) < most {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return lines, fmt.Errorf("this is not CSV (%w). Save it again as CSV.", err)
		}
		number, _ := reader.FieldPos(0)
		used := 0
		for i := range cells {
			if cells[i] = strings.TrimFunc(cells[i], isBlank); cells[i] != "" {
				used = i + 1
			}
		}
		switch {
		case used > maxColumns:
			return lines, errTooWide
		case used > 0 && swallowsRows(cells[used-1], separator):
			return lines, fmt.Errorf("row %d opens a quote that takes in the rows below it. Close or remove the quote.", number)
		case used > 0:
			lines = append(lines, line{number, slices.Clone(cells[:used])})
		}
	}
	return lines, nil
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\uFEFF' }

// swallowsRows reports whether a cell runs on over lines that look like rounds.
func swallowsRows(cell string, separator rune) bool {
	_, rest, runsOn := strings.Cut(cell, "\n")
	next, _, _ := strings.Cut(rest, "\n")
	return runsOn && count(strings.SplitN(next, string(separator), maxColumns), looksNumeric) >= 2
}

func count[T any](items []T, counts func(T) bool) (n int) {
	for _, item := range items {
		if counts(item) {
			n++
		}
	}
	return n
}
