package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAMisspeltRuleIsOfferedOnlyOneOfItsOwnGames(t *testing.T) {
	for text, want := range map[string]string{
		"box-bonuz: 5":                                `Did you mean "box-bonus"?`,
		"gin: {packs: 1, box-bonuz: 5}":               `Did you mean "box-bonus"?`,
		"knock: {packs: 1, shutuot: none}":            `"rummy rules --game knock" lists them.`,
		"a: {game: b, shutuot: none}\nb: {game: 500}": `"rummy rules --game 500" lists them.`,
		"zzzzzzzz: 5":                                 `"rummy rules" lists them.`,
	} {
		if got := changes(text, "gin"); !strings.HasPrefix(got, "house.yaml:1: there is no rule") || !strings.HasSuffix(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestASignOnMoneySetsTheCurrencyUnlessThatIsGivenToo(t *testing.T) {
	for text, want := range map[string]string{
		"stake: $5":                     "stake=5.00 currency=$",
		"stake: 0,50 €":                 "stake=0.50 currency=€",
		"Stake: ＄5":                     "stake=5.00 currency=$",
		"point-value: £0.01":            "point-value=0.01 currency=£",
		"point-value: £0.01\nstake: $5": "stake=5.00 point-value=0.01 currency=$",
		"stake: $5\ncurrency: CA$":      "stake=5.00 currency=CA$",
		"currency: none\nstake: $5":     "stake=5.00 currency=none",
		"currency: €\ngin: {stake: 5}":  "stake=5.00 currency=€",
		"currency: €\ngin: {stake: $5}": "stake=5.00 currency=$",
		"rulings: {stake: Pay in $}":    "rulings.stake=Pay in $",
	} {
		if got := changes(text, "gin"); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestBonusesAndPenaltiesAreMappingsOfAnyNames(t *testing.T) {
	for text, want := range map[string]string{
		"bonuses:\n  cut: 50\npenalties:\n  Out of turn: 20": "bonuses.cut=50 penalties.out-of-turn=20",
		"bonuses: {game: 50, opening: 10}":                   "bonuses.game=50 bonuses.opening=10",
		"gin: {bonuses: {game: 500}}":                        "bonuses.game=500",
		"bonuses: {game: 500}":                               "", // a preset of 500
		"bonuses: {cut: 50}\ngin: {bonuses.cut: none}":       "bonuses.cut=none",
	} {
		if got := changes(text, "gin"); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestAFileIsReadAgainOnlyWhenItHasChanged(t *testing.T) {
	path := filepath.Join(t.TempDir(), "house.yaml")
	var last *File
	for _, step := range []struct {
		text    string
		changed bool
	}{{"packs: 2", true}, {"packs: 2", false}, {"packs: 3", true}} {
		if err := os.WriteFile(path, []byte(step.text), 0o600); err != nil {
			t.Fatal(err)
		}
		f, err := Reload(last, path, true)
		if err != nil || f.text != step.text || (f != last) != step.changed {
			t.Fatalf("%+v: got %+v (%v)", step, f, err)
		}
		last = f
	}
}
