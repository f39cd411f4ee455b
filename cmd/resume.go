package cmd

import "github.com/spf13/cobra"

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
			if err != nil {
				return err
			}
			return p.showStandings(s, standingsFlags{})
		},
	}
}
