package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/scoring"
)

func (a *app) joinCommand() *cobra.Command {
	var arrival scoring.Arrival
	var total string
	c := &cobra.Command{
		Use:   "join NAME",
		Short: "Seat a newcomer, or one who is back",
		Long:  "A newcomer starts level with the last-placed player, in the last seat. One who left has their own total again.",
		Example: `rummy join Dee
rummy join "Mary Ann" --at 0 --after Bob`,
		Args: takes(1, 1), ValidArgsFunction: a.complete(1, a.everyPlayer),
		RunE: func(c *cobra.Command, args []string) error {
			if arrival.Name = args[0]; c.Flags().Changed("at") {
				points, err := wholeNumber(total, "points")
				if err != nil {
					return err
				}
				arrival.Total = &points
			}
			return a.save(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) { return s.Join(at, arrival) })
		},
	}
	c.Flags().StringVar(&total, "at", "", "start with this total of `POINTS`")
	c.Flags().StringVar(&arrival.After, "after", "", "sit on the left of this `NAME`")
	a.completeFlag(c, "after", a.players)
	return c
}

func (a *app) leaveCommand() *cobra.Command {
	return &cobra.Command{
		Use: "leave NAME", Short: "Take a player out of the game", Example: "rummy leave Cy",
		Long: "They keep their row, cannot win, and may join again. For one round only, enter Cy: away.",
		Args: takes(1, many), ValidArgsFunction: a.complete(1, a.players), RunE: a.changingFor((*scoring.Session).Leave),
	}
}

func (a *app) renameCommand() *cobra.Command {
	return &cobra.Command{
		Use: "rename OLD NEW", Short: "Change a player's name, in every round", Example: "rummy rename Bbo Bob",
		Args: takes(2, 2), ValidArgsFunction: a.complete(1, a.players),
		RunE: func(_ *cobra.Command, args []string) error {
			return a.save(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) {
				return s.Rename(at, args[0], args[1])
			})
		},
	}
}

func (a *app) dealerCommand() *cobra.Command {
	return &cobra.Command{
		Use: "dealer NAME", Short: "Give a player the next deal", Example: "rummy dealer Cy",
		Args: takes(1, many), ValidArgsFunction: a.complete(1, a.players), RunE: a.changingFor((*scoring.Session).GiveDeal),
	}
}
