package cmd

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/scoring"
)

func (p *program) newCommand() *cobra.Command {
	var setup scoring.Setup
	c := &cobra.Command{
		Use:   "new GAME PLAYER…",
		Short: "Start a game",
		Long:  "Name the players clockwise, the first dealer first. The session keeps its own copy of the house rules.",
		Example: `rummy new rummy Ann Bob Cy
rummy new oklahoma Ann "Mary Ann" --name "Friday final"
rummy new rumino Ann Bob Cy Dee --set stake=0.50 --target 150`,
		Args: takes(1, many),
		ValidArgsFunction: func(c *cobra.Command, args []string, begun string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return p.complete(1, p.games)(c, args, begun)
			}
			return p.complete(many, p.everyPlayer)(c, args, begun)
		},
		RunE: func(c *cobra.Command, args []string) (err error) {
			if setup.Rules, err = p.rulesFor(c, args[0]); err != nil {
				return err
			}
			setup.Preset, setup.Players = app.PresetName(args[0], setup.Rules), typed.Names(args[1:])
			session, err := scoring.New(app.Stamp(), setup)
			if err != nil {
				return withAdviceOnRules(err, setup.Players)
			}
			return p.start(session)
		},
	}
	c.Flags().StringVar(&setup.Name, "name", "", "a `TEXT` to know the session by")
	c.Flags().StringVar(&setup.Dealer, "dealer", "", "the `NAME` of the first dealer, if not the first player")
	p.completeFlag(c, "dealer", p.everyPlayer)
	return p.addRuleFlags(c)
}

// withAdviceOnRules is for a house rule that was typed among the players.
func withAdviceOnRules(err error, players []string) error {
	for _, name := range players {
		if _, notARule := typed.Settings([]string{name}, app.CommandLine); notARule == nil {
			return fmt.Errorf("%w For a house rule, type --set %s.", err, name)
		}
	}
	return err
}

func (p *program) start(session *scoring.Session) error {
	s, err := p.app.Start(session)
	if err != nil {
		return err
	}
	if p.json {
		return p.out.JSON(view.Changed(s, false))
	}
	p.out.Title(s)
	p.out.Line("  Players: %s", strings.Join(app.Players(s.Session), ", "))
	p.out.Summary(s.Rules(), s.Standings().Next.Table.Seated)
	p.out.Outcome(s)
	return nil
}
