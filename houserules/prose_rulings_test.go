package houserules_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
)

func ruling(r houserules.Rules, topic string) string {
	answer, _ := r.Ask(topic, twoPlayers)
	return answer.Ruling
}

var (
	wholeRuling = regexp.MustCompile(`^[A-Z0-9].{25,}[.]"? \(House rules?: [a-z., -]+\.\)$`)
	hole        = regexp.MustCompile(`[{}]|  | [.,]|\. [a-z]|no part of|no ruling on this|^(Yes|No)\b[.,:]|pips|\b(costs|earns|of|worth|at|is) (none|no|auto|any|same|own)[.,]`)
)

func TestEveryTopicHasAWholeRulingAtEveryTable(t *testing.T) {
	for name, r := range everyTable(t) {
		for _, at := range []houserules.Table{{}, {Players: 2, Seated: 3, Round: 5}, {Players: 6, Seated: 6, Round: 40}} {
			answers := r.Rulebook(at)
			if len(answers) == 0 {
				t.Errorf("%s has %d topics", name, len(answers))
			}
			for _, a := range answers {
				if !strings.HasSuffix(a.Question, "?") || !wholeRuling.MatchString(a.Ruling) || hole.MatchString(a.Ruling) {
					t.Errorf("%s in %s: %s %s", a.Topic, name, a.Question, a.Ruling)
				}
			}
		}
	}
}

func TestRulingsQuoteTheNumbersInForceAtEveryTable(t *testing.T) {
	quoted := map[string]string{
		"hand-size=9": "deal", "bonuses.cut=37": "perfect-cut", "buys=17": "buying", "penalties.out-of-turn=37": "out-of-turn",
		"min-run=5": "melds", "values.A=37": "aces values deadwood", "low-ace-value=37": "aces values", "hand-cap=37": "values",
		"jokers=11": "deal faulty-pack jokers", "opening=37": "opening must-meld lay-off", "invalid-meld-penalty=37": "invalid-meld",
		"out-bonus=37": "going-out values", "rummy-bonus=37": "going-rummy", "rummy-multiplier=7": "going-rummy",
		"knock-limit=37": "knock", "knock-penalty=37": "knock undercut", "undercut-bonus=37": "knock undercut", "undercut-boxes=7": "undercut",
		"gin-bonus=37": "gin", "big-gin-bonus=37": "gin", "gin-boxes=7": "gin", "wrong-show=37": "wrong-knock",
		"first-drop=37": "drop", "middle-drop=37": "drop", "target-score=37": "winning", "rounds=37": "winning",
		"game-bonus=37": "winning", "box-bonus=37": "winning", "columns=2": "hollywood", "teams=3": "partners",
		"rebuy-limit=37": "rebuy", "rebuy-ceiling=37": "rebuy", "rebuy-price=37": "rebuy money", "rebuy-min-players=5": "rebuy",
		"stake=37": "money", "point-value=37": "money",
	}
	for setting, topics := range quoted {
		key, number, _ := strings.Cut(setting, "=")
		tried := 0
		for name, usual := range everyTable(t) {
			r, err := usual.With(settings(setting)...)
			if err != nil || decidesNothing(key, name, r) {
				continue
			}
			tried++
			for topic := range strings.FieldsSeq(topics) {
				if !slices.Contains(r.Topics(), topic) || slices.Contains(unquoted[name], key) {
					continue
				}
				if got := ruling(r, topic); !strings.Contains(got, number) || got == ruling(usual, topic) {
					t.Errorf("the ruling on %s in %s does not quote %s; mend it in internal/rulebook/rulings: %s", topic, name, setting, got)
				}
			}
		}
		if tried == 0 {
			t.Errorf("no table takes %s", setting)
		}
	}
}

// unquoted are the rules that a preset's deck, or its own rules, leave nothing to say of.
var unquoted = map[string][]string{
	"phases":           {"values.A", "min-run"},
	"tiles":            {"values.A", "low-ace-value"},
	"five-suits":       {"values.A"},
	"jamaican-kalooki": {"values.A"},
}

// decidesNothing reports whether the table's other rules leave a rule idle.
func decidesNothing(key, table string, r houserules.Rules) bool {
	return strings.HasPrefix(key, "rebuy-") && !r.Eliminates() || key == "point-value" && r.Eliminates() ||
		strings.HasPrefix(key, "undercut-") && table == "straight-gin" || key == "low-ace-value" && table == "kalooki"
}

func TestTheRulingOnAcesAgreesWithTheReferee(t *testing.T) {
	for name, r := range everyTable(t) {
		if !r.Has(houserules.YesNo("ace-high")) || r.Referee(2).Deck != card.Standard {
			continue
		}
		for run, cards := range map[string]string{"A-2-3": "Ah 2h 3h 4h 5h", "Q-K-A": "10h Jh Qh Kh Ah", "K-A-2": "Jh Qh Kh Ah 2h"} {
			natural, err := r.With(settings("wild=none")...)
			if err != nil {
				t.Fatal(err)
			}
			_, no := natural.Referee(2).Check(card.MustParse(cards))
			if got := ruling(r, "aces"); strings.Contains(got, run+" is allowed") != (no == nil) {
				t.Errorf("in %s the referee says %v of %s, and the rulebook: %s", name, no, run, got)
			}
		}
	}
}

