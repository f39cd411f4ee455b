package ledger

import (
	"database/sql"
	"errors"
	"iter"

	"github.com/example/rummy/cmd/internal/saved"
)

// A heading is a session's row in the table of sessions.
type heading struct {
	number      int
	uid, origin string
	events      int
}

// load returns a session by its number, or [Current], and sql.ErrNoRows if there is none.
func (tx *transaction) load(number int) (saved.Session, error) {
	found, err := tx.loadWhere(`id = iif(?1, ?1, (SELECT session FROM current))`, number)
	if err != nil {
		return saved.Session{}, err
	}
	if len(found) == 0 {
		return saved.Session{}, sql.ErrNoRows
	}
	return found[0], nil
}

// loadWhere returns the sessions that meet a condition, the oldest first.
func (tx *transaction) loadWhere(condition string, args ...any) ([]saved.Session, error) {
	headings, err := tx.headings(condition, args...)
	if err != nil {
		return nil, err
	}
	var sessions []saved.Session
	for s, err := range tx.sessions(headings) {
		if err != nil {
			return nil, err
		}
		sessions = append(sessions, s)
	}
	return sessions, nil
}

// eachSound hands over the sessions that meet a condition, and passes over those that are damaged or newer.
func (tx *transaction) eachSound(condition string, visit func(saved.Session) error) error {
	headings, err := tx.headings(condition)
	if err != nil {
		return err
	}
	for s, err := range tx.sessions(headings) {
		if err == nil {
			err = visit(s)
		}
		if err != nil && !errors.As(err, new(unreadable)) {
			return err
		}
	}
	return nil
}

// sessions yields each heading's session, or the reason that it cannot be read. It holds only a few at a time.
func (tx *transaction) sessions(headings []heading) iter.Seq2[saved.Session, error] {
	return func(yield func(saved.Session, error) bool) {
		for read := range tx.replayEach(headings) {
			if !yield(read.stored, read.err) {
				return
			}
		}
	}
}

const selectHeadings = `SELECT id, uid, origin, events FROM sessions`

func (tx *transaction) headings(condition string, args ...any) ([]heading, error) {
	return collect(tx, scanHeading, selectHeadings+` WHERE `+condition+` ORDER BY id`, args...)
}

func scanHeading(rows *sql.Rows) (h heading, err error) {
	err = rows.Scan(&h.number, &h.uid, &h.origin, &h.events)
	return h, err
}
