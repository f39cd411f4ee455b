package cmd

import (
	"cmp"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

func (p *program) rulesCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "rules",
		Short: "Show, change or save the house rules",
		Example: `rummy rules
rummy rules --game oklahoma
rummy rules set target-score=150
rummy rules save --as friday`,
		Args: func(c *cobra.Command, args []string) error {
			if strings.Contains(typed.Join(args), "=") && !strings.Contains(typed.Join(args), " ") {
				return errors.New("To change a rule, type \"rummy rules set " + typed.Join(args) + "\".")
			}
			return noSuchCommand(c, args)
		},
		RunE: func(c *cobra.Command, _ []string) error {
			rules, err := p.rulesInForce(c)
			switch {
			case err != nil:
				return err
			case p.json:
				return p.out.JSON(view.Rules(rules.Rules))
			}
			p.out.Line("Rules: %s.", rules.Whose)
			p.out.Rules(rules.Rules)
			return nil
		},
	}
	c.AddCommand(p.rulesSetCommand(), p.rulesSaveCommand())
	return p.addGameFlags(c)
}

func (p *program) rulesSetCommand() *cobra.Command {
	return p.addRuleFlags(&cobra.Command{
		Use:   "set KEY=VALUE…",
		Short: "Change rules for this session, from now on",
		Long:  "Rounds already scored keep their points. A higher target reopens a finished game, and undo takes the change back.",
		Example: `rummy rules set target-score=150
rummy rules set ace-high=yes values.A=15`,
		ValidArgsFunction: p.complete(many, p.settings),
		RunE: func(c *cobra.Command, args []string) error {
			changed, err := flagged(c, typed.Pairs(args)...)
			if err != nil {
				return err
			}
			for i := range changed {
				changed[i].Origin = "rules set"
			}
			return p.save(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) {
				return s.SetRules(at, changed...)
			})
		},
	})
}

func (p *program) rulesSaveCommand() *cobra.Command {
	var preset string
	var force bool
	c := &cobra.Command{
		Use:   "save [FILE]",
		Short: "Write the rules in force to the house-rules file",
		Long:  "It writes the section of the game or preset that is being played, or a new preset, and keeps the rest of the file.",
		Example: `rummy rules save
rummy rules save --as friday
rummy rules save club.yaml --game gin --set box-bonus=20`,
		Args: takes(0, 1),
		RunE: func(c *cobra.Command, args []string) error {
			path, fileFirst := p.app.Paths.Rules, c.Flags().Changed("rules")
			if len(args) > 0 {
				path = args[0]
			} else { // the file that is named is to be written, and need not be there yet
				p.app.Paths.RulesNamed, fileFirst = false, false
			}
			rules, err := p.chooseRules(c, fileFirst)
			if err != nil {
				return err
			}
			return p.saveRules(rules.Rules, path, cmp.Or(preset, rules.Name), force)
		},
	}
	c.Flags().StringVar(&preset, "as", "", "save them as a `PRESET`, to start a game by")
	c.Flags().BoolVar(&force, "force", false, "replace a section that is there already")
	return p.addGameFlags(c)
}

func (p *program) saveRules(rules houserules.Rules, path, name string, force bool) error {
	if err := p.spareScores(path); err != nil {
		return err
	}
	file, err := config.Load(path, false)
	if err != nil {
		return err
	}
	if err := file.Save(name, rules, force); err != nil {
		return err
	}
	if p.app.NoteSaved(); p.json {
		saved := view.Rules(rules)
		saved.SavedTo = path
		return p.out.JSON(saved)
	}
	p.out.Line("Saved these rules as %s in %s.", houserules.Normalise(name), path)
	return nil
}
