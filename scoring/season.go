package scoring

import (
	"slices"
	"time"

	"github.com/example/rummy/houserules"
)

// Season is what many sessions come to over some days. A name is one player in every session, in any letter case.
// Of the copies of one game, which an import can leave, only the one that was changed last counts.
type Season struct {
	Players  []PlayerRecord // by games won, and then by name
	Payments []Payment      // that would settle all their money, but for what is marked as paid
	Games    []Outing       // the oldest first
	Extremes []Extremes     // of each game, the most played first

	cash func(houserules.Money) string
}

// Outing is one session's part in a season.
type Outing struct {
	Session   *Session // nil in the season of a [Tally], which keeps none
	Day       Day      // the last of the season's on which it counts
	LastRound int      // the number of its last round in the season, or 0
	Winners   []string // as the season spells them; none, unless it was won in the season
	FirstDay  Day      // on which the game, or any of its rounds, counts, in the season or before it
	ID        string   // as in [About]
	IsUnpaid  bool     // something is owed for it in the season
}

// SeasonOf sums up the sessions from one day until another, both included. An empty day is an open end.
func SeasonOf(sessions []*Session, from, until Day) Season {
	return NewTally(from, until).sumUp(sessions)
}

// EveningOf sums up what was played on one day. That is no game with nothing in it, and no undated row of a sheet.
func EveningOf(sessions []*Session, day Day) Season {
	played := slices.DeleteFunc(oneOfEach(sessions), func(s *Session) bool { return len(s.board.Rounds) == 0 && !s.isWon() })
	tally := Tally{counts: func(m moment) bool { return !m.isUnknown && m.day() == day }}
	return tally.sumUp(played)
}

// LastEvening returns the last day for which [EveningOf] has a game, or none.
func LastEvening(sessions []*Session) (last Day) { return LastEveningUntil(sessions, "") }

// LastEveningUntil is [LastEvening] with no day later than the one given. An empty one is no limit.
func LastEveningUntil(sessions []*Session, until Day) (last Day) {
	note := func(m moment) {
		if day := m.day(); !m.isUnknown && (until == "" || day <= until) {
			last = max(last, day)
		}
	}
	for _, s := range oneOfEach(sessions) {
		for _, r := range s.board.Rounds {
			note(s.momentOf(r))
		}
		if s.isWon() {
			note(s.moment())
		}
	}
	return last
}

// Stats returns the players and the payments of a season that begins at a time, and not on a day.
func Stats(sessions []*Session, since time.Time) ([]PlayerRecord, []Payment) {
	firstDay := DayOf(since)
	tally := Tally{counts: func(m moment) bool {
		if m.date != "" {
			return m.date >= firstDay
		}
		return !m.entered.Before(since)
	}}
	season := tally.sumUp(sessions)
	return season.Players, season.Payments
}

// Cash writes an amount with the currency sign of the games that were played for money. If they have two, it has none.
func (s Season) Cash(amount houserules.Money) string {
	if s.cash == nil {
		return amount.String()
	}
	return s.cash(amount)
}

func (s *Session) isWon() bool { return s.board.Result != nil && len(s.board.Result.Winners) > 0 }
