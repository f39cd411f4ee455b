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
rummy new rumino Ann Bob Cy Dee --stake 0.50 --set rebuy=highest
rummy new 500 Ann Bob Cy Dee --teams 2
rummy new gin Ann Bob --date 2025-03-07`,
		Args: takes(1, many), ValidArgsFunction: p.completeThen(p.games, p.everyPlayer, many),
		RunE: func(c *cobra.Command, args []string) error { return p.newGame(c, setup, args) },
	}
	c.Flags().StringVar(&setup.Name, "name", "", "a `TEXT` to know the session by")
	c.Flags().StringVar(&setup.Dealer, "dealer", "", "the `NAME` of the first dealer, if not the first player")
	c.Flags().StringArray("teams", nil, "play as `N` sides of partners, who sit alternately")
	c.Flags().StringArray("stake", nil, "the `MONEY` that each player puts in the pool")
	p.addDateFlag(c, "the `DATE` on which it was played, if it is entered from paper")
	p.completeFlag(c, "dealer", p.everyPlayer)
	return p.addRuleFlags(c)
}

func (p *program) newGame(c *cobra.Command, setup scoring.Setup, args []string) error {
	game, players := p.app.CutGame(args)
	rules, err := p.rulesFor(c, game)
	if err != nil {
		return err
	}
	setup.Rules, setup.Preset = rules.Rules, rules.Preset()
	setup.Players, err = typed.Names(players)
	if err != nil {
		return err
	}
	setup.Date, err = p.dateGiven(c)
	if err != nil {
		return err
	}
	session, err := scoring.New(app.Stamp(), setup)
	if err != nil {
		return withAdviceOnRules(err, setup.Players)
	}
	notes := p.assumptions(setup)
	if setup.Date != "" {
		notes = append(notes, fmt.Sprintf("Its rounds will be dated %s.", setup.Date))
	}
	return p.start(session, notes)
}

// assumptions returns a preset's rulings, and how to change a rule. Families play different rules under the same name.
func (p *program) assumptions(setup scoring.Setup) []string {
	if setup.Preset == "" {
		return nil
	}
	rules := "rummy rules"
	if p.atPrompts {
		rules = "rules"
	}
	howToChange := fmt.Sprintf(`If your table plays otherwise, "%s" lists the rules, and "%[1]s set KEY=VALUE" changes one.`, rules)
	return append(p.app.PresetRulings(setup.Preset, setup.Rules), howToChange)
}

// start saves a new session, and shows who plays, by which rules, and the first deal.
func (p *program) start(session *scoring.Session, notes []string) error {
	s, err := p.app.Start(session)
	switch {
	case err != nil:
		return err
	case p.json:
		return p.out.JSON(view.Changed(s, false))
	}
	p.out.Title(s)
	p.out.Line("  Players: %s", strings.Join(app.Players(s.Session), ", "))
	p.out.Partners(s.Standings())
	p.out.Summary(s.Rules(), s.Standings().Next.Table.Seated)
	for _, note := range notes {
		p.out.Line("  %s", note)
	}
	p.out.Outcome(s)
	return nil
}
