package houserules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/example/rummy/referee/card"
)

// Rules are one table's rules for one game. They never change: [Rules.With] makes new ones.
type Rules struct {
	game       Game
	settings   map[string]Setting
	preset     string    // as [Rules.Called] gave it
	roundsWild card.Rank // as [Rules.ForRound] settled it, or 0
	round      int       // as [Rules.ForRound] gave it
	total      int       // as [Rules.ForTotal] gave it
}

// New returns the game's default rules, with the settings over them.
func New(game Game, settings ...Setting) (Rules, error) {
	if game.definition() == &noGame {
		return Rules{}, fmt.Errorf("There is no game %.60q.", game)
	}
	return defaultsOf(game).With(settings...)
}

// defaultRules keeps each game's default Rules, because every stored session starts from them.
var defaultRules sync.Map

func defaultsOf(game Game) Rules {
	if read, found := defaultRules.Load(game); found {
		return read.(Rules)
	}
	r := Rules{game: game, settings: map[string]Setting{}}
	for _, rule := range declared {
		for _, s := range rule.defaultSettings(game) {
			r.settings[s.Key] = s
		}
	}
	defaultRules.Store(game, r)
	return r
}

func (rule Rule) defaultSettings(game Game) (settings []Setting) {
	value, has := rule.Default(game)
	if has && rule.parts == nil {
		return []Setting{{rule.Key(), value, Default}}
	}
	for field := range strings.FieldsSeq(value) {
		if parts, value, ok := strings.Cut(field, "="); ok {
			for _, part := range rule.parts.read(parts) {
				settings = append(settings, Setting{rule.Key() + "." + part, value, Default})
			}
		}
	}
	return settings
}

// With returns the rules with the settings over them, the later winning. It refuses a setting
// that the game does not take, and rules that cannot be played.
func (r Rules) With(settings ...Setting) (Rules, error) {
	if !slices.ContainsFunc(settings, func(s Setting) bool { return r.settings[s.Key] != s || s.Key == "" }) {
		return r, r.checkPlayable()
	}
	r.settings = maps.Clone(r.settings)
	for _, written := range settings {
		if was, known := r.settings[written.Key]; known && was == written {
			continue // nearly all of a stored session's settings are defaults, and need no reading
		}
		read, err := r.read(written)
		if err != nil {
			return Rules{}, err
		}
		for _, s := range read {
			r.settings[s.Key] = s
		}
	}
	return r, r.checkPlayable()
}

// read is [Read] for a setting that must suit the game.
func (r Rules) read(written Setting) ([]Setting, error) {
	if was, known := r.settings[written.Key]; known && was.Value == written.Value {
		return []Setting{written}, nil
	}
	if _, err := r.game.Lookup(written.Key); err != nil {
		return nil, written.Place().Blame(err)
	}
	read, err := Read(written)
	for _, s := range read {
		err = cmp.Or(err, r.game.Check(s))
	}
	return read, err
}

// Game returns the game that the rules are for.
func (r Rules) Game() Game { return r.game }

// Called returns the rules with the name of the preset that they began as, by which rulings then call the game.
func (r Rules) Called(preset string) Rules {
	r.preset = preset
	return r
}

// Settings lists every rule in force, in the order that they are declared.
func (r Rules) Settings() []Setting {
	var settings []Setting
	for _, rule := range declared {
		settings = append(settings, r.Of(rule)...)
	}
	return settings
}

// Of returns one rule's setting, or those of its parts, or nothing if the game lacks the rule.
func (r Rules) Of(rule Rule) []Setting {
	if s, ok := r.settings[rule.Key()]; ok {
		return []Setting{s}
	}
	if rule.parts == nil {
		return nil
	}
	return r.partsOf(rule.key)
}

// Has reports whether the game has the rule. One that it lacks reads as no, 0 or nothing.
func (r Rules) Has(key Key) bool { return r.text(key) != "" }

func (r Rules) text(key Key) string { return r.settings[key.key()].Value }

// Yes reports whether the rule is on.
func (r Rules) Yes(key YesNo) bool { return r.text(key) == yes }

// Number returns the rule's number.
func (r Rules) Number(key Number) int {
	n, _ := r.number(key)
	return n
}

// Limit returns the rule's number, and whether it is one.
func (r Rules) Limit(key Limit) (int, bool) { return r.number(key) }

func (r Rules) number(key Key) (n int, isNumber bool) {
	text := r.text(key)
	if text == "" || text[0] > '9' { // spares Atoi making an error for each word
		return 0, false
	}
	n, err := strconv.Atoi(text)
	return n, err == nil
}

// Word returns the rule's value as text.
func (r Rules) Word(key Word) string { return r.text(key) }

// Money returns the rule's amount.
func (r Rules) Money(key Amount) Money {
	amount, _ := readMoney(r.text(key))
	return amount
}

// HighestWins reports whether the highest total is the best, and not the lowest.
func (r Rules) HighestWins() bool {
	winner := r.game.definition().winner
	return winner == highestTotal || winner == firstToTarget || r.Word(wins) == "highest" ||
		r.Word(Scoring) == "to-winner" || r.Word(Scoring) == "winner-collects"
}

// Eliminates reports whether reaching the target puts a player out, so that the last one in wins.
func (r Rules) Eliminates() bool {
	return r.game.definition().winner == lastOneIn || r.Yes(Elimination)
}

// HasCards reports whether the rules know of any cards. A score pad's do not.
func (r Rules) HasCards() bool { return r.Has(packs) }

// NeedsUpcard reports whether a round's score hangs on its first upcard.
func (r Rules) NeedsUpcard() bool { return r.text(KnockLimit) == "upcard" || r.Yes(SpadesDouble) }
