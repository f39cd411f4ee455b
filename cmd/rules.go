package cmd

import (
	"cmp"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

func (a *app) rulesCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "rules",
		Short: "Show, change or save the house rules",
		Example: `rummy rules
rummy rules --game oklahoma
rummy rules set target-score=150
rummy rules save --as friday`,
		Args: func(c *cobra.Command, args []string) error {
			if strings.Contains(words(args), "=") && !strings.Contains(words(args), " ") {
				return errors.New("To change a rule, type \"rummy rules set " + words(args) + "\".")
			}
			return noSuchCommand(c, args)
		},
		RunE: func(c *cobra.Command, _ []string) error {
			rules, err := a.rulesInForce(c)
			switch {
			case err != nil:
				return err
			case a.json:
				return a.out.JSON(view.Rules(rules.Rules))
			}
			a.out.Line("Rules: %s.", rules.whose)
			a.out.Rules(rules.Rules)
			return nil
		},
	}
	c.AddCommand(a.rulesSetCommand(), a.rulesSaveCommand())
	return a.addGameFlags(c)
}

func (a *app) rulesSetCommand() *cobra.Command {
	return a.addRuleFlags(&cobra.Command{
		Use:   "set KEY=VALUE…",
		Short: "Change rules for this session, from now on",
		Long:  "Rounds already scored keep their points. A higher target reopens a finished game, and undo takes the change back.",
		Example: `rummy rules set target-score=150
rummy rules set ace-high=yes values.A=15`,
		ValidArgsFunction: a.complete(many, a.settings),
		RunE: func(c *cobra.Command, args []string) error {
			changed, err := flagged(c, pairsIn(args)...)
			if err != nil {
				return err
			}
			for i := range changed {
				changed[i].Origin = "rules set"
			}
			return a.save(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) {
				return s.SetRules(at, changed...)
			})
		},
	})
}

// pairsIn lets a value hold spaces without quotes, as in contracts=2 sets, 1 run, and the = have spaces around it.
func pairsIn(args []string) (pairs []string) {
	for i, arg := range args {
		isKey := strings.Index(arg, "=") > 0 || i+1 < len(args) && strings.HasPrefix(args[i+1], "=")
		if len(pairs) > 0 && (!isKey || !strings.Contains(pairs[len(pairs)-1], "=")) {
			pairs[len(pairs)-1] += " " + arg
		} else {
			pairs = append(pairs, arg)
		}
	}
	return pairs
}

func (a *app) rulesSaveCommand() *cobra.Command {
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
			path, fileFirst := a.paths.Rules, c.Flags().Changed("rules")
			if len(args) > 0 {
				path = args[0]
			} else { // the file that is named is to be written, and need not be there yet
				a.paths.RulesNamed, fileFirst = false, false
			}
			rules, err := a.chooseRules(c, fileFirst)
			if err != nil {
				return err
			}
			return a.saveRules(rules.Rules, path, cmp.Or(preset, rules.name), force)
		},
	}
	c.Flags().StringVar(&preset, "as", "", "save them as a `PRESET`, to start a game by")
	c.Flags().BoolVar(&force, "force", false, "replace a section that is there already")
	return a.addGameFlags(c)
}

func (a *app) saveRules(rules houserules.Rules, path, name string, force bool) error {
	if err := a.spareScores(path); err != nil {
		return err
	}
	file, err := config.Load(path, false)
	if err != nil {
		return err
	}
	if err := file.Save(name, rules, force); err != nil {
		return err
	}
	if a.noteSaved(); a.json {
		saved := view.Rules(rules)
		saved.SavedTo = path
		return a.out.JSON(saved)
	}
	a.out.Line("Saved these rules as %s in %s.", houserules.Normalise(name), path)
	return nil
}
