package phrase

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/example/rummy/referee/card"
)

func TestEveryRuleDecidesItsExample(t *testing.T) {
	for pass, rules := range passes() {
		for n, rule := range rules {
			r := &reader{notation: card.Notation{Pack: card.WithJokers}, hasCase: true}
			if strings.Contains(rule.word, "NUMBERED") {
				r.notation.Deck = card.Phases
			}
			r.split(rule.example)
			for _, earlier := range passes()[:pass] {
				r.settle(earlier)
			}
			if !slices.Contains(r.settle(rules), n) {
				t.Errorf("%s: [%s] does not decide %q", rule.sense, rule.word, rule.example)
			}
		}
	}
}

func TestTheRulesNameOnlyListsThatThereAre(t *testing.T) {
	_, rules, _ := strings.Cut(sensesFile, "\n== ")
	for _, found := range regexp.MustCompile(`<([a-z-]+)>`).FindAllStringSubmatch(rules, -1) {
		if lists()[found[1]] == nil {
			t.Errorf("words.txt has no list %s", found[1])
		}
	}
}
