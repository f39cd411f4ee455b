package config

import (
	"slices"
	"strings"
	"testing"

	"github.com/example/rummy/houserules"
)

func TestASettingThatMayMisleadGetsAWarning(t *testing.T) {
	for pair, want := range map[string]string{
		"values.As=1": "all four", "values.2s=20": "all four", "rulings.going-out=no": "free text", "rulings.deal=Yes": "free text",
		"values.aces=1": "", "values.A=1": "", "rulings.going-out=none": "", "rulings.going-out=No need.": "", "ace-high=no": "",
	} {
		key, value, _ := strings.Cut(pair, "=")
		if got := Surprise(houserules.Setting{Key: key, Value: value}); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", pair, got, want)
		}
	}
}

func TestAFileIsWarnedOfOnlyInTheGamesThatTakeTheSetting(t *testing.T) {
	f, err := parse("house.yaml", "gin:\n  values: {As: 11}\n")
	if err != nil {
		t.Fatal(err)
	}
	for game, want := range map[string]int{"gin": 1, "oklahoma": 1, "rummy": 0} {
		if rules, _ := f.Rules(game, nil); len(f.Surprising(rules)) != want {
			t.Errorf("%s has %v, want %d", game, f.Surprising(rules), want)
		}
	}
}

func TestAGamesSectionReachesThePresetsThatDoNotSetTheRule(t *testing.T) {
	f, err := parse("house.yaml", "gin: {target-score: 200}\nfriday: {game: gin}\nsunday: {game: gin, target-score: 50}\n")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := f.Heirs("gin"), []string{"gin-classic", "straight-gin", "hollywood", "friday"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
