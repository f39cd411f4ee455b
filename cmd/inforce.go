package cmd

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/houserules"
)

// This file finds the house rules that a command is to go by.

const commandLine = "command line"

// addRuleFlags collects every use of each flag, so that a rule that is given twice can be refused.
func (a *app) addRuleFlags(c *cobra.Command) *cobra.Command {
	flags := c.Flags()
	flags.StringArray("set", nil, "a house rule, as `KEY=VALUE`; may be repeated")
	flags.StringArray("target", nil, "the total of `N` points that ends the game")
	flags.StringArray("ace-high", nil, "let Q-K-A be a run; also =yes or =no")
	flags.Lookup("ace-high").NoOptDefVal = "yes"
	a.completeFlag(c, "set", a.settings)
	return c
}

// addGameFlags is addRuleFlags for a command that needs no session.
func (a *app) addGameFlags(c *cobra.Command) *cobra.Command {
	c.Flags().String("game", "", "go by the rules of this `GAME` or preset, and not the session's")
	a.completeFlag(c, "game", a.games)
	return a.addRuleFlags(c)
}

// flagged returns the settings in a command's flags, after any others written as KEY=VALUE.
func flagged(c *cobra.Command, pairs ...string) ([]houserules.Setting, error) {
	for _, flag := range []struct{ name, prefix string }{{"set", ""}, {"target", "target-score="}, {"ace-high", "ace-high="}} {
		values, _ := c.Flags().GetStringArray(flag.name) // none, if the command has no such flag
		for _, value := range values {
			pairs = append(pairs, flag.prefix+value)
		}
	}
	return readPairs(pairs, commandLine)
}

func readPairs(pairs []string, origin string) ([]houserules.Setting, error) {
	var written []houserules.Setting
	for _, pair := range pairs {
		key, value, isPair := strings.Cut(pair, "=")
		if !isPair {
			return nil, fmt.Errorf("%.60q has no value. Type a house rule as KEY=VALUE, as in ace-high=yes.", pair)
		}
		written = append(written, houserules.Setting{Key: strings.TrimSpace(key), Value: value, Origin: origin})
	}
	return config.Read(written)
}

// rulesFor returns the rules of a game or a preset, from the file and the flags.
func (a *app) rulesFor(c *cobra.Command, name string) (houserules.Rules, error) {
	flags, err := flagged(c)
	if err != nil {
		return houserules.Rules{}, err
	}
	file, err := a.rulesFile()
	if err != nil {
		return houserules.Rules{}, err
	}
	return file.Rules(name, flags)
}

// inForce is the rules that a ruling goes by, and the table that it is for.
type inForce struct {
	houserules.Rules
	table houserules.Table
	name  string // of the game, or of the preset that they began as
	whose string
	usual bool // they are the session's own, unchanged
}

// rulesInForce returns the session's rules, unless there is no session or the command names a game or a rules file.
func (a *app) rulesInForce(c *cobra.Command) (inForce, error) {
	return a.chooseRules(c, c.Flags().Changed("rules"))
}

// chooseRules is rulesInForce, told whether the rules file goes before the session.
func (a *app) chooseRules(c *cobra.Command, fileFirst bool) (inForce, error) {
	if game := c.Flags().Lookup("game"); game != nil && game.Changed {
		return a.gameInForce(c, game.Value.String())
	}
	s, err := a.ledger.Load(a.session)
	switch {
	case errors.Is(err, ledger.ErrNoSession):
		return a.gameInForce(c, string(houserules.Rummy))
	case err != nil:
		return inForce{}, err
	case fileFirst:
		name := s.About().Preset
		if !slices.Contains(a.games(c, ""), name) {
			name = string(s.Rules().Game())
		}
		rules, err := a.gameInForce(c, name)
		rules.table = s.Standings().Next.Table
		return rules, err
	}
	flags, err := flagged(c)
	if err != nil {
		return inForce{}, err
	}
	rules, err := s.Rules().With(flags...)
	whose := fmt.Sprintf("%s, as agreed for session %d", s.Rules().Game().Title(), s.Number)
	return inForce{rules, s.Standings().Next.Table, cmp.Or(s.About().Preset, string(s.Rules().Game())), whose + withFlags(flags), flags == nil}, err
}

func (a *app) gameInForce(c *cobra.Command, name string) (inForce, error) {
	rules, err := a.rulesFor(c, name)
	if err != nil {
		return inForce{}, err
	}
	whose, all := rules.Game().Title(), rules.Settings()
	if preset := presetName(name, rules); preset != "" {
		whose += " (" + preset + ")"
	}
	if slices.ContainsFunc(all, func(s houserules.Setting) bool { return strings.HasPrefix(s.Origin, a.paths.Rules+":") }) {
		whose += ", as in " + a.paths.Rules
	}
	fewest, _ := rules.Game().Seats()
	return inForce{rules, houserules.Table{Players: fewest, Seated: fewest, Round: 1}, name, whose + withFlags(all), false}, nil
}

func withFlags(all []houserules.Setting) string {
	if slices.ContainsFunc(all, func(s houserules.Setting) bool { return s.Origin == commandLine }) {
		return ", with the flags given"
	}
	return ""
}

// presetName returns the name that rules were asked for by, unless that is just their game's.
func presetName(name string, rules houserules.Rules) string {
	if name = houserules.Normalise(name); name != string(rules.Game()) {
		return name
	}
	return ""
}

// credit says whose rules a ruling went by. At the prompts, the table's own go without saying.
func (a *app) credit(rules inForce) {
	if a.talk == nil || !rules.usual {
		a.out.Line("  Rules: %s.", rules.whose)
	}
}
