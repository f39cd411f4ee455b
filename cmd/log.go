package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/view"
)

func (a *app) logCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "log",
		Short: "List all that was entered, with its working",
		Long:  "Rounds are labelled 1, 2. The penalties, bonuses and rebuys after round 2 are 2a, 2b.",
		Example: `rummy log
rummy log --session 3`,
		Args: takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			s, err := a.ledger.Load(a.session)
			switch {
			case err != nil:
				return err
			case a.json:
				return a.out.JSON(view.Log(s))
			}
			a.out.Log(s)
			return nil
		},
	}
}
