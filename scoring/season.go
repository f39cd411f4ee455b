package scoring

import (
	"cmp"
	"slices"
	"time"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/board"
)

// Season is what many sessions come to over some days. A name is one player in every session, in any letter case.
// Of the copies of one game, which an import can leave, only the one that was changed last counts.
type Season struct {
	Players  []PlayerRecord // by games won, and then by name
	Payments []Payment      // that would settle all their money
	Games    []Outing       // the oldest first
	Extremes []Extremes     // of each game, the most played first

	cash func(houserules.Money) string
}

// Outing is one session's part in a season.
type Outing struct {
	Session   *Session
	Day       Day      // the last of the season's on which it counts
	LastRound int      // the number of its last round in the season, or 0
	Winners   []string // as the season spells them; none, unless it was won in the season
}

// SeasonOf sums up the sessions from one day until another, both included. An empty day is an open end.
func SeasonOf(sessions []*Session, from, until Day) Season {
	if from == "" && until == "" {
		return sumUp(sessions, func(moment) bool { return true })
	}
	return sumUp(sessions, func(m moment) bool {
		day := m.day()
		return day >= from && (until == "" || day <= until)
	})
}

// EveningOf sums up what was played on one day. That is no game with nothing in it, and no undated row of a sheet.
func EveningOf(sessions []*Session, day Day) Season {
	played := slices.DeleteFunc(oneOfEach(sessions), func(s *Session) bool { return len(s.board.Rounds) == 0 && !s.isWon() })
	return sumUp(played, func(m moment) bool { return !m.isUnknown && m.day() == day })
}

// LastEvening returns the last day for which [EveningOf] has a game, or none.
func LastEvening(sessions []*Session) (last Day) {
	note := func(m moment) {
		if !m.isUnknown {
			last = max(last, m.day())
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
	season := sumUp(sessions, func(m moment) bool {
		if m.date != "" {
			return m.date >= firstDay
		}
		return !m.entered.Before(since)
	})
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

// A part is as much of a session as falls in a season.
type part struct {
	Outing
	rounds  []*board.Scored
	hasGame bool // the game itself belongs to the season, and not only some of its rounds
}

func (s *Session) partIn(counts func(moment) bool) (p part, exists bool) {
	p.Session, p.hasGame = s, counts(s.moment())
	for _, r := range s.board.Rounds {
		if counts(s.momentOf(r)) {
			p.rounds, p.LastRound = append(p.rounds, r), r.Number
		}
	}
	if p.hasGame {
		p.Day = s.moment().day()
		return p, true
	}
	for _, r := range p.rounds {
		p.Day = max(p.Day, s.momentOf(r).day())
	}
	return p, p.rounds != nil
}

func sumUp(sessions []*Session, counts func(moment) bool) (season Season) {
	var parts []part
	book := newRecordBook()
	for _, s := range oneOfEach(sessions) {
		if p, exists := s.partIn(counts); exists {
			parts = append(parts, p)
			book.enrol(p)
		}
	}
	slices.SortStableFunc(parts, func(a, b part) int {
		return cmp.Or(cmp.Compare(a.Day, b.Day), a.Session.first().Time.Compare(b.Session.first().Time))
	})
	for _, p := range parts {
		p.Winners = book.add(p)
		season.Games = append(season.Games, p.Outing)
	}
	season.Players, season.Extremes, season.cash = book.table(), book.extremesOf(parts), cashOf(season.Games)
	names, money := make([]string, len(season.Players)), make([]houserules.Money, len(season.Players))
	for i, r := range season.Players {
		names[i], money[i] = r.Name, r.Money
	}
	season.Payments = settleUp(names, money)
	return season
}
