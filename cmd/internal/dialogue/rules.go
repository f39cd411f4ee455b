package dialogue

import (
	"strings"

	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/houserules"
)

// This file is the house-rule menu, which is made from the rules' declarations.

// askRules shows the rules and takes changes, until the table is content.
func (s *setUp) askRules() outcome {
	content := false
	q := question{
		Question: prompt.Question{Label: "Change a house rule? (y/N)", Complete: s.completeRule},
		help:     "Enter alone starts the game. Yes opens a menu of the rules; or type one, like ace-high=yes.",
		accept: func(answer string) (outcome, error) {
			yes, err := yesOrNo(answer)
			rule, noRule := config.Lookup(s.Rules.Game(), answer)
			switch {
			case strings.Contains(answer, "="):
				return answeredUnless(s.set(typed.Pairs(strings.Fields(answer))...))
			case yes:
				return s.pickRule(), nil
			case noRule == nil:
				return s.askValue(rule), nil
			case err != nil && answer != "":
				return again, err
			}
			content = true
			return answered, nil
		},
	}
	for {
		s.out.Summary(s.Rules, len(s.Players))
		for _, ruling := range s.app.PresetRulings(s.Preset, s.Rules) {
			s.out.Line("  %s", ruling)
		}
		came := s.ask(q)
		if content || came != answered {
			return came
		}
	}
}

func (s *setUp) completeRule(line string) []string {
	return typed.BeginningWith(line, typed.RuleOffers(s.Rules, line))
}

func (s *setUp) pickRule() outcome {
	came := s.ask(question{
		Question: prompt.Question{Label: "Rule:", Options: s.ruleOptions()},
		help:     "Pick the rule to change, or type < to change none.",
		accept:   s.changeRule,
	})
	if came == back {
		return answered
	}
	return came
}

// ruleOptions leads with the few rules that this game's tables change, and groups the rest by subject.
func (s *setUp) ruleOptions() (options []prompt.Option) {
	listed := map[string]bool{}
	add := func(rule houserules.Rule, group string) {
		_, has := rule.Default(s.Rules.Game())
		if has && !listed[rule.Key()] {
			options = append(options, prompt.Option{Value: rule.Key(), About: s.out.Text(s.current(rule) + rule.Help()), Group: group})
		}
		listed[rule.Key()] = true
	}
	for _, rule := range s.Rules.Game().Often() {
		add(rule, "")
	}
	for _, rule := range houserules.Declared() { // which keeps a subject's rules together
		add(rule, rule.Subject())
	}
	return options
}

// changeRule takes a rule's name, and asks for its value unless that follows.
func (s *setUp) changeRule(answer string) (outcome, error) {
	if strings.Contains(answer, "=") {
		return answeredUnless(s.set(answer))
	}
	rule, err := config.Lookup(s.Rules.Game(), answer)
	space := strings.LastIndex(answer, " ")
	switch {
	case err == nil:
		return s.askValue(rule), nil
	case space > 0:
		return answeredUnless(s.set(answer[:space] + "=" + answer[space:]))
	}
	return again, err
}

// current gives a rule's value, to go before its help.
func (s *setUp) current(rule houserules.Rule) string {
	now := s.Rules.Of(rule)
	if len(now) == 1 && !rule.HasParts() && !rule.IsList() {
		return now[0].Value + " · "
	}
	return ""
}

func (s *setUp) askValue(rule houserules.Rule) outcome {
	help, key := rule.Help()+". It takes "+rule.Takes()+".", rule.Key()+"="
	if rule.HasParts() {
		key = rule.Key() + "."
	}
	s.out.Line("  %s", help)
	complete := func(line string) []string { return typed.BeginningWith(line, rule.Words(s.Rules.Game())) }
	came := s.ask(question{
		Question: prompt.Question{Label: rule.Key() + ":", Complete: complete},
		help:     help + " Enter alone leaves it as it is.",
		accept: func(answer string) (outcome, error) {
			if answer == "" {
				return answered, nil
			}
			return answeredUnless(s.set(key + strings.TrimPrefix(answer, key)))
		},
	})
	if came == back {
		return again
	}
	return came
}
