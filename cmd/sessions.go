package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/view"
)

func (p *program) sessionsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "sessions", Short: "List the games, and who won; * is the current one", Example: "rummy sessions", Args: takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			sessions, err := p.app.Ledger.List()
			switch {
			case err != nil:
				return err
			case p.json:
				return p.out.JSON(view.SessionList(sessions))
			}
			p.out.Sessions(sessions)
			return nil
		},
	}
}
