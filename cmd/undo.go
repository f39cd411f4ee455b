package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/scoring"
)

func (a *app) undoCommand() *cobra.Command {
	return &cobra.Command{
		Use: "undo", Short: "Take back the last change, of any kind", Example: "rummy undo",
		Args: takes(0, 0), RunE: a.changing((*scoring.Session).Undo),
	}
}

func (a *app) redoCommand() *cobra.Command {
	return &cobra.Command{
		Use: "redo", Short: "Restore what undo took back", Example: "rummy redo",
		Args: takes(0, 0), RunE: a.changing((*scoring.Session).Redo),
	}
}

func (a *app) strikeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "strike LABEL",
		Short: "Strike a round, a penalty, a bonus or a rebuy",
		Long:  "The log shows the labels: 2 is a round, and 2a is what came after it. Striking leaves a gap, so labels never move.",
		Example: `rummy strike 2
rummy strike 2a`,
		Args: takes(1, 1), RunE: a.changingFor((*scoring.Session).Strike),
	}
}
