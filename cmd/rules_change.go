package cmd

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

func (p *program) rulesSetCommand() *cobra.Command {
	return p.addRuleFlags(&cobra.Command{
		Use:   "set RULE…",
		Short: "Change rules for this session, from now on",
		Long: "Say the rules in plain words, parted by commas, or as KEY=VALUE. " +
			"Rounds already scored keep their points. A higher target reopens a finished game, and undo takes the change back.",
		Example: `rummy rules set aces high, anyone may lay off, play to 250
rummy rules set target-score=150
rummy rules set ace-high=yes values.A=15`,
		ValidArgsFunction: p.complete(many, p.settings),
		RunE:              p.setRules,
	})
}

func (p *program) setRules(c *cobra.Command, args []string) error {
	var rules houserules.Rules // with no session, a misspelt key is still told first
	s, noSession := p.app.Load()
	if noSession == nil {
		rules = s.Rules()
	}
	said, err := typed.HouseRules(rules, args, app.CommandLine)
	if err != nil {
		return cmp.Or(noSession, fmt.Errorf("%w\nNothing has changed.", err))
	}
	flags, err := flagged(c)
	if err != nil {
		return err
	}
	written := slices.Concat(said, flags)
	changed, err := config.Read(rules.Game(), written)
	if err != nil {
		return err
	}
	for i := range changed {
		changed[i].Origin = "rules set"
	}
	p.caution(written)
	return p.save(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) {
		return s.SetRules(at, changed...)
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
	p.app.NoteSaved()
	if p.json {
		saved := view.Rules(rules)
		saved.SavedTo = path
		return p.out.JSON(saved)
	}
	p.out.Line("Saved these rules as %s in %s.", houserules.Normalise(name), path)
	if file.Hides(name) {
		p.out.Line("Your own names come first, so it hides the built-in %s.", houserules.Normalise(name))
	}
	if heirs := file.Heirs(name); heirs != nil {
		p.out.Line("%s will take them too, but for the rules that %s itself. To keep them apart, take that section out, and save with --as NAME.",
			english.PluralWord(len(heirs), "Its preset ", "Its presets ")+english.WordSeries(heirs, "and"), english.PluralWord(len(heirs), "it sets", "each sets"))
	}
	return nil
}
