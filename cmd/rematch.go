package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/scoring"
)

func (p *program) rematchCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "rematch [PLAYER…]",
		Short: "Play again, by the same rules",
		Long:  "With no names, it is for those who have not left. With names, it is for them, clockwise from the first dealer.",
		Example: `rummy rematch
rummy rematch Ann Bob Eve`,
		ValidArgsFunction: p.complete(many, p.everyPlayer),
		RunE: func(_ *cobra.Command, args []string) error {
			last, err := p.app.Load()
			if err != nil {
				return err
			}
			next, err := rematchOf(last.Session, args)
			if err != nil {
				return err
			}
			return p.start(next, nil)
		},
	}
}

func rematchOf(last *scoring.Session, words []string) (*scoring.Session, error) {
	players, err := typed.Names(words)
	switch {
	case err != nil:
		return nil, err
	case len(players) == 0:
		return last.Rematch(app.Stamp())
	}
	return last.RematchWith(app.Stamp(), players)
}
