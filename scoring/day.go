package scoring

import (
	"cmp"
	"time"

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

// dayOf returns a round's date, or else the day on which it was entered.
func dayOf(r *board.Scored) Day {
	if r.Latest.Date != "" {
		return Day(r.Latest.Date)
	}
	return DayOf(r.Time)
}

// day returns the day that a game belongs to: its last round's date if that has one, and otherwise the day on which it ended.
// For a game that is not over, it is that of its last round, or of its start.
func (s *Session) day() Day {
	rounds, result := s.board.Rounds, s.board.Result
	switch {
	case len(rounds) > 0 && (result == nil || rounds[len(rounds)-1].Latest.Date != ""):
		return dayOf(rounds[len(rounds)-1])
	case result != nil:
		return DayOf(result.By.Time)
	}
	return cmp.Or(Day(s.first().Start.Date), DayOf(s.first().Time))
}

// Days returns the first and the last day on which the game, or any of its rounds, counts.
func (s *Session) Days() (first, last Day) {
	first, last = s.day(), s.day()
	for _, r := range s.board.Rounds {
		day := dayOf(r)
		first, last = min(first, day), max(last, day)
	}
	return first, last
}
