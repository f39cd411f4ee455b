package cmd

import (
	"errors"
	"strings"

	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/houserules"
)

// This file is the house-rule menu, which is made from the rules' declarations.

// askRules shows the rules and takes changes, until the table is content.
func (s *setUp) askRules() error {
	for content := false; !content; {
		s.out.Summary(s.Rules, len(s.Players))
		err := s.ask(question{
			Question: prompt.Question{Label: "Change a house rule? (y/N)", Complete: func(line string) []string { return beginningWith(line, settingsOf(s.Rules, line)) }},
			help:     "Enter alone starts the game. Yes opens a menu of the rules; or type one, like ace-high=yes.",
			accept: func(answer string) error {
				yes, err := yesOrNo(answer)
				switch {
				case strings.Contains(answer, "="):
					return s.set(pairsIn(strings.Fields(answer))...)
				case yes:
					return s.pickRule()
				case err != nil && answer != "":
					return err
				}
				content = true
				return nil
			},
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *setUp) pickRule() error {
	var options []prompt.Option
	for _, rule := range houserules.Declared() {
		if _, has := rule.Default(s.Rules.Game()); has {
			options = append(options, prompt.Option{Value: rule.Key(), About: s.out.Text(s.current(rule) + rule.Help())})
		}
	}
	err := s.ask(question{
		Question: prompt.Question{Label: "Rule:", Options: options}, help: "Pick the rule to change, or type < to change none.",
		accept: func(answer string) error {
			if strings.Contains(answer, "=") {
				return s.set(answer)
			}
			rule, err := houserules.Lookup(answer)
			if at := strings.LastIndex(answer, " "); err != nil && at > 0 {
				return s.set(answer[:at] + "=" + answer[at:])
			} else if err != nil {
				return err
			}
			return s.askValue(rule)
		},
	})
	if errors.Is(err, errBack) {
		return nil
	}
	return err
}

// current gives a rule's value, to go before its help.
func (s *setUp) current(rule houserules.Rule) string {
	if now := s.Rules.Of(rule); len(now) == 1 && !rule.HasParts() && !rule.IsList() {
		return now[0].Value + " · "
	}
	return ""
}

func (s *setUp) askValue(rule houserules.Rule) error {
	help, key := rule.Help()+". It takes "+rule.Takes()+".", rule.Key()+"="
	if rule.HasParts() {
		key = rule.Key() + "."
	}
	s.out.Line("  %s", help)
	offers := rule.Words(s.Rules.Game())
	err := s.ask(question{
		Question: prompt.Question{Label: rule.Key() + ":", Complete: func(line string) []string { return beginningWith(line, offers) }},
		help:     help + " Enter alone leaves it as it is.",
		accept: func(answer string) error {
			if answer == "" {
				return nil
			}
			return s.set(key + strings.TrimPrefix(answer, key))
		},
	})
	if errors.Is(err, errBack) {
		return errAgain
	}
	return err
}
