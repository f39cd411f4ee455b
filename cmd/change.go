package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/scoring"
)

// changing returns the RunE of a command that takes no words, and makes one change.
func (p *program) changing(apply app.Change) func(*cobra.Command, []string) error {
	return func(*cobra.Command, []string) error { return p.save(apply) }
}

// A namedChange is about a player, or about something in the log.
type namedChange func(s *scoring.Session, at scoring.Stamp, name string) (*scoring.Session, error)

// changingFor is changing for a command whose words are one name, or one label.
func (p *program) changingFor(apply namedChange) func(*cobra.Command, []string) error {
	return func(_ *cobra.Command, args []string) error {
		return p.save(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) {
			return apply(s, at, typed.Join(args))
		})
	}
}

// save commits a change, and only then prints it.
func (p *program) save(apply app.Change) error {
	before, after, err := p.app.Commit(apply)
	switch {
	case err != nil:
		return err
	case p.json:
		return p.out.JSON(view.Changed(after, false))
	}
	p.out.Change(before, after, &view.Echo{})
	p.out.Rematches(p.app.Rematches(after))
	p.mentionNamesakes(before, after)
	return nil
}

// rehearse prints what a change would do.
func (p *program) rehearse(apply app.Change) error {
	before, after, err := p.app.Rehearse(apply)
	switch {
	case err != nil:
		return err
	case p.json:
		return p.out.JSON(view.Changed(after, true))
	}
	p.out.Trial(before, after)
	return nil
}
