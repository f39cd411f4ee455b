package scoring

import (
	"cmp"
	"slices"

	"github.com/example/rummy/houserules"
)

// Tally sums up a season from one game at a time, in any order. It keeps no session, so years of them need little memory.
type Tally struct {
	counts func(moment) bool // nil if every day does
	parts  []part
	signs  signs
}

// NewTally begins a season from one day until another, both included. An empty day is an open end.
func NewTally(from, until Day) *Tally {
	if from == "" && until == "" {
		return &Tally{}
	}
	return &Tally{counts: func(m moment) bool {
		day := m.day()
		return day >= from && (until == "" || day <= until)
	}}
}

// Add takes in one game, given as all the copies that there are of it.
// It returns the copy that counts, or nil if none of that falls in the season.
func (t *Tally) Add(copies ...*Session) *Session {
	if len(copies) == 0 {
		return nil
	}
	s := changedLast(copies)
	p, exists := s.partIn(func(m moment) bool { return t.counts == nil || t.counts(m) })
	if !exists {
		return nil
	}
	t.parts = append(t.parts, p)
	if t.signs == nil {
		t.signs = signs{}
	}
	if p.IsUnpaid || slices.ContainsFunc(p.showings, func(s showing) bool { return s.money != 0 }) {
		t.signs.note(s.Rules())
	}
	return s
}

// sumUp adds sessions that the caller holds anyway, and lets the season's games name them.
func (t *Tally) sumUp(sessions []*Session) Season {
	for _, s := range oneOfEach(sessions) {
		if t.Add(s) != nil {
			t.parts[len(t.parts)-1].Session = s
		}
	}
	return t.Season()
}

// Season returns what the games so far come to.
func (t *Tally) Season() (season Season) {
	records := openRecords(t.parts)
	parts := slices.SortedStableFunc(slices.Values(t.parts), func(a, b part) int {
		return cmp.Or(cmp.Compare(a.Day, b.Day), a.started.Compare(b.started))
	})
	for _, p := range parts {
		p.Winners = records.add(p)
		season.Games = append(season.Games, p.Outing)
	}
	records.rate(parts)
	season.Players, season.Extremes, season.cash = records.table(), records.extremesOf(parts), t.signs.only()
	names, money := make([]string, len(season.Players)), make([]houserules.Money, len(season.Players))
	for i, r := range season.Players {
		names[i], money[i] = r.Name, r.Unpaid
	}
	season.Payments = settleUp(names, money)
	return season
}
