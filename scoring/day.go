package scoring

import (
	"slices"
	"time"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/scoring/internal/board"
)

// Day is a calendar day, written as 2026-05-01, so that an earlier one is less. The empty one is no day.
type Day string

const dayBegins = 5 // o'clock

// DayOf returns the day that a time belongs to, in the local zone. A day begins at 05:00, so that an evening is not cut at midnight.
func DayOf(t time.Time) Day {
	t = t.Local()
	if t.Hour() < dayBegins {
		t = time.Date(t.Year(), t.Month(), t.Day()-1, 12, 0, 0, 0, time.UTC)
	}
	return Day(t.Format(time.DateOnly))
}

// A moment is when a round or a game counts.
type moment struct {
	date      Day // if it was given one
	entered   time.Time
	isUnknown bool // it is from a sheet with no dates, so it was not played when it was entered
}

func (m moment) day() Day {
	if m.date != "" {
		return m.date
	}
	return DayOf(m.entered)
}

func (s *Session) momentOf(r *board.Scored) moment {
	date := Day(r.Latest.Date)
	return moment{date, r.Time, date == "" && s.board.FromSheet && !r.Round.Dead && r.Round.IsFromSheet()}
}

// moment is a game's own: its last round's date if that has one, and otherwise when it ended.
// For a game that is not over, it is that of its last round, or of its start.
func (s *Session) moment() moment {
	rounds, result := s.board.Rounds, s.board.Result
	m := moment{entered: s.first().Time}
	switch {
	case len(rounds) > 0:
		m = s.momentOf(rounds[len(rounds)-1])
	case result == nil:
		m.date = Day(s.first().Start.Date)
	}
	if result != nil {
		m.entered = result.By.Time
	}
	return m
}

// Days returns the first and the last day on which the game, or any of its rounds, counts.
func (s *Session) Days() (first, last Day) {
	days := pie.Map(s.moments(), moment.day)
	return slices.Min(days), slices.Max(days)
}

// LastPlayed returns what the last of [Session.Days] is worked out from, in any time zone: the latest date that was
// given, and the latest time at which something with no date was entered. Either may be empty.
func (s *Session) LastPlayed() (date Day, entered time.Time) {
	for _, m := range s.moments() {
		date = max(date, m.date)
		if m.date == "" && m.entered.After(entered) {
			entered = m.entered
		}
	}
	return date, entered
}

// moments are the game's own, and then those of its rounds.
func (s *Session) moments() []moment {
	return append([]moment{s.moment()}, pie.Map(s.board.Rounds, s.momentOf)...)
}
