package grid

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"
)

// This file splits text into cells at a separator.

// readText takes the separator that the file names, or else the one that makes the most numbers of it, or else spaces.
func readText(text string) ([]Row, error) {
	for line := range strings.Lines(text) {
		if len(line) > maxRowSize {
			return nil, errors.New("a row is past the limit of 64 KiB, which is room for 100 players. Check that this is a CSV file.")
		}
	}
	if separator, rest, isNamed := cutSeparatorLine(text); isNamed {
		return splitAll("\n"+rest, separator)
	}
	text = strings.NewReplacer("│", "|", "┃", "|", "║", "|").Replace(text)
	beginning := text[:min(len(text), 256<<10)]
	separator, sample := bestSeparator(beginning)
	if isPartedBySpaces(beginning, sample) {
		return splitAtSpaces(text)
	}
	return splitAll(text, separator)
}

// cutSeparatorLine reads the line "sep=;", by which a file tells Excel its separator.
func cutSeparatorLine(text string) (separator rune, rest string, isNamed bool) {
	first, rest, _ := strings.Cut(text, "\n")
	named, isNamed := strings.CutPrefix(strings.ToLower(strings.TrimPrefix(first, `"`)), "sep=")
	letters := []rune(named)
	if !isNamed || len(letters) == 0 || strings.Trim(string(letters[1:]), `",;`) != "" {
		return 0, "", false
	}
	return letters[0], rest, true
}

func bestSeparator(text string) (best rune, sample []Row) {
	most := -1
	for _, separator := range []rune{'\t', ';', ',', '|'} {
		rows, _ := split(text, separator, Glance) // any fault comes up again when the whole is split
		merit := 0
		for _, row := range rows {
			if len(row.Cells) > 1 {
				merit += 1 + 2*len(pie.Filter(row.Cells, LooksNumeric))
			}
		}
		if merit > most {
			best, sample, most = separator, rows, merit
		}
	}
	return best, sample
}

func splitAll(text string, separator rune) ([]Row, error) {
	if strings.Count(text, string(separator)) > MaxCells {
		return nil, ErrTooManyCells
	}
	rows, err := split(text, separator, maxRows+1)
	if len(rows) > maxRows {
		return nil, errTooLong
	}
	return rows, err
}

func split(text string, separator rune, most int) (rows []Row, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.ReuseRecord = separator, -1, true, true
	reader.TrimLeadingSpace = separator != '\t' && separator != ' '
	for len(rows) < most {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return rows, fmt.Errorf("this is not CSV (%w). Save it again as CSV.", err)
		}
		number, _ := reader.FieldPos(0)
		if separator == '|' {
			dropEmphasis(cells)
		}
		cells = tidy(cells)
		switch {
		case len(cells) > maxColumns:
			return rows, errTooWide
		case len(cells) == 0 || isRuledLine(cells):
		case swallowsRows(cells[len(cells)-1], separator):
			return rows, fmt.Errorf("row %d opens a quote that takes in the rows below it. Close or remove the quote.", number)
		default:
			rows = append(rows, Row{number, slices.Clone(cells)})
		}
	}
	return rows, nil
}

// dropEmphasis takes the stars off Markdown's **Total**.
func dropEmphasis(cells []string) {
	for i, cell := range cells {
		cell = strings.TrimSpace(cell)
		if strings.HasPrefix(cell, "*") && strings.HasSuffix(cell, "*") {
			cells[i] = strings.Trim(cell, "*")
		}
	}
}

// isRuledLine knows what is drawn in and around a table: |---|:-:|, +====+, ├──┼──┤ and the ``` of a chat.
func isRuledLine(cells []string) bool {
	isDrawing := func(r rune) bool { return strings.ContainsRune("-=_+:|~ ", r) || r >= '─' && r <= '╿' }
	isWriting := func(cell string) bool { return strings.TrimFunc(cell, isDrawing) != "" }
	return strings.HasPrefix(cells[0], "```") || !slices.ContainsFunc(cells, isWriting)
}

// swallowsRows reports whether a cell runs on over lines that look like rounds.
func swallowsRows(cell string, separator rune) bool {
	_, rest, runsOn := strings.Cut(cell, "\n")
	next, _, _ := strings.Cut(rest, "\n")
	return runsOn && len(pie.Filter(strings.SplitN(next, string(separator), maxColumns), LooksNumeric)) >= 2
}
