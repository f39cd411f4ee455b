package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/view"
)

func (a *app) gamesCommand() *cobra.Command {
	return &cobra.Command{
		Use: "games", Short: "List the games and the presets", Example: "rummy games", Args: takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			file, err := a.rulesFile()
			switch {
			case err != nil:
				return err
			case a.json:
				return a.out.JSON(view.Games(file.Choices()))
			}
			a.out.Games(file.Choices())
			return nil
		},
	}
}
