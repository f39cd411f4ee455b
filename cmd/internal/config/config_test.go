package config

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/example/rummy/cmd/internal/textfile"
	"github.com/example/rummy/houserules"
)

// changes returns the rules of a game that are not at their defaults, or else the error.
func changes(text, game string) string {
	f, err := parse("house.yaml", textfile.Decode([]byte(text)))
	if err != nil {
		return err.Error()
	}
	rules, err := f.Rules(game, nil)
	if err != nil {
		return err.Error()
	}
	var changed []string
	for _, s := range rules.Settings() {
		if s.Origin != houserules.Default {
			changed = append(changed, s.Key+"="+s.Value)
		}
	}
	return strings.Join(changed, " ")
}

func TestARulesFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	const plain, want = "ace-high: yes\nvalues: {A: 11}\ngin:\n  target-score: 150\n", "ace-high=yes values.A=11 target-score=150"
	for name, text := range map[string]string{
		"plain":               plain,
		"as people type":      "# Friday\n\nAce High: On\nValues:\n  ace: \"11\"\nGIN:\n  TARGET_SCORE: 0150\n",
		"a mark and CRLF":     "\uFEFF" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"UTF-16":              "\xff\xfe" + strings.Join(strings.Split(plain, ""), "\x00") + "\x00",
		"pasted from the web": strings.ReplaceAll(plain, " ", "\u00a0"),
		"JSON":                `{"ace-high": true, "values": {"A": 11}, "gin": {"target-score": 150}}`,
		"a marked section":    "---\n" + plain + "rummy:\n...\n",
	} {
		if got := changes(text, "gin"); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestEachLayerWinsOverThoseBeforeIt(t *testing.T) {
	const text = "target-score: 1\nbox-bonus: 1\ngame-bonus: 1\ngin: {target-score: 2, box-bonus: 2}\n" +
		"oklahoma: {spades-double: no}\nfriday: {game: oklahoma, box-bonus: 3}"
	for game, want := range map[string]string{
		"rummy":    "target-score=1",
		"gin":      "target-score=2 box-bonus=2 game-bonus=1",
		"oklahoma": "knock-limit=upcard spades-double=no target-score=150 box-bonus=2 game-bonus=1",
		"friday":   "knock-limit=upcard spades-double=no target-score=150 box-bonus=3 game-bonus=1",
	} {
		if got := changes(text, game); got != want {
			t.Errorf("%s: got %s, want %s", game, got, want)
		}
	}
}

func TestEveryPresetKeepsItsChanges(t *testing.T) {
	for _, preset := range houserules.Presets() {
		if got := changes("", preset.Name); !strings.Contains(got, "=") || strings.Count(got, "=") < len(preset.Settings) {
			t.Errorf("%s changes only %q", preset.Name, got)
		}
	}
}

func TestAMistakeInTheFileIsNamedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"packs: 1\nace-hihg: yes":     `house.yaml:2: there is no rule "ace-hihg". Did you mean "ace-high"?`,
		"target-score: 10.5":          "house.yaml:1: the rule target-score takes",
		"ace-high: yes\nace_high: no": "house.yaml:2: ace-high is given twice",
		"values: {2-9: 5, 7: 1}":      "values.7 is given twice",
		"rummy:\n  box-bonus: 5":      "house.yaml:2: there is no rule box-bonus in Rummy",
		"ginn:\n  box-bonus: 5":       `Did you mean "gin"?`,
		"ace-high:":                   "house.yaml:1: the rule ace-high takes yes or no",
		"ace-high=yes":                "house.yaml:1: this is not a list of rules",
		"gin:\n\tbox-bonus: 5":        "house.yaml:2: this is not YAML",
		"packs: 1\n---\npacks: 2":     "a second document",
		"a: {game: b}\nb: {game: a}":  "never comes to a game",
		"a: &a [*a]":                  "limit of 16 levels",
		"a: " + strings.Repeat("[", 17) + strings.Repeat("]", 17): "limit of 16 levels",
	} {
		if got := changes(text, "rummy"); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

// FuzzRulesFile holds that rules saved into any file that can be read come back the same.
func FuzzRulesFile(f *testing.F) {
	for _, seed := range []string{
		"", "# Ours\nace-high: yes # so there\ngin:\n  box-bonus: 5\n", `{"values": {"A": 11}}`, "a: &x {game: gin}\nb: *x",
		"rulings: {misdeal: 'Again: yes'}", "%YAML 1.2\n---\ngin: &x {packs: 2}\nindian: {game: gin, <<: *x}",
	} {
		f.Add(seed)
	}
	want, err := houserules.New(houserules.Gin, houserules.Setting{Key: "values.2-9", Value: "5"}, houserules.Setting{Key: "box-bonus", Value: "20"})
	if err != nil {
		f.Fatal(err)
	}
	path := filepath.Join(f.TempDir(), "house.yaml")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := parse(path, textfile.Decode([]byte(text)))
		if err != nil || file.Save("gin", want, true) != nil {
			return
		}
		saved, err := Load(path, true)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := saved.Rules("gin", nil); err != nil || !slices.Equal(valuesOf(got), valuesOf(want)) {
			t.Errorf("saved into %q, the rules come back as %v (%v)", text, valuesOf(got), err)
		}
	})
}

func TestSavingKeepsTheRestOfTheFile(t *testing.T) {
	const before, after = "# Ours\r\nace-high: yes # so there\r\n", "\r\n# Sundays\r\nrummy: {rounds: 5}\r\n"
	path := filepath.Join(t.TempDir(), "house.yaml")
	if err := os.WriteFile(path, []byte(before+"gin:\r\n  box-bonus: 5\r\n"+after), 0o600); err != nil {
		t.Fatal(err)
	}
	file, err := Load(path, true)
	if err != nil {
		t.Fatal(err)
	}
	rules, _ := houserules.New(houserules.Gin)
	if err := file.Save("gin", rules, true); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(path)
	if text := string(data); !strings.HasPrefix(text, before) || !strings.HasSuffix(text, after) || changes(text, "gin") != "ace-high=no" {
		t.Errorf("the file is now:\n%s", text)
	}
}
