package cmd

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/scoring"
)

// A change adds an event to a session.
type change func(*scoring.Session, scoring.Stamp) (*scoring.Session, error)

// changing runs a command that takes no words.
func (a *app) changing(apply change) func(*cobra.Command, []string) error {
	return func(*cobra.Command, []string) error { return a.save(apply) }
}

// changingFor runs a command whose words are one name, or one label.
func (a *app) changingFor(apply func(*scoring.Session, scoring.Stamp, string) (*scoring.Session, error)) func(*cobra.Command, []string) error {
	return func(_ *cobra.Command, args []string) error {
		return a.save(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) { return apply(s, at, words(args)) })
	}
}

// save commits a change, and only then prints it.
func (a *app) save(apply change) error {
	before, after, err := a.commit(apply)
	if err != nil {
		return err
	}
	return a.showChange(before, after, &view.Echo{})
}

var errStale = errors.New("another terminal has changed the session")

// commit makes a change in one transaction. If another terminal got there before the prompts did, it asks first.
func (a *app) commit(apply change) (before, after ledger.Stored, err error) {
	for {
		before, after, err = a.ledger.Change(a.session, func(s ledger.Stored) (*scoring.Session, error) {
			if a.talk != nil && a.talk.isBehind(s) {
				return nil, errStale
			}
			return apply(s.Session, stamp())
		})
		if !errors.Is(err, errStale) {
			break
		}
		if err = a.talk.catchUp(before); err != nil {
			break
		}
	}
	if err != nil {
		return before, after, err
	}
	if a.noteSaved(); a.talk != nil && a.talk.session == after.Number {
		a.talk.follow(after)
	}
	return before, after, nil
}

func (a *app) showChange(before, after ledger.Stored, echo *view.Echo) error {
	if a.json {
		return a.out.JSON(view.Changed(after, false))
	}
	a.out.Change(before, after, echo)
	a.showEvening(after)
	return nil
}

// showEvening adds up the rematches once a game is over. The tally is an extra, so trouble with an earlier game does not fail this one.
func (a *app) showEvening(s ledger.Stored) {
	if s.About().RematchOf == "" || !s.Standings().Finished {
		return
	}
	if evening, err := a.ledger.Evening(s); err == nil {
		a.out.Evening(evening)
	}
}

// rehearse prints what a change would do.
func (a *app) rehearse(apply change) error {
	before, err := a.ledger.Load(a.session)
	if err != nil {
		return err
	}
	after := before
	if after.Session, err = apply(before.Session, stamp()); err != nil {
		return err
	}
	if a.json {
		return a.out.JSON(view.Changed(after, true))
	}
	a.out.Trial(before, after)
	return nil
}

// madeCurrent notes that a session has been saved as the current one, which the prompts then go on with.
func (a *app) madeCurrent(s ledger.Stored) {
	if a.noteSaved(); a.talk != nil {
		a.talk.follow(s)
	}
}

func playerNames(s *scoring.Session) (names []string) {
	for _, player := range s.Standings().Players {
		names = append(names, player.Name)
	}
	return names
}
