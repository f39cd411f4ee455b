package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/scoring"
)

func (p *program) bonusCommand() *cobra.Command {
	var why string
	c := &cobra.Command{
		Use: "bonus NAME POINTS", Short: "Move a total in a player's favour", Example: `rummy bonus Ann 20 --why "exact cut"`,
		Args: takes(1, many), ValidArgsFunction: p.complete(1, p.players),
		RunE: func(_ *cobra.Command, args []string) error {
			return p.save(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) {
				name, points, err := nameAndPoints(s, args)
				if err != nil {
					return nil, err
				}
				return s.Bonus(at, name, points, why)
			})
		},
	}
	c.Flags().StringVar(&why, "why", "", "a `TEXT` for the log and the sheet")
	return c
}
