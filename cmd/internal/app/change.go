package app

import (
	"errors"
	"slices"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

// A Change adds an event to a session.
type Change func(*scoring.Session, scoring.Stamp) (*scoring.Session, error)

// Overtaken says that a change was not made, because the game is no longer as the person last saw it.
type Overtaken struct{ Now saved.Session }

func (*Overtaken) Error() string { return "Another terminal has changed this game meanwhile." }

// NotSaved says that the file of a game being kept would not take a change, or no longer has the game.
type NotSaved struct{ cause error }

func (n *NotSaved) Error() string { return n.cause.Error() }
func (n *NotSaved) Unwrap() error { return n.cause }

// Commit makes a change in one transaction.
func (a *App) Commit(change Change) (before, after saved.Session, err error) {
	var refusal error
	before, after, err = a.commit(func(s *scoring.Session, at scoring.Stamp) (next *scoring.Session, _ error) {
		next, refusal = change(s, at)
		return next, refusal
	})
	if err != nil && refusal == nil && a.isSeen(a.Session) && !errors.As(err, new(*Overtaken)) {
		err = &NotSaved{err}
	}
	return before, after, err
}

func (a *App) commit(change Change) (before, after saved.Session, err error) {
	if a.isSeen(a.Session) {
		if _, err := a.findSeen(); err != nil {
			return before, after, err
		}
	}
	before, after, err = a.Ledger.Change(a.Session, func(now saved.Session) (*scoring.Session, error) {
		if a.isSeen(now.Number) && !now.Continues(a.Seen) {
			return nil, a.Ledger.MovedMeanwhile()
		}
		if a.isSeen(now.Number) && len(now.Events()) != len(a.Seen.Events()) {
			return nil, &Overtaken{now}
		}
		return change(now.Session, Stamp())
	})
	if err != nil {
		return before, after, err
	}
	a.NoteSaved()
	if a.isSeen(after.Number) {
		a.Seen = after
	}
	return before, after, nil
}

func (a *App) isSeen(number int) bool { return a.Seen.Session != nil && a.Seen.Number == number }

// Rehearse returns what a change would do, and saves nothing.
func (a *App) Rehearse(change Change) (before, after saved.Session, err error) {
	before, err = a.Load()
	if err != nil {
		return before, after, err
	}
	after = before
	after.Session, err = change(before.Session, Stamp())
	return before, after, err
}

// Start saves a new session, and makes it current.
func (a *App) Start(session *scoring.Session) (saved.Session, error) {
	s, err := a.Ledger.Create(session)
	if err == nil {
		a.MadeCurrent(s)
	}
	return s, err
}

// Resume makes a session current.
func (a *App) Resume(number int) (saved.Session, error) {
	s, err := a.Ledger.Resume(number)
	if err == nil {
		a.MadeCurrent(s)
	}
	return s, err
}

// MadeCurrent notes that a session has been saved as the current one, which the prompts then go on with.
func (a *App) MadeCurrent(s saved.Session) {
	a.NoteSaved()
	a.Seen = s
}

// Delete removes sessions.
func (a *App) Delete(numbers ...int) error {
	if err := a.Ledger.Delete(numbers...); err != nil {
		return err
	}
	a.NoteSaved()
	if slices.ContainsFunc(numbers, a.isSeen) {
		a.Seen = saved.Session{}
	}
	return nil
}
