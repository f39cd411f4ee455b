// Package merge brings a sheet's games into the score file, so that nothing is counted twice.
package merge

import (
	"fmt"
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/sheet"
	"github.com/example/rummy/scoring"
)

type merger struct {
	*sheet.Reading
	store *ledger.Intake
}

// Into stores what is new of each game, and calls done after each. It may add to the reading's warnings.
func Into(store *ledger.Intake, reading *sheet.Reading, done func()) ([]saved.Imported, error) {
	m := &merger{reading, store}
	stored, err := store.FromSheets()
	if err != nil {
		return nil, err
	}
	sessions := earlierSessions(stored)
	all := pairs(m.Games, sessions)
	known := partners(len(m.Games), all)
	given := map[int][]int{} // by a session's number, the lengths of the games in this reading that could be it
	for _, p := range all {
		given[p.with.Number] = append(given[p.with.Number], len(m.Games[p.game].Rows))
	}
	if err := m.checkFlags(sessions, given, known); err != nil {
		return nil, m.InFile(err)
	}
	strangers := pie.Filter(sessions, func(e *earlier) bool { return given[e.Number] == nil })
	results := make([]saved.Imported, len(m.Games))
	for i, game := range m.Games {
		if known[i] == nil {
			m.warnOfLikeness(game, strangers)
		} else {
			m.warnOfOtherDays(game, known[i])
		}
		results[i], err = m.mergeGame(game, known[i])
		if err != nil {
			return nil, err
		}
		done()
	}
	return results, nil
}

func (m *merger) mergeGame(game sheet.Game, known *earlier) (saved.Imported, error) {
	switch {
	case known == nil:
	case len(game.Rows) <= len(known.rounds):
		return saved.Imported{Stored: known.Session, Outcome: saved.Skipped}, nil
	case known.canGrow():
		newcomers, rows := newRows(game, known)
		grown, err := known.AddRows(app.Stamp, newcomers, rows)
		if err != nil {
			return saved.Imported{}, m.inGame(game, err)
		}
		stored, err := m.store.Extend(known.Session, grown)
		return saved.Imported{Stored: stored, Outcome: saved.Extended}, err
	default:
		m.Warn(`Session %d has the first %d of these rounds, but has been changed since, so this is a new session. `+
			`To count them once, run "rummy delete %[1]d".`, known.Number, len(known.rounds))
	}
	game.Fingerprint = fingerprint(game, m.Options.Flags)
	session, err := scoring.FromSheet(app.Stamp, game.Setup, game.Sheet)
	if err != nil {
		return saved.Imported{}, m.inGame(game, err)
	}
	stored, err := m.store.Add(session)
	return saved.Imported{Stored: stored, Outcome: saved.Added}, err
}

func (m *merger) inGame(game sheet.Game, err error) error {
	if game.Place > 0 {
		err = fmt.Errorf("the game in row %d: %w", game.Row, err)
	}
	return m.InFile(err)
}

// newRows returns the rounds that a session lacks, with its own players' columns first and then any newcomers'.
func newRows(game sheet.Game, known *earlier) (newcomers []string, rows scoring.Sheet) {
	var seats []int
	for _, name := range known.source.Players {
		seats = append(seats, slices.IndexFunc(game.Players, func(other string) bool { return sheet.NameKey(name) == sheet.NameKey(other) }))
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
