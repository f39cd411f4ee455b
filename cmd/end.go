package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/scoring"
)

func (p *program) endCommand() *cobra.Command {
	return &cobra.Command{
		Use: "end", Short: "Stop the game early", Example: "rummy end",
		Long: "The best total among those still in wins, level leaders share, and no bonus is added.",
		Args: takes(0, 0), RunE: p.changing((*scoring.Session).End),
	}
}
