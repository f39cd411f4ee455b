package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/scoring"
)

func (p *program) redoCommand() *cobra.Command {
	return &cobra.Command{
		Use: "redo", Short: "Restore what undo took back", Example: "rummy redo",
		Args: takes(0, 0), RunE: p.changing((*scoring.Session).Redo),
	}
}
