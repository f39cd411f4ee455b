package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/example/rummy/scoring"
)

// Write returns a session's score sheet as CSV, which [Read] reads back with the same names and totals.
// It has a column for each side. Where several games are scored side by side, a cell is what was added over them all.
func Write(session *scoring.Session) []byte {
	header, totals := []string{"Round"}, []string{"Total"}
	for _, side := range session.Standings().Sides {
		header, totals = append(header, asName(headingOf(side))), append(totals, strconv.Itoa(side.Total))
	}
	records := [][]string{append(header, "Notes")}
	for _, row := range session.Rows() {
		records = append(records, recordsOf(row)...)
	}
	return CSV(append(records, append(totals, "")))
}

// headingOf cuts short the partners' names, if together they are more than one player's may be.
func headingOf(side scoring.Side) string {
	const longestName, and = scoring.MaxNameLength, " & "
	if len(side.Players) == 1 || utf8.RuneCountInString(side.Name) <= longestName {
		return side.Name
	}
	var names []string
	for _, name := range side.Players {
		names = append(names, fmt.Sprintf("%.*s", (longestName+len(and))/len(side.Players)-len(and), name))
	}
	return strings.Join(names, and)
}

// recordsOf returns one record, unless a multiplier has taken a score past what a cell may hold.
func recordsOf(row scoring.Row) (records [][]string) {
	left := slices.Clone(row.Sides)
	isLeft := func(cell scoring.Cell) bool { return cell.Scored }
	for len(records) == 0 || slices.ContainsFunc(left, isLeft) {
		cells := make([]string, len(left))
		for i, cell := range left {
			part := min(max(cell.Points, -scoring.MaxPoints), scoring.MaxPoints)
			if cell.Scored {
				cells[i] = strconv.Itoa(part)
			}
			left[i] = scoring.Cell{Scored: cell.Points != part, Points: cell.Points - part}
		}
		records = append(records, slices.Concat([]string{row.Label}, cells, []string{row.Note}))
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
	return !isFormula(name) && (roleOf(name) != plainName || !isText(name) || isLowerIdentifier(name))
}

// unmark undoes asName and the guard on formulas, and leaves alone a name like 't Hart.
func unmark(heading string) string {
	if needsMark(heading) {
		heading = strings.TrimPrefix(heading, textMark)
	}
	return changeFormulas(heading, func(formula string) string { return strings.TrimPrefix(formula, textMark) })
}
