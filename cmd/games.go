package cmd

import (
	"strings"

	"github.com/elliotchance/pie/v2"
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/houserules"
)

func (p *program) gamesCommand() *cobra.Command {
	return &cobra.Command{
		Use: "games [GAME]", Short: "List the games and the presets",
		Long: "With a game's name, it says how each of that game's presets differs.",
		Example: `rummy games
rummy games contract`,
		Args: takes(0, many), ValidArgsFunction: p.complete(1, p.games),
		RunE: func(_ *cobra.Command, args []string) error {
			file, err := p.app.RulesFile()
			if err != nil {
				return err
			}
			choices := file.Choices()
			var game houserules.Game
			if len(args) > 0 {
				rules, err := file.Rules(strings.Join(args, " "), nil)
				if err != nil {
					return err
				}
				game = rules.Game()
				choices = pie.Filter(choices, func(c config.Choice) bool { return c.Game == game })
			}
			switch {
			case p.json:
				return p.out.JSON(view.Games(choices))
			case game == "":
				p.out.Games(choices)
			default:
				p.out.Presets(game, choices)
			}
			return nil
		},
	}
}
