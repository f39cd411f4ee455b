package cmd

import "github.com/spf13/cobra"

func (p *program) printCommand() *cobra.Command {
	return &cobra.Command{
		Use: "print", Short: "Open the score sheet in the browser, to print", Example: "rummy print",
		Long: "It is standings --open.",
		Args: takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			return p.standings(standingsFlags{outputFlags: outputFlags{open: true}})
		},
	}
}
