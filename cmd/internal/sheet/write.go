package sheet

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
	"unicode"

	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring"
)

// Write returns a session's score sheet as CSV, which [Read] reads back with the same names and totals.
func Write(session *scoring.Session) ([]byte, error) {
	header, totals := []string{"Round"}, []string{"Total"}
	for _, p := range session.Standings().Players {
		header, totals = append(header, asText(p.Name)), append(totals, strconv.Itoa(p.Total))
	}
	records := [][]string{append(header, "Notes")}
	for _, row := range session.Rows() {
		records = append(records, recordsOf(row)...)
	}
	var text bytes.Buffer
	err := csv.NewWriter(&text).WriteAll(append(records, append(totals, "")))
	return text.Bytes(), err
}

// recordsOf returns one record, unless a multiplier has taken a score past what a cell may hold.
func recordsOf(row scoring.Row) (records [][]string) {
	for more := true; more; {
		record := []string{row.Label}
		more = false
		for i, cell := range row.Cells {
			part := min(max(cell.Points, -maxPoints), maxPoints)
			if record = append(record, ""); cell.Scored {
				record[i+1] = strconv.Itoa(part)
			}
			row.Cells[i] = scoring.Cell{Scored: cell.Points != part, Points: cell.Points - part}
			more = more || cell.Points != part
		}
		records = append(records, append(record, printable(row.Note)))
	}
	return records
}

// textMark tells a spreadsheet that a cell is text.
const textMark = "'"

// asText marks a name that a spreadsheet would run as a formula, or that Read would not take for a name.
func asText(name string) string {
	if needsMark(name) {
		return textMark + name
	}
	return name
}

func needsMark(name string) bool {
	return strings.IndexAny(card.Fold(name), "=+-@") == 0 || isNoName(name) || looksNumeric(name) ||
		strings.HasPrefix(name, textMark) && needsMark(name[1:])
}

// unmark undoes asText, and leaves alone a name like 't Hart.
func unmark(heading string) string {
	if name, marked := strings.CutPrefix(heading, textMark); marked && len(name) < 2000 && needsMark(name) {
		return name
	}
	return heading
}

// printable keeps a note text. It begins with a word of ours, but a spreadsheet that splits at semicolons would begin cells inside it.
func printable(note string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ';':
			return ','
		case unicode.IsControl(r):
			return unicode.ReplacementChar
		}
		return r
	}, note)
}
