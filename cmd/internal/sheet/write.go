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
		record := []string{row.Label}
		for _, cell := range row.Cells {
			if record = append(record, ""); cell.Scored {
				record[len(record)-1] = strconv.Itoa(cell.Points)
			}
		}
		records = append(records, append(record, printable(row.Note)))
	}
	var text bytes.Buffer
	err := csv.NewWriter(&text).WriteAll(append(records, append(totals, "")))
	return text.Bytes(), err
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
