package cmd

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

func (p *program) bonusCommand() *cobra.Command {
	var why string
	c := &cobra.Command{
		Use:   "bonus NAME POINTS",
		Short: "Move a total in a player's favour",
		Long:  "The name of one of the table's own bonuses will do for the points.",
		Example: `rummy bonus Ann 20 --why "exact cut"
rummy bonus Ann cut`,
		Args: takes(1, many), ValidArgsFunction: p.completeAdjustment(houserules.Bonuses),
		RunE: func(_ *cobra.Command, args []string) error {
			return p.save(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) {
				bonus, err := readAdjustment(s, args, houserules.Bonuses)
				switch {
				case err != nil:
					return nil, err
				case !bonus.hasPoints:
					own := ownAmounts(s.Rules(), houserules.Bonuses)
					return nil, fmt.Errorf("The points are missing. Type them after the name, as in bonus Ann 20.%s", own)
				}
				return s.Bonus(at, bonus.player, bonus.points, cmp.Or(why, bonus.name))
			})
		},
	}
	c.Flags().StringVar(&why, "why", "", "a `TEXT` for the log and the sheet")
	return c
}
