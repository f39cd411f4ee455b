package dialogue

import (
	"slices"
	"strings"

	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/houserules"
)

// This file is the house-rule menu, which is made from the rules' declarations.

// askRules shows the rules, and takes changes until the answer is no or Enter alone.
func (s *setUp) askRules() outcome {
	s.showRules()
	if s.atTable && !s.isRepeat {
		s.out.Line(`  Just say any change, like "%s".`, s.exampleRules())
	}
	return s.ask(question{
		Question: prompt.Question{Label: "Change a house rule? (y/N)", Complete: s.completeRule},
		help: "Enter alone starts the game. Say your rules, like: " + s.exampleRules() + ". " +
			"Or type y to go through the usual ones, or all for the whole list.",
		inWords: true,
		accept:  s.acceptRules,
	})
}

// exampleRules returns a change of rules that suits this game, to show in the question's help.
func (s *setUp) exampleRules() string {
	switch {
	case !s.Rules.HasCards():
		return "lowest wins, play to 100"
	case s.Rules.Has(houserules.BookSize), s.Rules.About() != "":
		return "stake 2, the winner deals"
	}
	return "aces high, play to 250"
}

func (s *setUp) showRules() {
	s.out.Summary(s.Rules, len(s.Players))
	for _, ruling := range s.app.PresetRulings(s.Preset, s.Rules) {
		s.out.Line("  %s", ruling)
	}
}

func (s *setUp) acceptRules(answer string) (outcome, error) {
	yes, noAnswer := yesOrNo(answer)
	switch {
	case yes && s.atTable && !s.hasSeenUsual:
		return asAgainIfDone(s.askUsualRules()), nil
	case yes, s.atTable && strings.EqualFold(answer, "all"):
		return s.thenShowRules(s.pickRule()), nil
	case noAnswer == nil, answer == "":
		return answered, nil
	}
	rule, noRule := config.Lookup(s.Rules.Game(), answer)
	isName := noRule == nil && !strings.Contains(answer, "=")
	if !isName || s.atTable { // "round the corner" is a phrase and a name too, and a script gives its value on the next line
		if noPhrase := s.setInWords(answer); noPhrase == nil || !isName {
			return again, noPhrase
		}
	}
	return s.thenShowRules(s.askValue(rule)), nil
}

func (s *setUp) thenShowRules(came outcome) outcome {
	if came == answered {
		s.showRules()
	}
	return asAgainIfDone(came)
}

func (s *setUp) completeRule(line string) []string {
	return typed.BeginningWith(line, typed.RuleOffers(s.Rules, line))
}

func (s *setUp) pickRule() outcome {
	return s.ask(question{
		Question: prompt.Question{Label: "Rule:", Options: s.ruleOptions()},
		help:     "Pick the rule to change, or type < to change none.",
		accept:   s.changeRule,
	})
}

// ruleOptions leads with the few rules that this game's tables change, and groups the rest by subject.
func (s *setUp) ruleOptions() (options []prompt.Option) {
	often, rest := recap.RulesOf(s.Rules.Game())
	for i, rule := range slices.Concat(often, rest) {
		option := prompt.Option{Value: rule.Key(), About: s.out.Text(strings.TrimPrefix(s.value(rule)+" · "+rule.Help(), " · "))}
		if i >= len(often) {
			option.Group = rule.Subject()
		}
		options = append(options, option)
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

// value returns a rule's value, or "" for a list or a rule in parts.
func (s *setUp) value(rule houserules.Rule) string {
	now := s.Rules.Of(rule)
	if len(now) == 1 && !rule.HasParts() && !rule.IsList() {
		return now[0].Value
	}
	return ""
}

// withKey makes a KEY=VALUE of an answer that is the value, or for a rule with parts, the PART=VALUE.
func withKey(rule houserules.Rule, answer string) string {
	key := rule.Key() + "="
	if rule.HasParts() {
		key = rule.Key() + "."
	}
	return key + strings.TrimPrefix(answer, key)
}

func (s *setUp) askValue(rule houserules.Rule) outcome {
	help := rule.Help() + ". It takes " + rule.Takes() + "."
	s.out.Line("  %s", help)
	complete := func(line string) []string { return typed.BeginningWith(line, rule.Words(s.Rules.Game())) }
	return asAgainIfBack(s.ask(question{
		Question: prompt.Question{Label: rule.Key() + ":", Complete: complete},
		help:     help + " Enter alone leaves it as it is.",
		accept: func(answer string) (outcome, error) {
			if answer == "" {
				return answered, nil
			}
			return answeredUnless(s.set(withKey(rule, answer)))
		},
	}))
}
