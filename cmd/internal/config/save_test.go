package config

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/example/rummy/houserules"
)

// savedAndRead saves rules into a file with some text, and returns the file as it then is on the disk.
func savedAndRead(t *testing.T, text, name string, rules houserules.Rules) *File {
	t.Helper()
	f := mustParse(t, text)
	if err := f.Save(name, rules, true); err != nil {
		t.Fatalf("saving %s into %q: %v", name, text, err)
	}
	f, err := Load(f.path, true)
	if err != nil {
		t.Fatal(err)
	}
	got, err := f.Rules(name, nil)
	if err != nil || got.Game() != rules.Game() || !slices.Equal(valuesOf(got), valuesOf(rules)) {
		t.Errorf("%s comes back as %v (%v) from:\n%s", name, valuesOf(got), err, f.text)
	}
	return f
}

func mustHave(t *testing.T, name string, pairs ...string) houserules.Rules {
	t.Helper()
	var flags []houserules.Setting
	for _, pair := range pairs {
		key, value, _ := strings.Cut(pair, "=")
		flags = append(flags, houserules.Setting{Key: key, Value: value, Origin: "command line"})
	}
	rules, err := mustParse(t, "").Rules(name, flags)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestEveryGameAndPresetComesBackAsItWasSaved(t *testing.T) {
	const crowded = "scoring: to-winner\nstake: £2\nbonuses: {luck: 5}\nrulings: {misdeal: Again}\n" +
		"indian: {game: rummy}\nopening: {game: contract}\n"
	for _, b := range builtIns() {
		rules := mustHave(t, b.name)
		if f := savedAndRead(t, "", b.name, rules); f.Hides(b.name) {
			t.Errorf("saved under its own name, %s is hidden", b.name)
		}
		savedAndRead(t, crowded, "friday", rules)
	}
}

func TestEveryRuleComesBackAsItWasSaved(t *testing.T) {
	samples := map[string][]string{
		"values": {".wild=20", ".2-9=5", ".red-A=1"}, "bonuses": {".game=50", ".null=5"},
		"penalties": {".o'clock=5"}, "rulings": {".tie=~", ".yes=No: #1 [sic]"},
		"book-size": {"=8"}, "seats": {"=3-5"}, "min-colour": {"=7"}, "opening": {"=40", "=50, 90", "=15, 50 from 0"}, "books-to-go-out": {"=2", "=1 natural, 2 mixed"},
		"currency": {"=$", "=kr", "=null"}, "contracts": {"=2 books, 1 trio + 1 straight"}, "hand-size": {"=5,6,7"}, "wild": {"=2,3", "=cut"},
	}
	for _, rule := range houserules.Declared() {
		tried := 0
		for _, game := range houserules.Games() {
			values := samples[rule.Key()]
			if values == nil {
				values = []string{"=3"}
				for _, word := range rule.Words(game) {
					values = append(values, "="+word)
				}
			}
			for _, value := range values {
				key, value, _ := strings.Cut(rule.Key()+value, "=")
				if rules, err := houserules.New(game, houserules.Setting{Key: key, Value: value}); err == nil && tried < len(values) {
					f := mustParse(t, "")
					s, err := f.sectionFor("friday", rules)
					if err == nil {
						_, err = f.checkSaved(f.spliced(s), "friday", rules)
					}
					if err != nil {
						t.Errorf("%s=%s in %s: %v", key, value, game, err)
					}
					tried++
				}
			}
		}
		if tried == 0 {
			t.Errorf("no value of %s was tried", rule.Key())
		}
	}
}

func TestARuleThatWasSetToItsDefaultIsSavedAsSet(t *testing.T) {
	if f := savedAndRead(t, "", "gin", mustHave(t, "gin", "pay=winner")); changes(f.text, "gin") != "pay=winner" {
		t.Errorf("the file is:\n%s", f.text)
	}
}

func TestSavingUnderABuiltInNameHidesItOnlyForOtherRules(t *testing.T) {
	for _, c := range []struct {
		text, rules, as string
		hides           bool
	}{
		{rules: "hollywood"},
		{text: "Rommé: {packs: 3}", rules: "romme"},
		{rules: "gin", as: "hollywood", hides: true},
		{rules: "rummy", as: "indian", hides: true},
		{text: "hollywood: {game: knock}", rules: "hollywood", hides: true},
		{text: "teams: 2", rules: "gin", as: "teams"},
		{text: "Friday!: {game: gin}", rules: "knock", as: "friday!"},
	} {
		name := cmp.Or(c.as, c.rules)
		if f := savedAndRead(t, c.text, name, mustHave(t, c.rules, "stake=2")); f.Hides(name) != c.hides || len(f.sections) != 1 {
			t.Errorf("%+v: the file is:\n%s", c, f.text)
		}
	}
}

func TestSavingNeverChangesWhatAnotherPresetStandsOn(t *testing.T) {
	for base, name := range map[string]string{"kalooki": "kalooki", "kaluki": "kaluki", "3-13": "three-thirteen"} {
		text := "late: {game: " + base + "}"
		if err := mustParse(t, text).Save(name, mustHave(t, "gin"), true); err == nil || !strings.Contains(err.Error(), "would hide") {
			t.Errorf("saving %s into %s: %v", name, text, err)
		}
	}
}

func TestAFileInJSONStaysSo(t *testing.T) {
	const text = `{"ace-high": true, "stake": 0.50, "rulings": {"tie": "and\/or"}, "gin": {"packs": 2}}`
	f := savedAndRead(t, text, "gin", mustHave(t, "gin", "box-bonus=5"))
	if !json.Valid([]byte(f.text)) || changes(f.text, "knock") != "ace-high=yes stake=0.50 rulings.tie=and/or" {
		t.Errorf("the file is:\n%s", f.text)
	}
}

func TestASectionThatOthersRepeatMayBeReplaced(t *testing.T) {
	f := savedAndRead(t, "friday: &usual {game: gin}\nsunday: {<<: *usual, packs: 2}", "friday", mustHave(t, "gin", "box-bonus=5"))
	if got := changes(f.text, "sunday"); got != "packs=2 box-bonus=5" {
		t.Errorf("sunday has %s, in:\n%s", got, f.text)
	}
}
