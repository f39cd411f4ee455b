package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/view"
)

func (p *program) sessionsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "sessions", Short: "List past and open games; * is the current one", Example: "rummy sessions", Args: takes(0, 0),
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

// allOrNamed returns every session, or only the one that --session names, and the number of the one that is current among them.
func (p *program) allOrNamed(c *cobra.Command) ([]saved.Session, int, error) {
	if !c.Flags().Changed("session") {
		return p.app.Ledger.All()
	}
	s, err := p.app.Load()
	return []saved.Session{s}, s.Number, err
}
