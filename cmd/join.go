package cmd

import (
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/example/rummy/scoring"
)

func (p *program) joinCommand() *cobra.Command {
	var arrival scoring.Arrival
	var total string
	c := &cobra.Command{
		Use:   "join NAME [POINTS]",
		Short: "Seat a newcomer, or one who is back",
		Long:  "A newcomer starts level with the last-placed player, or on the points given, in the last seat. One who left has their own total again.",
		Example: `rummy join Dee
rummy join Lily 0
rummy join "Mary Ann" --after Bob`,
		Args: takesNameAndPoints, ValidArgsFunction: p.complete(1, p.everyPlayer),
		RunE: func(c *cobra.Command, args []string) error {
			arrival.Name = args[0]
			if len(args) == 2 {
				total = args[1]
			}
			if len(args) == 2 || c.Flags().Changed("at") {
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

// takesNameAndPoints allows a second word only if it has no letters: Mary Ann without quotes is refused.
func takesNameAndPoints(c *cobra.Command, args []string) error {
	if len(args) < 2 || strings.ContainsFunc(args[1], unicode.IsLetter) {
		return takes(1, 1)(c, args)
	}
	if c.Flags().Changed("at") {
		return misused(c, "The points are given twice.")
	}
	return takes(2, 2)(c, args)
}
