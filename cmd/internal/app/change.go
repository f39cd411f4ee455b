package app

import (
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

// Commit makes a change in one transaction. For the game being kept, the error may be [*Overtaken] or [*NotSaved].
func (a *App) Commit(change Change) (before, after saved.Session, err error) {
	isKept := a.isSeen(a.Session)
	if isKept {
		if _, err := a.findSeen(); err != nil {
			return before, after, &NotSaved{err}
		}
	}
	var refusal error // an error that is not the file's
	before, after, err = a.Ledger.Change(a.Session, func(now saved.Session) (next *scoring.Session, _ error) {
		switch {
		case isKept && !now.Continues(a.Seen):
			return nil, a.Ledger.MovedMeanwhile()
		case isKept && len(now.Events()) != len(a.Seen.Events()):
			refusal = &Overtaken{now}
		default:
			next, refusal = change(now.Session, Stamp())
		}
		return next, refusal
	})
	switch {
	case err != nil && refusal == nil && isKept:
		return before, after, &NotSaved{err}
	case err != nil:
		return before, after, err
	case isKept:
		a.Seen = after
	}
	a.NoteSaved()
	return before, after, nil
}

// CommitAll makes a change to every session from one day until another, or to none, and returns those that it altered.
// An empty day is an open end.
func (a *App) CommitAll(from, until scoring.Day, change func(saved.Session, scoring.Stamp) (*scoring.Session, error)) ([]saved.Session, error) {
	changed, err := a.Ledger.ChangeAll(from, until, func(s saved.Session) (*scoring.Session, error) { return change(s, Stamp()) })
	for _, s := range changed {
		a.NoteSaved()
		// Seen stays behind if another terminal has added to the game too, so that the person is still told of that.
		if a.isSeen(s.Number) && s.Continues(a.Seen) && len(s.Events()) == len(a.Seen.Events())+1 {
			a.Seen = s
		}
	}
	return changed, err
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
