package houserules

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	quotedName = regexp.MustCompile(`\{(.*?)\}`)
	condition  = regexp.MustCompile(`^\s*(?:or when (.*?):|when (.*?):|(?:Matters|Played) when: (.*))`)
	joiner     = regexp.MustCompile(` and | or `)
)

// A name that is mistyped would read as a rule that is turned off, and so give a wrong ruling with no other sign.
func TestTheRulebookNamesOnlyRulesAndFactsThatThereAre(t *testing.T) {
	facts := defaultsOf(Rummy).facts(Table{})
	check := func(path, name, value string) {
		_, isFact := facts[strings.ToLower(name)]
		_, notARule := Lookup(name)
		switch {
		case name == "usual" || name == "always" || name == "never":
		case notARule != nil && !isFact:
			t.Errorf("%s: there is no rule or fact %q", path, name)
		case name == "preset" && !slices.ContainsFunc(Presets(), func(p Preset) bool { return p.Name == value }):
			t.Errorf("%s: there is no preset %q", path, value)
		case notARule == nil && value != "":
			if _, err := Read(Setting{Key: name, Value: value}); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
	paths, _ := filepath.Glob("internal/rulebook/rulings/*.txt")
	games, _ := filepath.Glob("internal/rulebook/games/*.txt")
	if len(paths) == 0 || len(games) == 0 {
		t.Fatal("there are no rulings")
	}
	for _, path := range append(paths, games...) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			for _, test := range testsIn(strings.TrimSpace(line)) {
				name, value, _ := strings.Cut(strings.TrimPrefix(test, "no "), " is ")
				check(path, name, strings.TrimPrefix(value, "not "))
			}
		}
	}
}

// testsIn returns the tests in a line's condition, and the names that it quotes or cites.
func testsIn(line string) (tests []string) {
	if found := condition.FindStringSubmatch(line); found != nil {
		tests = joiner.Split(strings.Join(found[1:], ""), -1)
	}
	if keys, cites := strings.CutPrefix(line, "House rules: "); cites {
		tests = strings.Split(keys, ", ")
	}
	for _, found := range quotedName.FindAllStringSubmatch(line, -1) {
		tests = append(tests, found[1])
	}
	return tests
}
