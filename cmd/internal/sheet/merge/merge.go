// Package merge brings a sheet's games into the score file, so that nothing is counted twice.
package merge

import (
	"fmt"
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/sheet"
	"github.com/example/rummy/scoring"
)

// Merger brings one sheet in.
type Merger struct {
	*sheet.Reading
	Stamp func() scoring.Stamp
	Typed string // the origin of a rule that was given with the command
	Done  func() // called after each game

	store *ledger.Intake
}

// Result is what became of a sheet's games. It keeps only the last of their sessions, since there may be years of them.
type Result struct {
	Each []Merged
	Last saved.Session
}

// Merged is what became of one game.
type Merged struct {
	Session int
	Outcome saved.Outcome
	Winners []string
}

// Into stores what is new of each game. It may add to the reading's warnings.
func (m *Merger) Into(store *ledger.Intake) (result Result, err error) {
	m.store = store
	sessions, err := m.earlierSessions()
	if err != nil {
		return result, err
	}
	all := pairs(m.Games, sessions)
	known := partners(len(m.Games), all)
	beside, err := m.checkFlags(sessions, all, known)
	if err != nil {
		return result, m.InFile(err)
	}
	m.warnOfOldCopies(sessions, slices.Concat(known, beside))
	m.warnOfNewDates(known)
	for i, game := range m.Games {
		var outcome saved.Outcome
		result.Last, outcome, err = m.mergeGame(game, known[i])
		if err != nil {
			return result, err
		}
		standings := result.Last.Standings()
		if outcome == saved.Added {
			m.warnOfRules(game, result.Last.Rules(), standings)
		}
		result.Each = append(result.Each, Merged{result.Last.Number, outcome, standings.Winners})
		m.Done()
	}
	return result, nil
}

func (m *Merger) mergeGame(game sheet.Game, known *earlier) (s saved.Session, _ saved.Outcome, err error) {
	switch {
	case known == nil:
	case len(game.Rows) <= len(known.rounds):
		s, err = m.store.Load(known.number)
		return s, saved.Skipped, err
	case known.canGrow:
		s, err = m.extend(game, known)
		return s, saved.Extended, err
	default:
		m.Warn(`Session %d has the first %d of these rounds, but has been changed since, so this is a new session. `+
			`To count them once, run "rummy delete %[1]d".`, known.number, len(known.rounds))
	}
	game.Fingerprint = fingerprint(game, m.Options.Flags)
	session, err := scoring.FromSheet(m.Stamp, game.Setup, game.Sheet)
	if err != nil {
		return s, "", m.inGame(game, err)
	}
	s, err = m.store.Add(session)
	return s, saved.Added, err
}

func (m *Merger) extend(game sheet.Game, known *earlier) (saved.Session, error) {
	s, err := m.store.Load(known.number)
	if err != nil {
		return s, err
	}
	newcomers, rows := newRows(game, known)
	grown, err := s.AddRows(m.Stamp, newcomers, rows)
	if err != nil {
		return s, m.inGame(game, err)
	}
	return m.store.Extend(s, grown)
}

func (m *Merger) inGame(game sheet.Game, err error) error {
	if game.Place > 0 {
		err = fmt.Errorf("the game in row %d: %w", game.Row, err)
	}
	return m.InFile(err)
}

// newRows returns the rounds that a session lacks, with its own players' columns first and then any newcomers'.
func newRows(game sheet.Game, known *earlier) (newcomers []string, rows scoring.Sheet) {
	var seats []int
	keys := pie.Map(game.Players, scoring.NameKey)
	for _, name := range known.seated {
		seats = append(seats, slices.Index(keys, scoring.NameKey(name)))
	}
	for seat, name := range game.Players {
		if !slices.Contains(seats, seat) {
			newcomers, seats = append(newcomers, name), append(seats, seat)
		}
	}
	rows.Dates, rows.Finished = game.Dates[len(known.rounds):], game.Finished
	for _, row := range game.Rows[len(known.rounds):] {
		cells := make([]*int, len(seats))
		for i, seat := range seats {
			if seat >= 0 {
				cells[i] = row[seat]
			}
		}
		rows.Rows = append(rows.Rows, cells)
	}
	return newcomers, rows
}
