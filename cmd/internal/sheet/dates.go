package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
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

// findDates returns the column that is headed as dates, or else one that is mostly dates, or nil.
func (t *table) findDates(taken []column) *column {
	free := t.where(func(c column) bool {
		return !c.isEmpty() && (c.role == dateColumn || !c.isAmong(taken))
	})
	for _, fits := range []func(column) bool{
		func(c column) bool { return c.role == dateColumn && t.datesIn(c) > 0 },
		func(c column) bool { return 2*t.datesIn(c) > min(c.texts+c.numbers, grid.Glance) && !t.holdsNotes(c) },
		func(c column) bool { return c.role == dateColumn && !strings.EqualFold(c.heading, "day") }, // which may be 1, 2, 3, or Friday
	} {
		if at := slices.IndexFunc(free, fits); at >= 0 {
			return &free[at]
		}
	}
	return nil
}

func (t *table) holdsNotes(c column) bool {
	return allIn(words(c.heading), " note notes comment comments version ")
}

// datesIn counts the dates among the first cells of a column.
func (t *table) datesIn(c column) (dates int) {
	seen := 0
	for _, row := range t.rows {
		if cell := row.Cell(c.at); cell != "" && seen < grid.Glance {
			seen++
			if readDate(c, cell).IsDate() {
				dates++
			}
		}
	}
	return dates
}

// dateIn reads a cell in the column of dates. It remembers each, since many rows have the same.
func (r *reader) dateIn(cell string) grid.Date {
	if _, isRead := r.datesRead[cell]; !isRead {
		r.datesRead[cell] = readDate(*r.dates, cell)
	}
	return r.datesRead[cell]
}

// readDate takes a bare number for a date only under a heading that says so.
func readDate(c column, cell string) grid.Date {
	if c.role == dateColumn {
		return cmp.Or(grid.ReadDate(cell), grid.ReadSerial(cell))
	}
	if grid.LooksNumeric(cell) {
		return grid.Date{}
	}
	return grid.ReadDate(cell)
}

// dateRounds leaves undated, with a warning, whatever it would have to guess.
func (r *reader) dateRounds() {
	if r.dates == nil {
		return
	}
	order, shownBy := r.dateOrder()
	var unreadable, ambiguous []round
	for i, round := range r.rounds {
		date := r.dateIn(round.date)
		switch {
		case round.date == "":
		case order == DayFirst && date.DayFirst != "":
			r.rounds[i].day = scoring.Day(date.DayFirst)
		case order == MonthFirst && date.MonthFirst != "":
			r.rounds[i].day = scoring.Day(date.MonthFirst)
		case order != "" || !date.IsDate():
			unreadable = append(unreadable, round)
		case date.DayFirst != "" && date.MonthFirst != "" && date.DayFirst != date.MonthFirst:
			ambiguous = append(ambiguous, round)
		default:
			r.rounds[i].day = scoring.Day(cmp.Or(date.DayFirst, date.MonthFirst))
		}
	}
	r.reportDates(order, shownBy)
	r.warnOfDates(unreadable, ambiguous, order)
}

// dateOrder returns the order that was given, or that a date such as 23/4/20 shows. It returns none if two dates disagree.
func (r *reader) dateOrder() (order DateOrder, shownBy string) {
	if r.Options.Dates != "" {
		return r.Options.Dates, ""
	}
	dayFirst := slices.IndexFunc(r.rounds, func(round round) bool { return r.dateIn(round.date).IsDate() && r.dateIn(round.date).MonthFirst == "" })
	monthFirst := slices.IndexFunc(r.rounds, func(round round) bool { return r.dateIn(round.date).IsDate() && r.dateIn(round.date).DayFirst == "" })
	switch {
	case dayFirst >= 0 && monthFirst >= 0:
		day, month := r.rounds[dayFirst], r.rounds[monthFirst]
		r.Warn("Row %d, %q, has the day first, and row %d, %q, the month.", day.dateRow, day.date, month.dateRow, month.date)
	case dayFirst >= 0:
		return DayFirst, r.rounds[dayFirst].date
	case monthFirst >= 0:
		return MonthFirst, r.rounds[monthFirst].date
	}
	return "", ""
}

func (r *reader) reportDates(order DateOrder, shownBy string) {
	days := pie.Filter(pie.Map(r.rounds, func(round round) string { return string(round.day) }), isFilled)
	first, last := pie.Min(days), pie.Max(days)
	r.Dates = strings.Join(slices.Compact([]string{first, last}), " to ")
	if shownBy != "" {
		r.Dates += fmt.Sprintf(", %s as in %s", strings.ReplaceAll(string(order), "-", " "), shownBy)
	}
	if r.Options.Today != "" && scoring.Day(last) > r.Options.Today {
		r.Warn("This sheet has the date %s, which is in the future. Check it.", last)
	}
}

func (r *reader) warnOfDates(unreadable, ambiguous []round, order DateOrder) {
	undated := func(rounds []round) string {
		return english.Plural(len(rounds), "round is", "rounds are") + " left undated"
	}
	if len(unreadable) > 0 {
		first, fault := unreadable[0], "is no date"
		if r.dateIn(first.date).IsDate() {
			fault = "is not " + string(order)
		}
		r.Warn("Row %d, %s: %.30q %s. Write it like 2021-04-23. %s.", first.dateRow, r.dates.place(), first.date, fault, undated(unreadable))
	}
	if len(ambiguous) > 0 {
		r.Suggest("%q in row %d could have the day or the month first, so %s. "+
			"To say which, import it with --dates day-first or --dates month-first.",
			ambiguous[0].date, ambiguous[0].dateRow, undated(ambiguous))
	}
}
