package ledger

import (
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

// These may stand for a session's number.
const (
	Current = 0
	None    = -1
)

// Stored is a session, and what the file knows it by.
type Stored = saved.Session

// Load returns a session.
func (l *Ledger) Load(number int) (s Stored, err error) {
	err = l.transact(reading, func(tx *sql.Tx) (err error) {
		s, err = load(tx, number)
		return err
	})
	return s, orMissing(err, number)
}

// Create stores a new session, and makes it current.
func (l *Ledger) Create(session *scoring.Session) (Stored, error) {
	s := Stored{Session: session, UID: session.About().ID}
	err := l.transact(creating, func(tx *sql.Tx) error {
		if err := insert(tx, &s); err != nil {
			return err
		}
		return makeCurrent(tx, s.Number)
	})
	return s, err
}

// Change reads a session, and stores the events that the change adds to it. No other writer can come between.
func (l *Ledger) Change(number int, change func(Stored) (*scoring.Session, error)) (before, after Stored, err error) {
	err = l.transact(changing, func(tx *sql.Tx) (err error) {
		if before, err = load(tx, number); err != nil {
			return err
		}
		after = before
		if after.Session, err = change(before); err != nil {
			return err
		}
		return store(tx, after, len(before.Events()))
	})
	return before, after, orMissing(err, number)
}

// Resume makes a session current.
func (l *Ledger) Resume(number int) (s Stored, err error) {
	err = l.transact(changing, func(tx *sql.Tx) (err error) {
		if s, err = load(tx, number); err != nil {
			return err
		}
		return makeCurrent(tx, s.Number)
	})
	return s, orMissing(err, number)
}

// Delete removes a session. If it was the current one, none is.
func (l *Ledger) Delete(number int) error {
	return orMissing(l.transact(changing, func(tx *sql.Tx) error {
		return tx.QueryRow(`DELETE FROM sessions WHERE id = ? RETURNING id`, number).Scan(&number)
	}), number)
}

func orMissing(err error, number int) error {
	switch {
	case !errors.Is(err, errEmpty) && !errors.Is(err, sql.ErrNoRows):
		return err
	case number == Current || number == None:
		return ErrNoSession
	}
	return fmt.Errorf(`There is no session %d. "rummy sessions" lists them.`, number)
}

func load(tx *sql.Tx, number int) (s Stored, err error) {
	var count int
	err = tx.QueryRow(`SELECT id, uid, origin, events FROM sessions WHERE id = iif(?1, ?1, (SELECT session FROM current))`, number).
		Scan(&s.Number, &s.UID, &s.Origin, &count)
	if err != nil {
		return s, unreadable(err)
	}
	events, err := collect(tx, func(rows *sql.Rows) (e scoring.Event, err error) {
		var data sql.RawBytes
		if err = rows.Scan(&data); err == nil {
			err = e.UnmarshalJSON(data)
		}
		return e, err
	}, `SELECT event FROM events WHERE session = ? ORDER BY seq`, s.Number)
	switch found := (damage{}); {
	case errors.As(err, &found):
		return s, damage{fmt.Errorf("session %d: %w", s.Number, found.error)}
	case err != nil:
		return s, err
	case len(events) != count:
		return s, damage{fmt.Errorf("session %d has %d events, and should have %d", s.Number, len(events), count)}
	}
	if s.Session, err = scoring.Replay(events); err != nil {
		return s, damage{fmt.Errorf("session %d: %w", s.Number, err)}
	}
	return s, nil
}

func insert(tx *sql.Tx, s *Stored) error {
	about := s.About()
	err := tx.QueryRow(`INSERT INTO sessions (uid, origin, root, sheet, game, name, started) VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id`,
		s.UID, s.Origin, about.ID, about.Fingerprint, string(s.Rules().Game()), about.Name, about.Started.UTC().Format(time.RFC3339)).Scan(&s.Number)
	if err != nil {
		return err
	}
	return store(tx, *s, 0)
}

// store adds the events after the first so many, and rewrites what is worked out from them.
func store(tx *sql.Tx, s Stored, kept int) error {
	events, standings := s.Events(), s.Standings()
	add, err := tx.Prepare(`INSERT INTO events (session, seq, event) VALUES (?, ?, ?)`)
	if err != nil {
		return err
	}
	defer add.Close()
	for i := kept; i < len(events); i++ {
		data, err := events[i].MarshalJSON()
		if err == nil {
			_, err = add.Exec(s.Number, i+1, string(data))
		}
		if err != nil {
			return err
		}
	}
	_, err = tx.Exec(`UPDATE sessions SET finished = ?2, events = ?3 WHERE id = ?1; DELETE FROM totals WHERE session = ?1`,
		s.Number, standings.Finished, len(events))
	for seat, p := range standings.Players {
		if err == nil {
			_, err = tx.Exec(`INSERT INTO totals (session, seat, player, total, place) VALUES (?, ?, ?, ?, ?)`, s.Number, seat+1, p.Name, p.Total, p.Place)
		}
	}
	return err
}

func makeCurrent(tx *sql.Tx, number int) error {
	_, err := tx.Exec(`DELETE FROM current; INSERT INTO current (session) VALUES (?)`, number)
	return err
}
