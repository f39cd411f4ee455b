package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/scoring"
)

func (p *program) leaveCommand() *cobra.Command {
	return &cobra.Command{
		Use: "leave NAME", Short: "Take a player out of the game", Example: "rummy leave Cy",
		Long: "They keep their row, cannot win, and may join again. For one round only, enter Cy: away.",
		Args: takes(1, many), ValidArgsFunction: p.complete(1, p.players), RunE: p.changingFor((*scoring.Session).Leave),
	}
}
