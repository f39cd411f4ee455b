package dialogue

import (
	"fmt"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/houserules"
)

// This file goes through the few rules that a game's tables change most.

func (s *setUp) askUsualRules() outcome {
	var steps []func() outcome
	for _, rule := range s.Rules.Game().Often() {
		if rule.Key() != string(houserules.Stake) || !s.isForStakes() { // the stake has had its own question
			steps = append(steps, func() outcome { return s.askUsual(rule) })
		}
	}
	s.out.Line("  Enter alone keeps a rule, and ? explains it.")
	came := inTurn(steps)
	if came == answered {
		s.hasSeenUsual = true
		s.showRules()
		s.out.Line("  For any other rule, say it in words, or type y for the whole list.")
	}
	return asAgainIfBack(came)
}

func (s *setUp) askUsual(rule houserules.Rule) outcome {
	name := strings.ToUpper(rule.Key()[:1]) + strings.ReplaceAll(rule.Key()[1:], "-", " ")
	q := question{
		Question: prompt.Question{Label: name + ":", Options: s.choicesOf(rule)},
		help:     rule.Help() + ". It takes " + rule.Takes() + ". Enter alone leaves it as it is.",
		inWords:  true, takesNothing: true,
		accept: func(answer string) (outcome, error) { return answeredUnless(s.setUsual(rule, answer)) },
	}
	switch now := s.value(rule); {
	case q.Options != nil:
	case now != "":
		q.Label = fmt.Sprintf("%s (%s):", name, now)
	default:
		s.out.RulesUnderstood(s.Rules, s.Rules.Of(rule))
	}
	return s.ask(q)
}

// setUsual takes a value for the rule, or else any rule in words, such as "aces worth 15".
func (s *setUp) setUsual(rule houserules.Rule, answer string) error {
	if answer == "" || answer == s.value(rule) {
		return nil
	}
	noValue := s.set(withKey(rule, answer))
	if noValue == nil {
		return nil
	}
	noPhrase := s.setInWords(answer)
	isSentence := strings.Contains(answer, " ") && (!rule.IsList() || !beginsWithNumber(answer)) // "2 sets, 1 run" is a value
	if noPhrase == nil || isSentence || rule.HasParts() {
		return noPhrase
	}
	return noValue
}

// choicesOf lists the values of a rule that takes only words, the present value first. For any other rule it returns nil.
func (s *setUp) choicesOf(rule houserules.Rule) (options []prompt.Option) {
	words, now := rule.Words(s.Rules.Game()), s.value(rule)
	_, noNumber := houserules.Read(houserules.Setting{Key: rule.Key(), Value: "3"})
	if noNumber == nil || len(words) < 2 || !slices.Contains(words, now) {
		return nil
	}
	for _, word := range slices.Concat([]string{now}, pie.FilterNot(words, func(word string) bool { return word == now })) {
		change := []houserules.Setting{{Key: rule.Key(), Value: word}}
		if rules, err := s.Rules.With(change...); err == nil {
			options = append(options, prompt.Option{Value: word, About: s.out.Text(strings.Join(rules.Describe(change), ", "))})
		}
	}
	return options
}
