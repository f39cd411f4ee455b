package cmd

import (
	"strconv"
	"strings"

	"github.com/elliotchance/pie/v2"
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/typed"
)

// A source lists the words that Tab offers at some place in a command. It lists none if a file cannot be read.
type source func(c *cobra.Command, begun string) []string

// complete offers the first so many words of a command from a source.
func (p *program) complete(places int, from source) cobra.CompletionFunc {
	return func(c *cobra.Command, args []string, begun string) ([]cobra.Completion, cobra.ShellCompDirective) {
		if len(args) >= places || p.locate(c) != nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		p.app = p.app.Onlooker() // a shell discards what a completion says, so nobody would hear of a recovery
		fitting := typed.BeginningWith(begun, from(c, begun))
		if len(fitting) > 0 && strings.HasSuffix(fitting[0], "=") {
			return fitting, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
		}
		return fitting, cobra.ShellCompDirectiveNoFileComp
	}
}

// completeThen offers a command's first word from one source, and those after it, up to so many in all, from another.
func (p *program) completeThen(first, then source, places int) cobra.CompletionFunc {
	return func(c *cobra.Command, args []string, begun string) ([]cobra.Completion, cobra.ShellCompDirective) {
		if len(args) == 0 {
			return p.complete(1, first)(c, args, begun)
		}
		return p.complete(places, then)(c, args, begun)
	}
}

func (p *program) completeFlag(c *cobra.Command, name string, from source) {
	_ = c.RegisterFlagCompletionFunc(name, p.complete(many, from)) // it fails only for a flag that was never declared
}

func oneOf(all ...string) source { return func(*cobra.Command, string) []string { return all } }

func dayWords(*cobra.Command, string) []string { return []string{"today", "yesterday"} }

func (p *program) players(*cobra.Command, string) []string {
	if s, err := p.app.Load(); err == nil {
		return app.Players(s.Session)
	}
	return nil
}

func (p *program) entryNames(c *cobra.Command, begun string) []string {
	return pie.Map(p.players(c, begun), func(name string) string { return name + ":" })
}

func (p *program) everyPlayer(*cobra.Command, string) []string { return p.app.EveryPlayer() }

func (p *program) games(*cobra.Command, string) []string { return p.app.Games() }

func (p *program) sessionIDs(*cobra.Command, string) []string {
	sessions, _ := p.app.Ledger.List()
	return pie.Map(sessions, func(s saved.Summary) string { return strconv.Itoa(s.Number) })
}

func (p *program) topics(c *cobra.Command, _ string) []string {
	if rules, err := p.rulesInForce(c); err == nil {
		return rules.Topics()
	}
	return nil
}

// settings offers KEY=VALUE for the game that "new" names, or else for the one whose rules are in force.
func (p *program) settings(c *cobra.Command, begun string) []string {
	if c.Name() == "new" {
		rules, _ := p.rulesFor(c, c.Flags().Arg(0))
		return typed.RuleOffers(rules.Rules, begun)
	}
	rules, _ := p.rulesInForce(c)
	return typed.RuleOffers(rules.Rules, begun)
}
