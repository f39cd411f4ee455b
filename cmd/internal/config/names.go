package config

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/example/rummy/houserules"
)

// This file is the names that are built in: of games, presets and rules.

// A builtIn is a game, or a preset that comes with the program.
type builtIn struct {
	name     string
	game     houserules.Game
	settings []houserules.Setting // as they are written
}

// builtIns lists the games, and then the presets.
var builtIns = sync.OnceValue(func() (all []*builtIn) {
	for _, game := range houserules.Games() {
		all = append(all, &builtIn{name: string(game), game: game})
	}
	for _, preset := range houserules.Presets() {
		all = append(all, &builtIn{preset.Name, preset.Game, preset.Settings})
	}
	return all
})

func (b *builtIn) isGame() bool { return b.name == string(b.game) }

// underlies reports whether some rules can have begun as this game or preset, and not as a table's own of that name.
func (b *builtIn) underlies(rules houserules.Rules) bool {
	if rules.Game() != b.game || isReserved(b.name) {
		return rules.Game() == b.game
	}
	isSet := map[string]bool{}
	for _, s := range rules.Settings() {
		isSet[s.Key] = s.Origin != houserules.Default
	}
	changes, err := Read(b.game, b.settings)
	return err == nil && !slices.ContainsFunc(changes, func(s houserules.Setting) bool { return !isSet[s.Key] })
}

// builtInNamed returns the game or built-in preset with exactly that name, or nil.
func builtInNamed(name string) *builtIn {
	if b := builtInSpelt(name); b != nil && b.name == name {
		return b
	}
	return nil
}

// builtInSpelt is builtInNamed for any spelling: Rommé, kaluki, "May I?", 3-13, "gin rummy".
func builtInSpelt(name string) *builtIn {
	if game := houserules.Game(name); slices.Contains(houserules.Games(), game) {
		return &builtIn{name: name, game: game} // without reading the presets, which most commands never need
	}
	return spellings()[lettersOf(name)]
}

// otherSpellings are those that differ by more than accents, spaces, signs, or "rummy" at the end.
var otherSpellings = map[string][]string{
	"rummy":                {"basic rummy", "standard rummy", "straight rummy", "rum"},
	"500":                  {"five hundred", "rummy 500", "500 rum", "rum 500"},
	"gin-classic":          {"classic gin"},
	"oklahoma":             {"oklahoma gin"},
	"hollywood":            {"hollywood gin"},
	"knock-classic":        {"classic knock"},
	"three-thirteen":       {"3-13", "3 to 13", "three to thirteen", "three 13"},
	"kalooki":              {"kaluki", "kalookie", "kalukki", "caloochi", "calooki", "kalooki 40"},
	"romme":                {"rommee", "german rummy"},
	"scala-40":             {"scala", "scala quaranta"},
	"indian":               {"indian pool", "indian 101", "pool rummy", "101 pool", "paplu"},
	"indian-201":           {"201 pool"},
	"indian-points":        {"points rummy"},
	"hand-and-foot":        {"hand & foot", "hand n foot"},
	"hand-and-foot-family": {"hand & foot family", "family hand and foot"},
	"phases":               {"phase 10", "phase ten"},
	"jamaican-kalooki":     {"jamaican", "jamaican kaluki"},
	"five-suits":           {"five crowns", "5 crowns", "5 suits"},
	"tiles":                {"rummikub"},
	"tonk":                 {"tunk"},
	"pad":                  {"score pad"},
	"indian-deals":         {"deals rummy"},
}

var spellings = sync.OnceValue(func() map[string]*builtIn {
	all := map[string]*builtIn{}
	for _, b := range builtIns() {
		for _, spelling := range append([]string{b.name}, otherSpellings[b.name]...) {
			all[lettersOf(spelling)], all[lettersOf(spelling)+"rummy"] = b, b
		}
	}
	return all
})

// lettersOf keeps a name's letters and digits, in lower case and with no accents.
func lettersOf(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(name))
}

// reserved is the names that no preset of a table's own may take. It must never grow:
// some rules file may already have a preset by the name of any later game, preset or rule, and that file keeps its meaning.
const reserved = `
	rummy gin knock contract 500 rumino
	gin-classic oklahoma straight-gin knock-classic 500-flat
	ace-high ace-low round-the-corner min-run max-set repeat-suits wild wild-limit packs jokers hand-size values low-ace-value
	lay-off-restriction invalid-meld-penalty target-score rounds ties next-dealer stake point-value rulings scoring rummy-multiplier
	knock-limit lay-offs lay-off-on-gin gin-bonus big-gin-bonus undercut-bonus box-bonus game-bonus shutout spades-double
	knock-penalty tie-penalty gin-wins-ties contracts touching-runs rebuy rebuy-limit rebuy-min-players rumino-wilds`

func isReserved(name string) bool { return slices.Contains(strings.Fields(reserved), name) }

var rulesByKey = sync.OnceValue(func() map[string]houserules.Rule {
	all := map[string]houserules.Rule{}
	for _, rule := range houserules.Declared() {
		all[rule.Key()] = rule
	}
	return all
})

// ruleOf is [houserules.Lookup] without the search for what was meant, which is too slow to make for every preset's name.
func ruleOf(key string) (houserules.Rule, bool) {
	name, _, _ := strings.Cut(key, ".")
	rule, found := rulesByKey()[houserules.Normalise(name)]
	return rule, found
}
