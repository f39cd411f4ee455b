package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/scoring"
)

func (p *program) undoCommand() *cobra.Command {
	return &cobra.Command{
		Use: "undo", Short: "Take back the last change, of any kind", Example: "rummy undo",
		Args: takes(0, 0), RunE: p.changing((*scoring.Session).Undo),
	}
}
