package view

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/houserules"
)

// RulesJSON is the rules in force.
type RulesJSON struct {
	Game    houserules.Game     `json:"game"`
	Rules   map[string]ruleJSON `json:"rules"`
	SavedTo string              `json:"saved_to,omitempty"`
}

type ruleJSON struct {
	Value  ruleValue `json:"value"`
	Origin string    `json:"origin"`
}

// A ruleValue is a rule's settings. It is written as a boolean, a whole number or text, or as an object of those for a rule in parts.
type ruleValue struct {
	rule     houserules.Rule
	settings []houserules.Setting
}

func (v ruleValue) MarshalJSON() ([]byte, error) {
	if !v.rule.HasParts() {
		return scalar(v.rule, v.settings[0].Value)
	}
	parts := map[string]json.RawMessage{}
	for _, s := range v.settings {
		value, err := scalar(v.rule, s.Value)
		if err != nil {
			return nil, err
		}
		parts[strings.TrimPrefix(s.Key, v.rule.Key()+".")] = value
	}
	return json.Marshal(parts)
}

func scalar(rule houserules.Rule, value string) ([]byte, error) {
	switch {
	case rule.IsYesOrNo():
		return json.Marshal(value == "yes")
	case strings.Trim(value, "0123456789") == "" && json.Valid([]byte(value)):
		return []byte(value), nil
	}
	return json.Marshal(value)
}

// Rules describes the rules. A rule in parts has the origins of those that were set.
func Rules(rules houserules.Rules) RulesJSON {
	j := RulesJSON{Game: rules.Game(), Rules: map[string]ruleJSON{}}
	for _, rule := range slices.Concat(recap.RulesOf(rules.Game())) {
		var origins []string
		for _, s := range rules.Of(rule) {
			if s.Origin != houserules.Default && !slices.Contains(origins, s.Origin) {
				origins = append(origins, s.Origin)
			}
		}
		j.Rules[rule.Key()] = ruleJSON{ruleValue{rule, rules.Of(rule)}, cmp.Or(strings.Join(origins, ", "), houserules.Default)}
	}
	return j
}

// Only leaves out every rule but one.
func (j RulesJSON) Only(rule houserules.Rule) RulesJSON {
	j.Rules = map[string]ruleJSON{rule.Key(): j.Rules[rule.Key()]}
	return j
}
