package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/sheet/grid"
	"github.com/example/rummy/scoring"
)

// This file gives the rounds their days.

// DateOrder says how to read 3/4/21, where the sheet does not show it.
type DateOrder string

// The orders.
const (
	DayFirst   DateOrder = "day-first"
	MonthFirst DateOrder = "month-first"
)

// A dateCell is a cell in the column of dates, which may hold no date.
type dateCell struct {
	grid.Date
	text string
	row  int
}

// joinDateColumns writes the whole date under Day, in a table that has a column each for the year, the month and the day.
func (t *table) joinDateColumns() {
	var parts []column
	for _, heading := range []string{"year", "month", "day"} {
		parts = append(parts, t.where(func(c column) bool { return sameName(c.heading, heading) })...)
	}
	if len(parts) != 3 {
		return
	}
	day, written := parts[2], make([]string, 3)
	for i, row := range t.rows {
		for n, c := range parts {
			written[n] = cmp.Or(row.Cell(c.at), written[n])
		}
		if row.Cell(day.at) != "" {
			t.rows[i].Cells = slices.Clone(row.Cells)
			t.rows[i].Cells[day.at] = strings.Join(written, "-")
		}
	}
}

// findDates returns the column that is headed as dates, or else one that is mostly dates, or noColumn.
func (t *table) findDates(taken []column) column {
	isFree := func(c column) bool { return !c.isAmong(taken) && !c.saysOnly(" note notes comment comments version ") }
	return t.find(
		func(c column) bool { return c.role == dateColumn && t.datesIn(c) > 0 },
		func(c column) bool { return isFree(c) && 2*t.datesIn(c) > min(c.texts+c.numbers, grid.Glance) },
		func(c column) bool { return c.role == dateColumn && !c.isEmpty() && !sameName(c.heading, "day") }, // Day may be 1, 2, 3, or Friday
	)
}

// datesIn counts the dates among the first cells of a column.
func (t *table) datesIn(c column) int {
	written := pie.Filter(t.rows, func(row grid.Row) bool { return row.Cell(c.at) != "" })
	return count(pie.Top(written, grid.Glance), func(row grid.Row) bool { return c.date(row).IsDate() })
}

// date reads a row's cell as a date. A bare number, such as 43531, is one only under a heading that says so.
func (c column) date(row grid.Row) grid.Date {
	switch cell := row.Cell(c.at); {
	case c.role == dateColumn:
		return cmp.Or(grid.ReadDate(cell), grid.ReadSerial(cell))
	case !grid.LooksNumeric(cell):
		return grid.ReadDate(cell)
	}
	return grid.Date{}
}

// dateRounds gives each round its day, and notes the first and the last.
func (r *reader) dateRounds() {
	order, shownBy := r.dateOrder()
	var days []string
	for i, round := range r.rounds {
		if day := r.dayIn(round.date, order); day != "" {
			r.rounds[i].day, days = scoring.Day(day), append(days, day)
		}
	}
	first, last := pie.Min(days), pie.Max(days)
	r.Dates = strings.Join(slices.Compact([]string{first, last}), " to ")
	if shownBy != "" {
		r.Dates += fmt.Sprintf(", %s as in %s", strings.ReplaceAll(string(order), "-", " "), shownBy)
	}
	if r.Options.Today != "" && scoring.Day(last) > r.Options.Today {
		r.Warn("This sheet has the date %s, which is in the future. Check it.", last)
	}
}

// dayIn returns the day in a cell. Where it would have to guess, it warns and returns nothing.
func (r *reader) dayIn(date *dateCell, order DateOrder) string {
	switch {
	case date.text == "":
	case !date.IsDate():
		r.WarnOnce("Row %d, %s: %.30q is no date, so that row and any like it are left undated. Write it like 2021-04-23.",
			date.row, r.dates.place(), date.text)
	case order == DayFirst && date.DayFirst != "":
		return date.DayFirst
	case order == MonthFirst && date.MonthFirst != "":
		return date.MonthFirst
	case order != "":
		r.WarnOnce("Row %d, %s: %.30q is not %s, so that row and any like it are left undated.", date.row, r.dates.place(), date.text, order)
	case date.DayFirst == "" || date.MonthFirst == "" || date.DayFirst == date.MonthFirst:
		return cmp.Or(date.DayFirst, date.MonthFirst)
	default:
		r.WantsFlags = true
		r.WarnOnce("%q in row %d could have the day or the month first, so that row and any like it are left undated. "+
			"To say which, import it with --dates day-first or --dates month-first.", date.text, date.row)
	}
	return ""
}

// dateOrder returns the order that was given, or that a date such as 23/4/20 shows. It returns none if two dates disagree.
func (r *reader) dateOrder() (order DateOrder, shownBy string) {
	dayFirst := slices.IndexFunc(r.rounds, func(round round) bool { return round.date.IsDate() && round.date.MonthFirst == "" })
	monthFirst := slices.IndexFunc(r.rounds, func(round round) bool { return round.date.IsDate() && round.date.DayFirst == "" })
	switch {
	case r.Options.Dates != "" || (dayFirst >= 0) == (monthFirst >= 0):
		return r.Options.Dates, ""
	case dayFirst >= 0:
		return DayFirst, r.rounds[dayFirst].date.text
	}
	return MonthFirst, r.rounds[monthFirst].date.text
}
