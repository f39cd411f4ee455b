package cmd

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/typed"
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

func (p *program) splitCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "split [drops | NAME=AMOUNT…]",
		Short: "Stop the game early, and share the pool",
		Long: "It is end --split: those still in share the pool equally, or in the amounts given. " +
			"By drops, each gets one stake for each drop that they have beyond the fewest, and the rest is shared equally.",
		Example: `rummy split
rummy split drops
rummy split Ann=6 Bob=4`,
		RunE: func(_ *cobra.Command, args []string) error { return p.split(args) },
	}
}

func (p *program) split(amounts []string) error {
	if strings.EqualFold(typed.Join(amounts), "drops") {
		return p.save((*scoring.Session).SplitByDrops)
	}
	shares, err := typed.Shares(amounts)
	if err != nil {
		return err
	}
	return p.save(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) { return s.Split(at, shares...) })
}
