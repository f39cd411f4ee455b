package cmd

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/houserules"
)

func (p *program) rulesCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "rules [RULE]",
		Short: "Show, change or save the house rules",
		Long:  "Alone, it lists the rules in force, and where each came from. With a rule's name, it explains that rule.",
		Example: `rummy rules
rummy rules --game oklahoma
rummy rules wild-limit
rummy rules set aces high, play to 250
rummy rules save --as friday`,
		ValidArgsFunction: p.complete(1, p.ruleNames),
		RunE:              p.showRules,
	}
	c.AddCommand(p.rulesSetCommand(), p.rulesSaveCommand())
	return p.addGameFlags(c)
}

func (p *program) showRules(c *cobra.Command, args []string) error {
	asked := typed.Join(args)
	if strings.Contains(asked, "=") && !strings.Contains(asked, " ") {
		return errors.New("To change a rule, type \"rummy rules set " + asked + "\".")
	}
	rules, err := p.rulesInForce(c)
	if err != nil {
		return err
	}
	if len(args) > 0 {
		return p.showRule(c, rules.Rules, args)
	}
	if p.json {
		return p.out.JSON(view.Rules(rules.Rules))
	}
	p.out.Line("Rules: %s.", rules.Whose)
	p.out.Rules(rules.Rules)
	p.out.Blank()
	p.out.Line(`"rummy rules RULE" explains one. To change any, say so in plain words, as in "rummy rules set play to 250", or give RULE=VALUE.`)
	return nil
}

func (p *program) showRule(c *cobra.Command, rules houserules.Rules, words []string) error {
	rule, err := config.Lookup(rules.Game(), typed.Join(words))
	switch {
	case err == nil:
	case p.isGame(typed.Join(words)):
		return errors.New("For that game's rules, type \"rummy rules --game " + houserules.Normalise(typed.Join(words)) + "\".")
	case typed.IsHouseRules(rules, typed.Join(words)):
		return errors.New("To change the rules, type \"rummy rules set " + typed.Join(words) + "\".")
	case meantSubcommand(c, words[0]):
		return noSuchCommand(c, words)
	default:
		return err
	}
	if _, has := rule.Default(rules.Game()); !has {
		return rules.Game().Check(houserules.Setting{Key: rule.Key()}) // which names the games that have it
	}
	if p.json {
		return p.out.JSON(view.Rules(rules).Only(rule))
	}
	p.out.Rule(rules, rule)
	return nil
}

// ruleNames is what Tab offers: the keys of the rules in force.
func (p *program) ruleNames(c *cobra.Command, _ string) (names []string) {
	rules, _ := p.rulesInForce(c) // with a file that cannot be read, there is no game, and nothing is offered
	for _, rule := range houserules.Declared() {
		if _, has := rule.Default(rules.Game()); has && rules.Game() != config.AnyGame {
			names = append(names, rule.Key())
		}
	}
	return names
}

// meantSubcommand reports whether a word is nearer to set or save than to any rule.
func meantSubcommand(c *cobra.Command, word string) bool {
	names := commandNames(c)
	for _, rule := range houserules.Declared() {
		names = append(names, rule.Key())
	}
	return slices.Contains(commandNames(c), houserules.Nearest(strings.ToLower(word), names))
}

func (p *program) isGame(name string) bool {
	_, err := p.app.GameRules(name, nil)
	return err == nil
}
