package view

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/example/rummy/cmd/internal/claim"
	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/scoring"
)

// This file is what --json prints for the commands that are not about one session.

// DeadwoodJSON is a hand's best layout.
type DeadwoodJSON struct {
	Deadwood int        `json:"deadwood"`
	Melds    [][]string `json:"melds"`
	LayOffs  []string   `json:"lay_offs"`
	Unmelded []string   `json:"unmelded"`
	Discard  *string    `json:"discard"`
	Notes    []string   `json:"notes,omitempty"`
	Rules    string     `json:"rules"`
}

// DeadwoodJSONOf describes the layout, and whose rules made it.
func DeadwoodJSONOf(d claim.Deadwood, whose string) DeadwoodJSON {
	j := DeadwoodJSON{d.Deadwood, each(referee.Groups(d.Melds), codes), codes(d.LaidOff()), codes(d.Unmelded), nil, d.Notes, whose}
	if d.Discard != nil {
		j.Discard = new(d.Discard.Code())
	}
	return j
}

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
	for _, rule := range houserules.Declared() {
		if _, has := rule.Default(rules.Game()); !has {
			continue
		}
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

// GamesJSON is the games and the presets.
type GamesJSON struct {
	Games []gameJSON `json:"games"`
}

type gameJSON struct {
	Name       string          `json:"name"`
	Game       houserules.Game `json:"game"`
	MinPlayers int             `json:"min_players"`
	MaxPlayers int             `json:"max_players"`
	Own        bool            `json:"own"`
	Hides      bool            `json:"hides_built_in"`
}

// Games describes the games and the presets.
func Games(choices []config.Choice) GamesJSON {
	return GamesJSON{each(choices, func(c config.Choice) gameJSON {
		fewest, most := c.Rules().Seats()
		return gameJSON{c.Name, c.Game, fewest, most, c.Own, c.Hides()}
	})}
}

// SessionsJSON is the list of sessions.
type SessionsJSON struct {
	Sessions []sessionJSON `json:"sessions"`
}

type sessionJSON struct {
	ID       int             `json:"id"`
	Game     houserules.Game `json:"game"`
	Name     string          `json:"name"`
	Started  string          `json:"started"`
	Date     scoring.Day     `json:"date"`
	Finished bool            `json:"finished"`
	Current  bool            `json:"current"`
	Players  []string        `json:"players"`
	Winners  []string        `json:"winners"`
}

// SessionList describes the sessions.
func SessionList(sessions []saved.Summary) SessionsJSON {
	return SessionsJSON{each(sessions, func(s saved.Summary) sessionJSON {
		return sessionJSON{s.Number, s.Game, s.Name, stamp(s.Started), dayPlayed(s), s.Finished, s.Current, s.Players, s.Winners}
	})}
}

// WrittenJSON is a file that was written.
type WrittenJSON struct {
	Output string `json:"output"`
}

// DeletedJSON is the answer to delete.
type DeletedJSON struct {
	Session  int   `json:"session"`
	Sessions []int `json:"sessions"`
	Deleted  bool  `json:"deleted"`
}

// RenamedJSON is a rename in every session, with the standings of the current one if that is among them.
type RenamedJSON struct {
	*StandingsJSON
	Renamed []int `json:"renamed"`
}
