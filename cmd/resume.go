package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/view"
)

func (p *program) resumeCommand() *cobra.Command {
	return &cobra.Command{
		Use: "resume ID", Short: "Make a session the current one", Example: "rummy resume 3",
		Args: takes(1, 1), ValidArgsFunction: p.complete(1, p.sessionIDs),
		RunE: func(_ *cobra.Command, args []string) error {
			number, err := sessionNumber(args[0])
			if err != nil {
				return err
			}
			s, err := p.app.Resume(number)
			switch {
			case err != nil:
				return err
			case p.json:
				return p.out.JSON(view.Standings(s))
			}
			p.printStandings(p.out, s, standingsFlags{})
			return nil
		},
	}
}
