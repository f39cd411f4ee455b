package cmd

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/example/rummy/scoring"
)

func (p *program) endCommand() *cobra.Command {
	var split bool
	c := &cobra.Command{
		Use:   "end [--split [drops | NAME=AMOUNT…]]",
		Short: "Stop the game early",
		Long: "The best total among those still in wins, level leaders share, and no bonus is added. " +
			"With --split the winner is the same, but those still in share the pool.",
		Example: `rummy end
rummy end --split
rummy end --split drops
rummy end --split Ann=6 Bob=4`,
		RunE: func(_ *cobra.Command, args []string) error {
			switch {
			case split:
				return p.split(args)
			case len(args) > 0:
				return errors.New(`Type just "rummy end"; or, to share the pool in agreed amounts, "rummy end --split Ann=6 Bob=4".`)
			}
			return p.save((*scoring.Session).End)
		},
	}
	c.Flags().BoolVar(&split, "split", false, "share the pool among those still in: equally, by the drops left, or in the amounts that follow")
	return c
}
