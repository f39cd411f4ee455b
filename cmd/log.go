package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/view"
)

func (p *program) logCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "log",
		Short: "List all that was entered, with its working",
		Long:  "Rounds are labelled 1, 2. The penalties, bonuses and rebuys after round 2 are 2a, 2b.",
		Example: `rummy log
rummy log --session 3`,
		Args: takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			s, err := p.app.Load()
			switch {
			case err != nil:
				return err
			case p.json:
				return p.out.JSON(view.Log(s))
			}
			p.out.Log(s)
			return nil
		},
	}
}
