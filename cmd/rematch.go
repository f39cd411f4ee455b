package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/app"
)

func (p *program) rematchCommand() *cobra.Command {
	return &cobra.Command{
		Use: "rematch", Short: "Play again, with the same players and rules", Example: "rummy rematch", Args: takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			last, err := p.app.Load()
			if err != nil {
				return err
			}
			session, err := last.Rematch(app.Stamp())
			if err != nil {
				return err
			}
			return p.start(session, nil)
		},
	}
}
