package sheet

import (
	"strconv"
	"strings"

	"github.com/example/rummy/scoring"
)

// Write returns a session's score sheet as CSV, which [Read] reads back with the same names and totals.
func Write(session *scoring.Session) []byte {
	header, totals := []string{"Round"}, []string{"Total"}
	for _, p := range session.Standings().Players {
		header, totals = append(header, asName(p.Name)), append(totals, strconv.Itoa(p.Total))
	}
	records := [][]string{append(header, "Notes")}
	for _, row := range session.Rows() {
		records = append(records, recordsOf(row)...)
	}
	return CSV(append(records, append(totals, "")))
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
		records = append(records, append(record, row.Note))
	}
	return records
}

// asName marks a name that Read would not take for one.
func asName(name string) string {
	if needsMark(name) {
		return textMark + name
	}
	return name
}

func needsMark(name string) bool {
	name = strings.TrimLeft(name, textMark)
	return !isFormula(name) && (isNoName(name) || looksNumeric(name))
}

// unmark undoes asName and the guard on formulas, and leaves alone a name like 't Hart.
func unmark(heading string) string {
	if needsMark(heading) {
		heading = strings.TrimPrefix(heading, textMark)
	}
	return unguard(heading)
}
