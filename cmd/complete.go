package cmd

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/example/rummy/houserules"
)

// A source lists what could stand at some place in a command. With a file that cannot be read, that is nothing.
type source func(c *cobra.Command, typed string) []string

// complete offers the first so many words of a command from a source.
func (a *app) complete(places int, from source) cobra.CompletionFunc {
	return func(c *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		if len(args) >= places || a.locate(c) != nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		fitting := beginningWith(typed, from(c, typed))
		if len(fitting) > 0 && strings.HasSuffix(fitting[0], "=") {
			return fitting, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
		}
		return fitting, cobra.ShellCompDirectiveNoFileComp
	}
}

func (a *app) completeFlag(c *cobra.Command, name string, from source) {
	_ = c.RegisterFlagCompletionFunc(name, a.complete(many, from)) // it fails only for a flag that was never declared
}

func beginningWith(typed string, all []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(one string) bool { return !strings.HasPrefix(strings.ToLower(one), strings.ToLower(typed)) })
}

func oneOf(all ...string) source { return func(*cobra.Command, string) []string { return all } }

func (a *app) players(*cobra.Command, string) []string {
	if s, err := a.ledger.Load(a.session); err == nil {
		return playerNames(s.Session)
	}
	return nil
}

func (a *app) entryNames(c *cobra.Command, typed string) (names []string) {
	for _, name := range a.players(c, typed) {
		names = append(names, name+":")
	}
	return names
}

func (a *app) everyPlayer(*cobra.Command, string) (names []string) {
	sessions, _ := a.ledger.List()
	for _, s := range sessions {
		names = append(names, s.Players...)
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

func (a *app) sessionIDs(*cobra.Command, string) (ids []string) {
	sessions, _ := a.ledger.List()
	for _, s := range sessions {
		ids = append(ids, strconv.Itoa(s.Number))
	}
	return ids
}

func (a *app) games(*cobra.Command, string) (names []string) {
	if file, err := a.rulesFile(); err == nil {
		for _, choice := range file.Choices() {
			names = append(names, choice.Name)
		}
	}
	return names
}

func (a *app) topics(c *cobra.Command, _ string) []string {
	if rules, err := a.rulesInForce(c); err == nil {
		return rules.Topics()
	}
	return nil
}

// settings is for the game that new names, or else the one whose rules are in force.
func (a *app) settings(c *cobra.Command, typed string) []string {
	if c.Name() == "new" {
		rules, _ := a.rulesFor(c, c.Flags().Arg(0))
		return settingsOf(rules, typed)
	}
	rules, _ := a.rulesInForce(c)
	return settingsOf(rules.Rules, typed)
}

// settingsOf lists the rules' keys, and after the = of one, the words that it takes. With no game yet, it lists every rule.
func settingsOf(rules houserules.Rules, typed string) (all []string) {
	for _, rule := range houserules.Declared() {
		_, has := rule.Default(rules.Game())
		switch key := rule.Key() + "="; {
		case !has && rules.Game() != "":
		case rule.HasParts() && len(rules.Of(rule)) > 0:
			for _, part := range rules.Of(rule) {
				all = append(all, part.Key+"=")
			}
		case strings.HasPrefix(typed, key):
			for _, word := range rule.Words(rules.Game()) {
				all = append(all, key+word)
			}
		default:
			all = append(all, key)
		}
	}
	return all
}
