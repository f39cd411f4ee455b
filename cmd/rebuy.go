package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/scoring"
)

func (p *program) rebuyCommand() *cobra.Command {
	var after string
	c := &cobra.Command{
		Use:   "rebuy NAME",
		Short: "Buy back in a player who is out",
		Example: `rummy rebuy Bob
rummy rebuy Bob --after 2`,
		Args: takes(1, many), ValidArgsFunction: p.complete(1, p.players),
		RunE: func(c *cobra.Command, args []string) error {
			if !c.Flags().Changed("after") {
				return p.save(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) {
					back, err := s.Rebuy(at, typed.Join(args))
					return back, withAdviceOnRebuy(err, s, typed.Join(args))
				})
			}
			round, err := wholeNumber(after, "a round")
			if err != nil {
				return err
			}
			return p.save(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) {
				return s.RebuyAfter(at, typed.Join(args), round)
			})
		},
	}
	c.Flags().StringVar(&after, "after", "", "place it after round `N`, where a correction put the player out")
	return c
}
