package cmd

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/scoring"
)

func (a *app) newCommand() *cobra.Command {
	var setup scoring.Setup
	c := &cobra.Command{
		Use:   "new GAME PLAYER…",
		Short: "Start a game",
		Long:  "Name the players clockwise, the first dealer first. The session keeps its own copy of the house rules.",
		Example: `rummy new rummy Ann Bob Cy
rummy new oklahoma Ann "Mary Ann" --name "Friday final"
rummy new rumino Ann Bob Cy Dee --set stake=0.50 --target 150`,
		Args: takes(1, many),
		ValidArgsFunction: func(c *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return a.complete(1, a.games)(c, args, typed)
			}
			return a.complete(many, a.everyPlayer)(c, args, typed)
		},
		RunE: func(c *cobra.Command, args []string) (err error) {
			if setup.Rules, err = a.rulesFor(c, args[0]); err != nil {
				return err
			}
			setup.Preset, setup.Players = presetName(args[0], setup.Rules), namesIn(args[1:])
			session, err := scoring.New(stamp(), setup)
			if err != nil {
				return withAdviceOnRules(err, setup.Players)
			}
			return a.start(session)
		},
	}
	c.Flags().StringVar(&setup.Name, "name", "", "a `TEXT` to know the session by")
	c.Flags().StringVar(&setup.Dealer, "dealer", "", "the `NAME` of the first dealer, if not the first player")
	a.completeFlag(c, "dealer", a.everyPlayer)
	return a.addRuleFlags(c)
}

// namesIn reads Ann, Bob and Cy as three names, and Ann,Bob,Cy too. It leaves "Lee, Jr." in quotes alone.
func namesIn(args []string) (names []string) {
	if len(args) == 1 {
		args = strings.Split(args[0], ",")
	}
	for i, arg := range args {
		if isAnd := (arg == "and" || arg == "&") && i > 0 && i == len(args)-2; arg != "," && !isAnd {
			names = append(names, strings.TrimSuffix(arg, ","))
		}
	}
	return names
}

// withAdviceOnRules is for a house rule that was typed among the players.
func withAdviceOnRules(err error, players []string) error {
	for _, name := range players {
		if _, notARule := readPairs([]string{name}, commandLine); notARule == nil {
			return fmt.Errorf("%w For a house rule, type --set %s.", err, name)
		}
	}
	return err
}

func (a *app) rematchCommand() *cobra.Command {
	return &cobra.Command{
		Use: "rematch", Short: "Play again, with the same players and rules", Example: "rummy rematch", Args: takes(0, 0),
		RunE: func(*cobra.Command, []string) error { return a.rematch() },
	}
}

func (a *app) rematch() error {
	last, err := a.ledger.Load(a.session)
	if err != nil {
		return err
	}
	session, err := last.Rematch(stamp())
	if err != nil {
		return err
	}
	return a.start(session)
}

func (a *app) start(session *scoring.Session) error {
	s, err := a.ledger.Create(session)
	if err != nil {
		return err
	}
	if a.madeCurrent(s); a.json {
		return a.out.JSON(view.Changed(s, false))
	}
	a.out.Title(s)
	a.out.Line("  Players: %s", strings.Join(playerNames(s.Session), ", "))
	a.out.Summary(s.Rules(), s.Standings().Next.Table.Seated)
	a.out.Outcome(s)
	return nil
}
