package houserules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
)

// Rule is one house rule's declaration.
type Rule struct {
	key      Key
	subject  string
	help     string
	takes    domain
	parts    *partition // for a rule that is set a part at a time, as values.A is
	says     phrases    // how its values are put in words
	heard    phrases    // the everyday phrases for its values, as patterns: see prose_pattern.go
	headline bool       // a summary gives it even at its default, unless that is no, none or 0
	fixed    bool       // it cannot change once a round is recorded
}

// Declared lists every rule.
func Declared() []Rule { return slices.Clone(declared) }

func declaration(name string) (Rule, bool) {
	for i := range declared { // by index, as copying each Rule would slow the reading of stored sessions
		if declared[i].key.key() == name {
			return declared[i], true
		}
	}
	return Rule{}, false
}

func ruleFor(key Key) Rule {
	rule, _ := declaration(key.key())
	return rule
}

// Lookup finds the rule that a key belongs to, in any letter case and with -, _ or spaces between words.
func Lookup(key string) (Rule, error) { return lookup(key, func(Rule) bool { return true }) }

// Lookup is [Lookup], but for a misspelt key it offers only a rule that the game has.
func (g Game) Lookup(key string) (Rule, error) {
	return lookup(key, func(rule Rule) bool {
		_, has := rule.Default(g)
		return has
	})
}

func lookup(key string, mayOffer func(Rule) bool) (Rule, error) {
	name, _, _ := strings.Cut(key, ".")
	name = Normalise(name)
	if name == "target" { // the flag --target has this name
		name = TargetScore.key()
	}
	if rule, found := declaration(name); found {
		return rule, nil
	}
	var keys []string
	for _, rule := range declared {
		if mayOffer(rule) {
			keys = append(keys, rule.Key())
		}
	}
	return Rule{}, &UnknownRule{Key: key, Meant: Nearest(name, keys)}
}

// UnknownRule is the error for a key that no rule has.
type UnknownRule struct {
	Key   string
	Meant string // the nearest key, or nothing if none is close
}

func (e *UnknownRule) Error() string {
	if e.Meant == "" {
		return fmt.Sprintf("There is no rule %.60q.", e.Key)
	}
	return fmt.Sprintf("There is no rule %.60q. Did you mean %q?", e.Key, e.Meant)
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

// Subject is the heading that the rule is listed under, such as "Melds".
func (rule Rule) Subject() string { return rule.subject }

// Help says what the rule decides.
func (rule Rule) Help() string { return rule.help }

// HasParts reports whether the rule is set a part at a time, with keys such as values.A.
func (rule Rule) HasParts() bool { return rule.parts != nil }

// IsYesOrNo reports whether the rule is on or off, and nothing else.
func (rule Rule) IsYesOrNo() bool {
	_, is := rule.key.(YesNo)
	return is
}

// IsFixed reports whether the rule cannot change once a round is recorded, as the totals would then mean something else.
func (rule Rule) IsFixed() bool { return rule.fixed }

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
	return pie.Filter(rule.takes.words, func(word string) bool { return rule.accepts(game, word) })
}

// Default returns the game's default, and whether the game has the rule at all.
func (rule Rule) Default(game Game) (string, bool) {
	d := game.definition()
	if slices.Contains(d.without, rule.key) {
		return "", false
	}
	value := d.rules[rule.key]
	for _, group := range d.groups {
		value = cmp.Or(value, group[rule.key])
	}
	value = cmp.Or(value, everyGame[rule.key])
	return value, value != ""
}

// accepts reports whether the game has the rule, and allows it this value, as [Read] gives it.
func (rule Rule) accepts(game Game, value string) bool {
	if slices.Contains(rule.takes.rare, value) {
		return slices.Contains(game.definition().also, rule.Key()+"="+value)
	}
	_, has := rule.Default(game)
	return has
}
