package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/scoring"
)

func (p *program) dealerCommand() *cobra.Command {
	return &cobra.Command{
		Use: "dealer NAME", Short: "Give a player the next deal", Example: "rummy dealer Cy",
		Args: takes(1, many), ValidArgsFunction: p.complete(1, p.players), RunE: p.changingFor((*scoring.Session).GiveDeal),
	}
}
