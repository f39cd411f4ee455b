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

var (
	separatorLine = pattern(`^(?i)"?sep=(.)[",;]*\n`)         // by which a file tells Excel its separator
	commaInThrees = pattern(`^\D{0,3}[1-9]\d{0,2},\d{3}\D?$`) // among semicolons, 12,500 may be twelve and a half
)

// readText takes the separator that the file names, or else the one that makes the most numbers of it, or else spaces.
func readText(text string) (Grid, error) {
	for line := range strings.Lines(text) {
		if len(line) > maxRowSize {
			return Grid{}, errors.New("a row is past the limit of 64 KiB. Check that this is a CSV file.")
		}
	}
	if named := separatorLine().FindStringSubmatch(text); named != nil {
		return splitAll("\n"+text[len(named[0]):], []rune(named[1])[0])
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

func splitAll(text string, separator rune) (g Grid, err error) {
	if strings.Count(text, string(separator)) > MaxCells {
		return g, ErrTooManyCells
	}
	g.Rows, err = split(text, separator, maxRows+1)
	for _, row := range g.Rows {
		for _, cell := range row.Cells {
			if separator == ';' && commaInThrees().MatchString(cell) {
				g.WarnOnce("Row %d has %s, which was read as thousands, like any other such cell. If the comma is a decimal sign, mend it.", row.Number, cell)
			}
			if runsOverScores(cell, separator) {
				g.WarnOnce("Row %d has a note in quotes that goes on over a line of numbers. If that line is a round, remove the quotes.", row.Number)
			}
		}
	}
	return g, err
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
		for i, cell := range cells {
			if cell = strings.TrimSpace(cell); separator == '|' && strings.HasPrefix(cell, "*") && strings.HasSuffix(cell, "*") {
				cells[i] = strings.Trim(cell, "*") // Markdown's **Total**
			}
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

// isRuledLine is true of what is drawn in and around a table: |---|:-:|, +====+, ├──┼──┤ and the ``` of a chat.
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