func TestTheRulingOnSwapsAgreesWithTheReferee(t *testing.T) {
	for name, r := range everyTable(t) {
		if r.Referee(2).Deck != card.Standard {
			continue
		}
		got := ruling(r, "joker-swap")
		anywhere := strings.Contains(got, "for a wild one in any meld")
		for meld, isAllowed := range map[string]bool{
			"5s 6s joker 8s": anywhere || strings.Contains(got, "for a wild one in a run"),
			"7h 7d joker":    anywhere,
		} {
			_, no := r.Referee(2).CheckSwap(card.MustParse("7s"), true, card.MustParse(meld))
			if isAllowed != (no == nil) {
				t.Errorf("in %s the referee says %v of a swap in %s, and the rulebook: %s", name, no, meld, got)
			}
		}
	}
}

func TestTheRulingOnWildCardsFollowsTheRound(t *testing.T) {
	ninth := houserules.Table{Players: 2, Seated: 2, Round: 9}
	for want, r := range map[string]houserules.Rules{
		"The jacks this round are wild":             rules(t, houserules.ThreeThirteen),
		"the cards of the rank that was cut":        rules(t, houserules.Indian),
		"The 2 jokers and the sevens this round":    rules(t, houserules.Indian).ForRound(ninth, 7),
		"The 4 jokers, the twos and the threes are": rules(t, houserules.Contract, "wild=2,3"),
	} {
		if answer, _ := r.Ask("jokers", ninth); !strings.Contains(answer.Ruling, want) {
			t.Errorf("got %q, want %q", answer.Ruling, want)
		}
	}
}

func TestARulingFollowsTheGameAndTheHouseRules(t *testing.T) {
	for _, c := range []struct {
		game               houserules.Game
		house, topic, want string
	}{
		{houserules.Gin, "knock-limit=upcard", "knock", "first upcard"},
		{houserules.Gin, "knock-limit=0", "knock", "only with no deadwood"},
		{houserules.Gin, "lay-off-on-gin=yes", "lay-off", "even on gin"},
		{houserules.Gin, "stake=0", "winning", "The first to 100 wins."},
		{houserules.Gin, "invalid-meld-penalty=15", "wrong-knock", "an invalid meld, that costs 15"},
		{houserules.Rummy, "stake=0", "values", "Aces count 1, court cards 10, and the rest their number."},
		{houserules.Gin, "lay-offs=no", "lay-off", "no lay-offs"},
		{houserules.Gin, "big-gin-bonus=none", "gin", "just a gin"},
		{houserules.Gin, "shutout=double-total", "winning", "whole total counts twice"},
		{houserules.Gin, "stake=0", "buying", "Nobody buys in Gin"},
		{houserules.Gin, "stake=0", "empty-stock", "last discard may still be taken"},
		{houserules.Knock, "tie-penalty=no", "undercut", "one who is tied does not"},
		{houserules.Rumino, "gin-bonus=20", "gin", "takes 20 off"},
		{houserules.Rumino, "rebuy=highest", "rebuy", "at the highest total"},
		{houserules.Rumino, "currency=£", "money", "Everyone puts £1.00 in the pool"},
		{houserules.Indian, "rebuy=highest+1", "rebuy", "one above the highest"},
		{houserules.Indian, "exempt=pure-run", "pure-run", "outside the pure run"},
		{houserules.Indian, "middle-drop=none", "drop", "must play the hand out"},
		{houserules.Indian, "first-drop=0", "drop", "it costs 0"},
		{houserules.Contract, "buys=0", "buying", "Nobody buys at this table"},
		{houserules.Contract, "joker-swap=runs", "joker-swap", "One in a set stays there"},
		{houserules.Contract, "joker-swap=any", "joker-swap", "in any meld"},
		{houserules.Contract, "joker-swap=no", "joker-swap", "stays there"},
		{houserules.FiveHundred, "values.2-9=5", "values", "Aces count 15, twos to nines 5, tens and court cards 10, and jokers 15."},
		{houserules.FiveHundred, "bonuses.cut=50", "perfect-cut", "added to their total"},
		{houserules.FiveHundred, "teams=2", "joining", "nobody joins or leaves"},
		{houserules.ThreeThirteen, "stake=0", "last-turn", "one more turn each"},
		{houserules.Rummy, "ties=share", "knock", "Nobody knocks in Rummy"},
		{houserules.Rummy, "ties=share", "deal", "For 3 to 4 players it is 7 cards each. For 5 to 6 players it is 6 cards each."},
		{houserules.Rummy, "ties=share", "partners", "--teams 2"},
		{houserules.Rummy, "elimination=yes", "partners", "Each plays alone in Rummy"},
		{houserules.Indian, "exempt=pure-run", "values", "saves only its own cards"},
		{houserules.Rummy, "rulings.take-discard=Meld it.", "must-meld", `"Meld it."`},
		{houserules.Rummy, "scoring=to-winner", "values", "who went out scores the others' counts"},
	} {
		t.Run(fmt.Sprint(c.game, " ", c.topic, " ", c.house), func(t *testing.T) {
			if got := ruling(rules(t, c.game, c.house), c.topic); !strings.Contains(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestAPresetGoesByItsOwnNameAndKeepsItsRulingsUnderAnother(t *testing.T) {
	kalooki := everyTable(t)["kalooki"]
	for want, got := range map[string]string{
		"Nobody knocks in Kalooki":     ruling(kalooki, "knock"),
		"Nobody knocks in Friday Club": ruling(kalooki.Called("friday-club"), "knock"),
		"Kalooki shuffle it":           ruling(kalooki.Called("friday-club"), "empty-stock"),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
