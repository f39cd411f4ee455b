package houserules_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
)

func TestRulesThatCannotGoTogetherAreRefusedNamingBoth(t *testing.T) {
	for _, c := range []struct {
		game       houserules.Game
		set, names string
	}{
		{houserules.Rummy, "elimination=yes scoring=to-winner", "elimination scoring"},
		{houserules.Indian, "scoring=winner-collects", "elimination scoring"},
		{houserules.Contract, "elimination=yes", "elimination target-score"},
		{houserules.Rummy, "teams=2 elimination=yes", "teams elimination"},
		{houserules.Rummy, "teams=2 scoring=to-winner", "teams scoring"},
		{houserules.ThreeThirteen, "hand-size=13,14", "wild hand-size"},
		{houserules.Knock, "scoring=winner-collects", "rummy indian"},
	} {
		_, err := houserules.New(c.game, settings(strings.Fields(c.set)...)...)
		for name := range strings.FieldsSeq(c.names) {
			if err == nil || !strings.Contains(err.Error(), name) {
				t.Errorf("%s with %s gave %v, which does not name %s", c.game, c.set, err, name)
			}
		}
	}
}

func TestTheWildRankFollowsTheDealOrTheCut(t *testing.T) {
	for _, c := range []struct {
		game  houserules.Game
		round int
		cut   card.Rank
		want  string
	}{
		{houserules.ThreeThirteen, 1, 0, "[3 worth 3]"},
		{houserules.ThreeThirteen, 9, 0, "[J worth 10]"},
		{houserules.Indian, 1, card.Nine, "[9 worth 0]"},
		{houserules.Indian, 1, card.Joker, "[A worth 0]"},
		{houserules.Indian, 1, 0, "[]"},
		{houserules.Rummy, 1, card.Nine, "[]"},
	} {
		ref := rules(t, c.game).ForRound(houserules.Table{Players: 2, Seated: 2, Round: c.round}, c.cut).Referee(2)
		var wild []string
		for rank := card.Ace; rank <= card.King; rank++ {
			if ref.Wild[rank] {
				wild = append(wild, fmt.Sprint(rank, " worth ", ref.Values[rank]))
			}
		}
		if fmt.Sprint(wild) != c.want {
			t.Errorf("%+v: the wild ranks are %v", c, wild)
		}
	}
}

func TestMoneyIsShownWithTheTablesSign(t *testing.T) {
	for sign, want := range map[string]string{"none": "-2.50", "£": "-£2.50", "kr": "-kr 2.50", "R$": "-R$2.50"} {
		if got := rules(t, houserules.Gin, "currency="+sign).Cash(-250); got != want {
			t.Errorf("with %s it is %s, want %s", sign, got, want)
		}
	}
}

func TestANamedBonusCanBeTakenAwayAgain(t *testing.T) {
	got := rules(t, houserules.Contract, "bonuses.cut=50", "bonuses.Last Card=5", "bonuses.cut=none").Named(houserules.Bonuses)
	if !maps.Equal(got, map[string]int{"last-card": 5}) {
		t.Errorf("the bonuses are %v", got)
	}
}

func TestEveryValueOfEveryRuleIsSaidInWords(t *testing.T) {
	for _, game := range houserules.Games() {
		for _, rule := range houserules.Declared() {
			for _, value := range append(rule.Words(game), "3") {
				r, err := houserules.New(game, houserules.Setting{Key: rule.Key(), Value: value})
				if err != nil {
					continue
				}
				changed, usual := r.InWords()
				for _, phrase := range slices.Concat(changed, usual, r.Summary(8)) {
					if phrase == "" || strings.ContainsAny(phrase, "%=") {
						t.Errorf("%s with %s=%s has the phrase %q", game, rule.Key(), value, phrase)
					}
				}
			}
		}
	}
}

func TestAMisspeltRuleIsMatchedWithTheGamesOwn(t *testing.T) {
	if _, err := houserules.New(houserules.Rummy, settings("gin-bonsu=5")...); err == nil || strings.Contains(err.Error(), `"gin-bonus"`) {
		t.Errorf("Rummy gave %v", err)
	}
	if _, err := houserules.New(houserules.Gin, settings("gin-bonsu=5")...); err == nil || !strings.Contains(err.Error(), `"gin-bonus"`) {
		t.Errorf("Gin gave %v", err)
	}
}

func TestATableNamesAHundredBonusesAtMost(t *testing.T) {
	var named []string
	for i := range 101 {
		named = append(named, fmt.Sprintf("bonuses.b%d=5", i))
	}
	rules(t, houserules.Rummy, named[:100]...)
	if _, err := houserules.New(houserules.Rummy, settings(named...)...); err == nil || !strings.Contains(err.Error(), "100 bonuses") {
		t.Errorf("101 gave %v", err)
	}
}

func TestASummaryLeavesOutWhatOtherRulesLeaveIdle(t *testing.T) {
	for _, c := range []struct{ idle, phrase, wakes string }{
		{"low-ace-value=5", "low ace 5", "opening=30"},
		{"rebuy=highest rebuy-limit=2", "2 rebuys each at most", "elimination=yes"},
		{"pay=pairwise", "each pays each who did better", "point-value=1"},
	} {
		says := func(house string) bool {
			return slices.Contains(rules(t, houserules.Rummy, strings.Fields(house)...).Summary(4), c.phrase)
		}
		if says(c.idle) || !says(c.idle+" "+c.wakes) {
			t.Errorf("%q should be said with %s, and only then", c.phrase, c.wakes)
		}
	}
}
