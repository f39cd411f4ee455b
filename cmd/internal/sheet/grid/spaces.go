package grid

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"
	"github.com/rivo/uniseg"
)

// This file splits a table that was typed with spaces, as in a note or a chat.

// A word is a cell, and where it stands in its line.
type word struct {
	text     string
	from, to int
}

type typedLine struct {
	number int
	words  []word
}

func (l typedLine) row() Row {
	return Row{l.number, pie.Map(l.words, func(w word) string { return w.text })}
}

// isPartedBySpaces reports whether spaces make a better table of the text than its best separator does.
// Under "Ann Bob", the comma in "1,200 25" is no separator, since it does not part the names.
func isPartedBySpaces(text string, separated []Row) bool {
	isParted := func(row Row) bool { return len(row.Cells) > 1 && row.HasNumber() }
	first := slices.IndexFunc(separated, isParted)
	hasNames := first > 0 && slices.ContainsFunc(separated[:first], func(row Row) bool { return len(row.Cells) > 1 })
	if hasNames {
		return false
	}
	spaced := len(pie.Filter(typedLines(text, betweenSpaces(), Glance), func(l typedLine) bool { return isParted(l.row()) }))
	wholeCells := len(pie.Filter(separated, func(row Row) bool { return isParted(row) && !strings.Contains(strings.Join(row.Cells, ""), " ") }))
	return spaced > wholeCells && (first != 0 || spaced > len(pie.Filter(separated, isParted)))
}

// piece matches text with no spaces outside quotes. Where wide gaps part the columns, a cell may be several pieces.
const piece = `(?:"[^"]*"|[^\s\pZ])+`

var (
	betweenSpaces   = pattern(piece)
	betweenWideGaps = pattern(piece + `(?:[\s\pZ]` + piece + `)*`)
	inQuotes        = pattern(`^"([^"]*)"$`)
)

func splitAtSpaces(text string) ([]Row, error) {
	pieces := 0
	for range strings.FieldsSeq(text) {
		pieces++
	}
	if pieces > MaxCells {
		return nil, ErrTooManyCells
	}
	lines := typedLines(text, betweenWideGaps(), maxRows+1)
	if !areWideGapsEnough(lines) {
		lines = typedLines(text, betweenSpaces(), maxRows+1)
	}
	return lineUp(lines)
}

// areWideGapsEnough reports whether two spaces or more part every cell, so that "Mary Ann" and "7 March" can stay whole.
func areWideGapsEnough(lines []typedLine) bool {
	first := slices.IndexFunc(lines, hasScores)
	if first < 0 || first > 0 && len(lines[first-1].words) < len(lines[first].words)-1 || len(lines[max(first-1, 0)].words) < 2 {
		return false
	}
	return !slices.ContainsFunc(lines[first:], func(l typedLine) bool {
		return slices.ContainsFunc(l.words, func(w word) bool {
			parts := strings.Fields(w.text)
			return len(parts) > 1 && len(pie.Filter(parts, LooksNumeric)) == len(parts)
		})
	})
}

// hasScores tells a row of the table from a title such as "Rummy night 2024".
func hasScores(l typedLine) bool {
	numbers := len(pie.Filter(l.row().Cells, LooksNumeric))
	return numbers > 0 && 2*numbers >= len(l.words)-1 && len(l.words) > 1
}

// typedLines finds the cells in the first so many lines that have any.
func typedLines(text string, cell *regexp.Regexp, most int) (lines []typedLine) {
	number := 0
	for line := range strings.Lines(text) {
		number++
		l := typedLine{number, splitLine(line, cell)}
		if len(l.words) > 0 && !isRuledLine(l.row().Cells) {
			lines = append(lines, l)
		}
		if len(lines) == most {
			break
		}
	}
	return lines
}

func splitLine(line string, cell *regexp.Regexp) (words []word) {
	read, width := 0, 0
	for _, span := range cell.FindAllStringIndex(line, -1) {
		width += uniseg.StringWidth(strings.ReplaceAll(line[read:span[1]], "\t", " "))
		read = span[1]
		if text := strings.TrimFunc(line[span[0]:span[1]], IsBlank); text != "" {
			words = append(words, word{inQuotes().ReplaceAllString(text, "$1"), width - uniseg.StringWidth(text), width})
		}
	}
	return words
}

// lineUp puts each cell in its column. Spaces cannot show an empty cell, so a short row must stand under its headings.
// A row may begin with a label that has no heading, such as "Total" or "3.", and so column 0 is kept for those.
func lineUp(lines []typedLine) (rows []Row, err error) {
	top := findTop(lines)
	for i, l := range lines {
		row, headings := l.row(), lines[top].words
		switch extra := len(row.Cells) - len(headings); {
		case i < top || !row.HasNumber() && extra != 0:
			row.Cells = []string{strings.Join(row.Cells, " ")}
		case extra == 0:
			row.Cells = slices.Insert(row.Cells, 0, "")
		case extra == 1 && isLabel(row.Cells[0], i-top):
		default:
			row.Cells = underHeadings(l.words, headings)
		}
		if row.Cells == nil {
			return nil, fmt.Errorf("row %d does not line up with the %d columns of row %d. "+
				"Type - for a player who was away, or part the columns with | or commas.", l.number, len(headings), lines[top].number)
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// findTop returns the line of headings, or with none the first line of scores.
func findTop(lines []typedLine) int {
	for i, l := range lines {
		switch {
		case len(l.words) > 1 && !l.row().HasNumber() && i+1 < len(lines) && lines[i+1].row().HasNumber():
			return i
		case len(l.words) > 1 && len(pie.Filter(l.row().Cells, LooksNumeric)) == len(l.words):
			return i
		}
	}
	return 0
}

// isLabel reports whether a cell is a word, or the number of the round.
func isLabel(cell string, round int) bool { return !LooksNumeric(cell) || cell == fmt.Sprint(round) }

// underHeadings puts each word in the column whose heading it stands under. It returns nil if the spacing does not show that.
func underHeadings(words, headings []word) []string {
	isPadded := words[0].from > 0 || headings[len(headings)-1].from > headings[max(len(headings)-2, 0)].to+1
	if !isPadded {
		return nil
	}
	cells := make([]string, 1+len(headings))
	for _, w := range words {
		isAbove := func(heading word) bool { return heading.from < w.to && w.from < heading.to }
		column := 1 + slices.IndexFunc(headings, isAbove)
		if len(pie.Filter(headings, isAbove)) != 1 || cells[column] != "" {
			return nil
		}
		cells[column] = w.text
	}
	return tidy(cells)
}
