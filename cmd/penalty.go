package cmd

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

func (p *program) penaltyCommand() *cobra.Command {
	var why string
	c := &cobra.Command{
		Use:   "penalty NAME [POINTS]",
		Short: "Move a total against a player",
		Long:  "With no points, it is the table's invalid-meld-penalty. The name of one of the table's own penalties will do for the points.",
		Example: `rummy penalty Bob
rummy penalty Bob 25 --why "looked at the stock"
rummy penalty Bob out-of-turn`,
		Args: takes(1, many), ValidArgsFunction: p.completeAdjustment(houserules.Penalties),
		RunE: func(_ *cobra.Command, args []string) error {
			return p.save(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) {
				penalty, err := readAdjustment(s, args, houserules.Penalties)
				if err != nil {
					return nil, err
				}
				if !penalty.hasPoints && !s.Rules().Has(houserules.InvalidMeldPenalty) {
					return nil, errors.New("There is no usual penalty in this game. Give the points after the name.")
				}
				if !penalty.hasPoints {
					penalty.points = s.Rules().Number(houserules.InvalidMeldPenalty)
				}
				return s.Penalty(at, penalty.player, penalty.points, cmp.Or(why, penalty.name))
			})
		},
	}
	c.Flags().StringVar(&why, "why", "", "a `TEXT` for the log and the sheet")
	return c
}
