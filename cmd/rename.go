package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/scoring"
)

func (p *program) renameCommand() *cobra.Command {
	return &cobra.Command{
		Use: "rename OLD NEW", Short: "Change a player's name, in every round", Example: "rummy rename Bbo Bob",
		Args: takes(2, 2), ValidArgsFunction: p.complete(1, p.players),
		RunE: func(_ *cobra.Command, args []string) error {
			return p.save(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) {
				return s.Rename(at, args[0], args[1])
			})
		},
	}
}
