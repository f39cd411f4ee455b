package houserules

import (
	"strings"

	"github.com/dustin/go-humanize/english"
)

// Setting is a rule's value, as the text that --set takes.
type Setting struct {
	Key    string
	Value  string
	Origin string // where it came from, such as "house.yaml:3"
}

// Read checks a setting as a person wrote it, and returns it in standard form. A range of
// ranks, as in values.2-9, gives a setting for each. An error about a file begins with the setting's origin.
func Read(s Setting) ([]Setting, error) {
	rule, err := Lookup(s.Key)
	if err != nil {
		return nil, s.Place().Blame(err)
	}
	keys := []string{rule.Key()}
	_, part, hasPart := strings.Cut(s.Key, ".")
	switch {
	case rule.parts == nil && hasPart:
		return nil, s.errorf("The rule %s has no parts. It takes %s.", rule.Key(), rule.Takes())
	case rule.parts != nil && !hasPart && Normalise(s.Value) == everyGame[rule.key]:
		return nil, nil
	case rule.parts != nil:
		keys = rule.parts.read(part)
		if len(keys) == 0 {
			return nil, s.errorf("There is no %.60q. The rule %s takes %s.", s.Key, rule.Key(), rule.Takes())
		}
		for i := range keys {
			keys[i] = rule.Key() + "." + keys[i]
		}
	}
	value, ok := rule.takesFor(keys[0]).read(strings.TrimSpace(s.Value))
	if !ok {
		return nil, s.errorf("The rule %s takes %s, not %.60q.", rule.Key(), rule.Takes(), s.Value)
	}
	settings := make([]Setting, len(keys))
	for i, key := range keys {
		settings[i] = Setting{key, value, s.Origin}
	}
	return settings, nil
}

// Check refuses a setting, as [Read] gives it, that is not for the game.
func (g Game) Check(s Setting) error {
	rule, err := g.Lookup(s.Key)
	if err != nil {
		return s.Place().Blame(err)
	}
	if rule.accepts(g, s.Value) {
		return nil
	}
	var others []string
	for _, other := range Games() {
		if rule.accepts(other, s.Value) {
			others = append(others, string(other))
		}
	}
	what := "rule " + s.Key
	if _, has := rule.Default(g); has {
		what = s.Key + "=" + s.Value
	}
	return s.errorf("There is no %s in %s. That is for %s.", what, g.Title(), english.WordSeries(others, "and"))
}
