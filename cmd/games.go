package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/view"
)

func (p *program) gamesCommand() *cobra.Command {
	return &cobra.Command{
		Use: "games", Short: "List the games and the presets", Example: "rummy games", Args: takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			file, err := p.app.RulesFile()
			switch {
			case err != nil:
				return err
			case p.json:
				return p.out.JSON(view.Games(file.Choices()))
			}
			p.out.Games(file.Choices())
			return nil
		},
	}
}
