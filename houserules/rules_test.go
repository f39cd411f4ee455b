package houserules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

func settings(texts ...string) (list []houserules.Setting) {
	for _, text := range texts {
		key, value, _ := strings.Cut(text, "=")
		list = append(list, houserules.Setting{Key: key, Value: value, Origin: "house.yaml:2"})
	}
	return list
}

func rules(t *testing.T, game houserules.Game, texts ...string) houserules.Rules {
	t.Helper()
	r, err := houserules.New(game, settings(texts...)...)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestRulesAreReadAsPeopleWriteThem(t *testing.T) {
	for written, want := range map[string]string{
		"Ace High=On":                     "ace-high=yes",
		"TARGET_SCORE=0150":               "target-score=150",
		"target-score=1,500":              "target-score=1500",
		"ties=Play On":                    "ties=play-on",
		"stake=0,50":                      "stake=0.50",
		"stake=$2.5":                      "stake=2.50",
		"rebuy=true":                      "rebuy=lowest",
		"wild=3, 2":                       "wild=2,3",
		"hand-size=10 10 012":             "hand-size=10,10,12",
		"values.aces=11":                  "values.A=11",
		"values.Q-A=12":                   "values.Q=12 values.K=12 values.A=12",
		"values.jk=50":                    "values.joker=50",
		"contracts=Two sets and 1 run":    "contracts=2 sets + 1 run",
		"contracts=2 sets of 4,1 run":     "contracts=2 sets of 4, 1 run",
		"rulings.Table Talk=None  at all": "rulings.table-talk=None at all",
	} {
		read, err := houserules.Read(settings(written)[0])
		var got []string
		for _, s := range read {
			got = append(got, s.Key+"="+s.Value)
		}
		if err != nil || strings.Join(got, " ") != want {
			t.Errorf("%s reads as %v (%v), want %s", written, got, err, want)
		}
	}
}

func TestNothingIsIgnoredOrRounded(t *testing.T) {
	for written, want := range map[string]string{
		"ace-hihg=yes":       `house.yaml:2: there is no rule "ace-hihg". Did you mean "ace-high"?`,
		"target-score=10.5":  `1 to 1000000 or none, not "10.5"`,
		"target-score=0":     `not "0"`,
		"target-score=0,150": `not "0,150"`,
		"stake=1.005":        "two decimals",
		"stake=-1":           "two decimals",
		"values=5":           "values.A=11",
		"values.9-2=5":       `no "values.9-2"`,
		"min-run.A=3":        "no parts",
		"rumino-wilds=no":    "That is for rumino",
		"scoring=zero-sum":   "That is for knock",
		"ace-low=no":         "no place in a run",
	} {
		if _, err := houserules.New(houserules.Rummy, settings(written)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %s", written, err, want)
		}
	}
}

func TestEveryDefaultAndPresetIsInStandardForm(t *testing.T) {
	for _, game := range houserules.Games() {
		for _, s := range rules(t, game).Settings() {
			if read, err := houserules.Read(s); err != nil || !slices.Equal(read, []houserules.Setting{s}) || game.Check(s) != nil {
				t.Errorf("%s's default %v reads as %v (%v)", game, s, read, err)
			}
		}
	}
	for _, preset := range houserules.Presets() {
		if _, err := houserules.New(preset.Game, preset.Settings...); err != nil {
			t.Error(err)
		}
	}
}

func TestTheDealFollowsThePlayersAndTheRound(t *testing.T) {
	for _, c := range []struct {
		game                                houserules.Game
		players, round, dealt, packs, joker int
	}{
		{houserules.Rummy, 2, 1, 10, 1, 0}, {houserules.Rummy, 4, 1, 7, 1, 0}, {houserules.Rummy, 6, 1, 6, 1, 0},
		{houserules.Contract, 4, 4, 10, 2, 4}, {houserules.Contract, 5, 7, 12, 3, 6},
		{houserules.FiveHundred, 2, 1, 13, 1, 2}, {houserules.FiveHundred, 5, 1, 7, 2, 4}, {houserules.Rumino, 6, 9, 7, 2, 4},
	} {
		r := rules(t, c.game)
		if ref := r.Referee(c.players); r.HandSize(c.players, c.round) != c.dealt || ref.Packs != c.packs || ref.Jokers != c.joker {
			t.Errorf("%+v: got %d each from %d packs and %d jokers", c, r.HandSize(c.players, c.round), ref.Packs, ref.Jokers)
		}
	}
}

func TestANoNamesTheNearestRulesThatWouldAllowIt(t *testing.T) {
	for _, c := range []struct{ cards, house, want string }{
		{"Qh Kh Ah", "", "[ace-high=yes round-the-corner=yes]"},
		{"4h 5h 6h 7h", "min-run=6", "[min-run=4]"},
		{"7d 7s x x", "", "[jokers=2]"},
		{"7d 7s 7h 7c x", "jokers=1 repeat-suits=yes", "[max-set=5]"},
		{"7d x x", "jokers=2 wild-limit=half", "[wild-limit=one-natural]"},
		{"7d x x", "jokers=2 wild-limit=0", "[wild-limit=2]"},
		{"7d 7d 7s", "repeat-suits=yes", "[packs=2]"},
		{"7d 7d 7s", "", "[]"},
	} {
		got := rules(t, houserules.Rummy, strings.Fields(c.house)...).AllowedBy(2, func(r *referee.Rules) error {
			_, err := r.Check(card.MustParse(c.cards))
			return err
		})
		if fmt.Sprint(got) != c.want {
			t.Errorf("%s with %q: got %v, want %s", c.cards, c.house, got, c.want)
		}
	}
}

func ExampleNew() {
	rules, _ := houserules.New(houserules.Gin, houserules.Setting{Key: "ace-high", Value: "yes"})
	melds, _ := rules.Referee(2).Check(card.MustParse("Qh Kh Ah"))
	fmt.Println(melds[0].Kind, rules.Number(houserules.GinBonus))
	// Output: run 25
}
