package cmd

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/scoring"
)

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
