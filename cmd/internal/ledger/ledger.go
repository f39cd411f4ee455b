// Package ledger keeps sessions in one SQLite file. Each change is one transaction.
//
// The file is open only while a method runs. A connection that outlived one would trust the pages that it had read,
// and would write them into whatever a sync folder had put there since.
package ledger

import (
	"database/sql"
	"errors"
	"fmt"
	"sync"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

// Ledger is a score file, which need not exist yet.
type Ledger struct {
	// Notify is told, in a sentence, of anything that was done to the file besides what was asked.
	Notify func(notice string)

	path       string
	found      bool // the file has been opened before, so it is an error if it is missing now
	isOnlooker bool
	sitting    sitting

	// visiting lets only one of a ledger and its onlookers have the file open at a time,
	// because closing any descriptor of a file drops every lock that the process has on it.
	visiting *sync.Mutex
}

// At returns the ledger at a path.
func At(path string) *Ledger {
	return &Ledger{path: path, Notify: func(string) {}, visiting: &sync.Mutex{}}
}

// Current and None may be given in place of a session's number.
const (
	Current = 0
	None    = -1
)

// Load returns a session.
func (l *Ledger) Load(number int) (s saved.Session, err error) {
	err = l.transact(reading, func(tx *transaction) (err error) {
		s, err = tx.load(number)
		return err
	})
	return s, orMissing(err, number)
}

// Create stores a new session, and makes it current.
func (l *Ledger) Create(session *scoring.Session) (s saved.Session, err error) {
	err = l.transact(creating, func(tx *transaction) (err error) {
		s, err = tx.insert(saved.Session{Session: session, UID: session.About().ID})
		if err != nil {
			return err
		}
		return tx.makeCurrent(s.Number)
	})
	return s, err
}

// Change reads a session, and stores the events that the change adds to it. No other writer can come between.
func (l *Ledger) Change(number int, change func(saved.Session) (*scoring.Session, error)) (before, after saved.Session, err error) {
	err = l.transact(changing, func(tx *transaction) (err error) {
		before, err = tx.load(number)
		if err != nil {
			return err
		}
		grown, err := change(before)
		if err != nil {
			return err
		}
		after, err = tx.extend(before, grown)
		return err
	})
	return before, after, orMissing(err, number)
}

// ChangeAll is Change for every session that could count from one day until another, all or nothing. An empty day
// is an open end. It returns those that grew, the oldest first.
func (l *Ledger) ChangeAll(from, until scoring.Day, change func(saved.Session) (*scoring.Session, error)) (changed []saved.Session, err error) {
	err = l.transact(changing, func(tx *transaction) error {
		all, err := tx.loadWhere(nearDays, daysAround(from, until)...)
		if err != nil {
			return err
		}
		for _, before := range all {
			grown, err := change(before)
			if err != nil {
				return err
			}
			if grown == before.Session {
				continue
			}
			after, err := tx.extend(before, grown)
			if err != nil {
				return err
			}
			changed = append(changed, after)
		}
		return nil
	})
	if err != nil {
		return nil, unlessEmpty(err)
	}
	return changed, nil
}

// Resume makes a session current.
func (l *Ledger) Resume(number int) (s saved.Session, err error) {
	err = l.transact(changing, func(tx *transaction) (err error) {
		s, err = tx.load(number)
		if err != nil {
			return err
		}
		return tx.makeCurrent(s.Number)
	})
	return s, orMissing(err, number)
}

// Delete removes sessions, even damaged ones: all of them or none. If one was the current one, none is.
func (l *Ledger) Delete(numbers ...int) error {
	missing := pie.First(numbers) // the one to name if there is no file at all
	err := l.transact(changing, func(tx *transaction) error {
		for _, number := range numbers {
			if err := tx.QueryRow(`DELETE FROM sessions WHERE id = ? RETURNING id`, number).Scan(&number); err != nil {
				missing = number
				return err
			}
		}
		return nil
	})
	if err == nil {
		l.sitting.forget(numbers...)
	}
	return orMissing(err, missing)
}

// orMissing turns the lack of a file, or of a row, into the error for a session that is not there.
func orMissing(err error, number int) error {
	switch {
	case !errors.Is(err, errEmpty) && !errors.Is(err, sql.ErrNoRows):
		return err
	case number == Current || number == None:
		return ErrNoSession
	}
	return fmt.Errorf(`There is no session %d. "rummy sessions" lists them.`, number)
}

func unlessEmpty(err error) error {
	if errors.Is(err, errEmpty) {
		return nil
	}
	return err
}
