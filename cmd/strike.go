package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/scoring"
)

func (p *program) strikeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "strike LABEL",
		Short: "Strike a round, a penalty, a bonus or a rebuy",
		Long:  "The log shows the labels: 2 is a round, and 2a is what came after it. Striking leaves a gap, so labels never move.",
		Example: `rummy strike 2
rummy strike 2a`,
		Args: takes(1, 1), RunE: p.changingFor((*scoring.Session).Strike),
	}
}
