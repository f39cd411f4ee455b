package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/scoring"
)

func (p *program) joinCommand() *cobra.Command {
	var arrival scoring.Arrival
	var total string
	c := &cobra.Command{
		Use:   "join NAME",
		Short: "Seat a newcomer, or one who is back",
		Long:  "A newcomer starts level with the last-placed player, in the last seat. One who left has their own total again.",
		Example: `rummy join Dee
rummy join "Mary Ann" --at 0 --after Bob`,
		Args: takes(1, 1), ValidArgsFunction: p.complete(1, p.everyPlayer),
		RunE: func(c *cobra.Command, args []string) error {
			arrival.Name = args[0]
			if c.Flags().Changed("at") {
				points, err := wholeNumber(total, "points")
				if err != nil {
					return err
				}
				arrival.Total = &points
			}
			return p.save(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) { return s.Join(at, arrival) })
		},
	}
	c.Flags().StringVar(&total, "at", "", "start with this total of `POINTS`")
	c.Flags().StringVar(&arrival.After, "after", "", "sit on the left of this `NAME`")
	p.completeFlag(c, "after", p.players)
	return c
}
