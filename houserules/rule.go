package houserules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/referee/card"
)

// Rule is one house rule's declaration.
type Rule struct {
	key      Key
	help     string
	takes    domain
	parts    *partition // for a rule that is set a part at a time, as values.A is
	defaults in
	onlyIn   map[string]Game // values that one game alone accepts
	brief    string          // for the summary, unless the value is no, none or 0; %s is the value
}

// Declared lists every rule.
func Declared() []Rule { return slices.Clone(declared) }

// Lookup finds the rule that a key belongs to, in any letter case and with -, _ or spaces between words.
func Lookup(key string) (Rule, error) {
	name, _, _ := strings.Cut(key, ".")
	name = Normalise(name)
	if i := slices.IndexFunc(declared, func(rule Rule) bool { return rule.Key() == name }); i >= 0 {
		return declared[i], nil
	}
	keys := make([]string, len(declared))
	for i, rule := range declared {
		keys[i] = rule.Key()
	}
	if near := Nearest(name, keys); near != "" {
		return Rule{}, fmt.Errorf("There is no rule %.60q. Did you mean %q?", key, near)
	}
	return Rule{}, fmt.Errorf("There is no rule %.60q. \"rummy rules\" lists them.", key)
}

// Normalise writes a key, or the name of a game or topic, in lower case with hyphens between its words.
func Normalise(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(card.Fold(name)), func(r rune) bool { return strings.ContainsRune("-_ \t\u00a0", r) }), "-")
}

// Nearest returns the name that was most likely meant, or nothing if none is close.
func Nearest(typed string, names []string) string {
	best, least := "", min(len(typed)/2+1, len(typed)/3+2, 6)
	for _, name := range names {
		distance := levenshtein.ComputeDistance(typed[:min(len(typed), 60)], name)
		if len(typed) >= 3 && (strings.Contains(name, typed) || strings.Contains(typed, name)) {
			distance = min(distance, 2)
		}
		if distance < least && distance < len(name) {
			best, least = name, distance
		}
	}
	return best
}

// Key is the rule's name in a file or on the command line.
func (rule Rule) Key() string { return rule.key.key() }

// Help says what the rule decides.
func (rule Rule) Help() string { return rule.help }

// HasParts reports whether the rule is set a part at a time, with keys such as values.A.
func (rule Rule) HasParts() bool { return rule.parts != nil }

// IsYesOrNo reports whether the rule is on or off, and nothing else.
func (rule Rule) IsYesOrNo() bool {
	_, is := rule.key.(YesNo)
	return is
}

// IsList reports whether the rule's value is a list, with commas between its items.
func (rule Rule) IsList() bool { return rule.takes.isList }

// Takes describes the values that the rule accepts.
func (rule Rule) Takes() string {
	if rule.parts != nil {
		return fmt.Sprintf("%s for %s (%s)", rule.takes.describe, rule.parts.describe, rule.parts.example)
	}
	return rule.takes.describe
}

// Words lists the values that are words, of those that the game accepts.
func (rule Rule) Words(game Game) []string {
	return slices.DeleteFunc(slices.Clone(rule.takes.words), func(word string) bool { return !rule.accepts(game, word) })
}

// Default returns the game's default, and whether the game has the rule at all.
func (rule Rule) Default(game Game) (string, bool) {
	value, named := rule.defaults[game]
	if !named {
		value = rule.defaults[all]
	}
	return value, value != ""
}

// accepts reports whether the game has the rule, and allows it this value, as [Read] gives it.
func (rule Rule) accepts(game Game, value string) bool {
	only, special := rule.onlyIn[value]
	_, has := rule.Default(game)
	return has && (!special || only == game)
}

// Setting is a rule's value, as the text that --set takes.
type Setting struct {
	Key    string
	Value  string
	Origin string // where it came from, such as "house.yaml:3"
}

// Default is the origin of a rule that nobody has set.
const Default = "default"

// errorf says where the setting is, if that is a line of a file.
func (s Setting) errorf(format string, args ...any) error {
	message := fmt.Sprintf(format, args...)
	if !strings.Contains(s.Origin, ":") {
		return errors.New(message)
	}
	return fmt.Errorf("%s: %s%s", s.Origin, strings.ToLower(message[:1]), message[1:])
}

// Read checks a setting as a person wrote it, and returns it in standard form. A range of
// ranks, as in values.2-9, gives a setting for each. An error about a file begins with the setting's origin.
func Read(s Setting) ([]Setting, error) {
	rule, err := Lookup(s.Key)
	if err != nil {
		return nil, s.errorf("%v", err)
	}
	keys := []string{rule.Key()}
	_, part, hasPart := strings.Cut(s.Key, ".")
	switch {
	case rule.parts == nil && hasPart:
		return nil, s.errorf("The rule %s has no parts. It takes %s.", rule.Key(), rule.Takes())
	case rule.parts != nil && !hasPart && Normalise(s.Value) == rule.defaults[all]:
		return nil, nil
	case rule.parts != nil:
		if keys = rule.parts.read(part); len(keys) == 0 {
			return nil, s.errorf("There is no %.60q. The rule %s takes %s.", s.Key, rule.Key(), rule.Takes())
		}
		for i := range keys {
			keys[i] = rule.Key() + "." + keys[i]
		}
	}
	value, ok := rule.takes.read(strings.TrimSpace(s.Value))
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
	rule, err := Lookup(s.Key)
	if err != nil {
		return s.errorf("%v", err)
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
