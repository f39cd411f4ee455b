package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/houserules"
)

// This file reads the flags that say which house rules a command is to go by.

// addRuleFlags adds --set, --target and --ace-high. Each is a list, so that a rule that is given twice can be refused.
func (p *program) addRuleFlags(c *cobra.Command) *cobra.Command {
	flags := c.Flags()
	flags.StringArray("set", nil, "a house rule, as `KEY=VALUE`; may be repeated")
	flags.StringArray("target", nil, "the total of `N` points that ends the game")
	flags.StringArray("ace-high", nil, "let Q-K-A be a run; also =yes or =no")
	flags.Lookup("ace-high").NoOptDefVal = "yes"
	p.completeFlag(c, "set", p.settings)
	return c
}

// addGameFlags adds --game as well as the rule flags, for a command that needs no session.
func (p *program) addGameFlags(c *cobra.Command) *cobra.Command {
	c.Flags().String("game", "", "go by the rules of this `GAME` or preset, and not the session's")
	p.completeFlag(c, "game", p.games)
	return p.addRuleFlags(c)
}

// flagged returns the settings in a command's flags, which are not yet checked.
func flagged(c *cobra.Command) ([]houserules.Setting, error) {
	var pairs []string
	ruleFlags := []struct{ name, prefix string }{
		{"set", ""}, {"target", "target-score="}, {"ace-high", "ace-high="}, {"teams", "teams="}, {"stake", "stake="},
	}
	for _, flag := range ruleFlags {
		values, _ := c.Flags().GetStringArray(flag.name) // none, if the command has no such flag
		for _, value := range values {
			pairs = append(pairs, flag.prefix+value)
		}
	}
	return typed.Written(pairs, app.CommandLine)
}

// rulesFor returns the rules of a game or a preset, from the file and the flags.
func (p *program) rulesFor(c *cobra.Command, name string) (app.Rules, error) {
	changed, err := flagged(c)
	if err != nil {
		return app.Rules{}, err
	}
	rules, err := p.app.GameRules(name, changed)
	if err == nil {
		file, _ := p.app.RulesFile() // it has just been read
		p.caution(append(file.Surprising(rules.Rules), changed...))
	}
	return rules, err
}

// caution warns of settings that are taken, but may not do what was meant.
func (p *program) caution(written []houserules.Setting) {
	for _, s := range written {
		if warning := config.Surprise(s); warning != "" {
			p.notify(warning)
		}
	}
}

// rulesInForce returns the session's rules, unless there is no session or the command names a game or a rules file.
func (p *program) rulesInForce(c *cobra.Command) (app.Rules, error) {
	return p.chooseRules(c, c.Flags().Changed("rules"))
}

// chooseRules is rulesInForce, told whether the rules file goes before the session.
func (p *program) chooseRules(c *cobra.Command, fileFirst bool) (app.Rules, error) {
	changed, err := flagged(c)
	if err != nil {
		return app.Rules{}, err
	}
	p.caution(changed)
	if game := c.Flags().Lookup("game"); game != nil && game.Changed {
		return p.app.GameRules(game.Value.String(), changed)
	}
	return p.app.RulesInForce(changed, fileFirst)
}

// credit says whose rules a ruling went by. At the prompts it says nothing if they are the session's own.
func (p *program) credit(rules app.Rules) {
	if !p.atPrompts || !rules.Usual {
		p.out.Line("  Rules: %s.", rules.Whose)
	}
}

// isHouseRule reports whether a word is KEY=VALUE, with a rule's key and a value that the rule takes.
func isHouseRule(word string) bool {
	_, err := typed.Settings(config.AnyGame, []string{word}, app.CommandLine)
	return err == nil
}
