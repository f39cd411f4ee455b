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
func readText(text string) (Grid, error) {
	for line := range strings.Lines(text) {
		if len(line) > maxRowSize {
			return Grid{}, errors.New("a row is past the limit of 64 KiB. Check that this is a CSV file.")
		}
	}
	if separator, rest, isNamed := cutSeparatorLine(text); isNamed {
		return splitAll("\n"+rest, separator)
	}
	text = strings.NewReplacer("│", "|", "┃", "|", "║", "|").Replace(text)
	beginning := text[:min(len(text), 256<<10)]
	separator, sample := bestSeparator(beginning)
	if isPartedBySpaces(beginning, sample) {
		rows, err := splitAtSpaces(text)
		return Grid{Rows: rows}, err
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

// In a file of semicolons a comma is usually the decimal sign, so 12,500 may be twelve and a half.
var commaInThrees = pattern(`^\D{0,3}[1-9]\d{0,2},\d{3}\D?$`)

func splitAll(text string, separator rune) (Grid, error) {
	if strings.Count(text, string(separator)) > MaxCells {
		return Grid{}, ErrTooManyCells
	}
	rows, err := split(text, separator, maxRows+1)
	g := Grid{Rows: rows}
	if row, cell := g.find(func(cell string) bool { return separator == ';' && commaInThrees().MatchString(cell) }); cell != "" {
		g.warn("Row %d has %s, which was read as thousands, like any other such cell. If the comma is a decimal sign, mend it.", row, cell)
	}
	if row, cell := g.find(func(cell string) bool { return runsOverScores(cell, separator) }); cell != "" {
		g.warn("Row %d has a note in quotes that goes on over a line of numbers. If that line is a round, remove the quotes.", row)
	}
	return g, err
}

// find returns the first cell that fits, and its row's number.
func (g *Grid) find(fits func(cell string) bool) (row int, cell string) {
	for _, row := range g.Rows {
		if at := slices.IndexFunc(row.Cells, fits); at >= 0 {
			return row.Number, row.Cells[at]
		}
	}
	return 0, ""
}

func (g *Grid) warn(format string, args ...any) {
	g.Warnings = append(g.Warnings, fmt.Sprintf(format, args...))
}

func split(text string, separator rune, most int) (rows []Row, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.ReuseRecord = separator, -1, true, true
	reader.TrimLeadingSpace = separator != '\t' && separator != ' '
	for len(rows) < most {
		start := reader.InputOffset()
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
		case len(cells) == 0 || isRuledLine(cells):
		case runsOverScores(cells[len(cells)-1], separator) && !closesItsQuote(text[start:reader.InputOffset()], separator):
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

// runsOverScores reports whether a cell runs on over lines that look like rounds.
func runsOverScores(cell string, separator rune) bool {
	_, rest, runsOn := strings.Cut(cell, "\n")
	next, _, _ := strings.Cut(rest, "\n")
	return runsOn && len(pie.Filter(strings.SplitN(next, string(separator), maxColumns), LooksNumeric)) >= 2
}

// closesItsQuote reports whether a row, as it was written, is CSV by the strict rules.
func closesItsQuote(row string, separator rune) bool {
	strict := csv.NewReader(strings.NewReader(row))
	strict.Comma, strict.TrimLeadingSpace = separator, true
	_, err := strict.Read()
	return err == nil
}
