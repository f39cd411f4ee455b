package question_test

import (
	"strings"
	"testing"

	"github.com/example/rummy/cmd/internal/question"
)

func lookUp(typed string) (name string, isOwn bool) {
	names := map[string]string{
		"rummy": "rummy", "gin": "gin", "gin rummy": "gin", "knock": "knock", "500": "500", "five hundred": "500", "contract": "contract",
		"may i": "may-i", "kaluki": "kalooki", "3-13": "three-thirteen", "hollywood": "hollywood", "short": "short",
	}
	return names[typed], typed == "short"
}

func TestAGameIsNamedOnlyWhereTheWordsMeanAGame(t *testing.T) {
	for asked, want := range map[string]string{
		"who deals in Gin Rummy?":          "gin: who deals",
		"Gin: who deals":                   "gin: who deals",
		"gin rummy card values":            "gin: card values",
		"how many cards for 500":           "500: how many cards",
		"we're playing 3-13, what is wild": "three-thirteen: we're what is wild",
		"kaluki joker value":               "kalooki: joker value",
		"how many buys in May I?":          "may-i: how many buys",
		"what is the bonus for gin":        "gin: what is the bonus for gin",
		"who deals in short":               "short: who deals",

		"gin": "", "hollywood": "", "he went gin": "", "can I knock": "", "we both passed 500": "", "we both passed five hundred": "",
		"when I play may I buy": "", "I am a card short": "", "is there a bonus for rummy": "", "what is in the contract": "",
		"what is in contract 3": "",
	} {
		name, rest := question.Game(asked, lookUp)
		if got := name + ": " + rest; want == "" && got != ": "+asked || want != "" && got != want {
			t.Errorf("%q: got %q, want %q", asked, got, want)
		}
	}
}

func TestCardsAreFoundOnlyWithTheirSuits(t *testing.T) {
	for asked, want := range map[string]string{
		"is Qh Kh Ah a run?":                          "Qh Kh Ah",
		"is qs ks as a run":                           "qs ks as",
		"can I use 4h 5h 6h as a run":                 "4h 5h 6h",
		"are 7♥, 8♥ and 9♥ enough":                    "7♥ 8♥ 9♥",
		"is a 4 5 6 of hearts ok":                     "4 5 6 of hearts",
		"is a 2 3 of clubs ok":                        "a 2 3 of clubs",
		"he had 7h joker 9h and that is wrong":        "7h joker 9h",
		"is 9s-Js good":                               "9s-Js",
		"can I lay 7h 7s 7c and 2d 3d 4d":             "7h 7s 7c / 2d 3d 4d",
		"does 8h go on 5h 6h 7h":                      "8h onto 5h 6h 7h",
		"can 7s replace the joker in 5s 6s joker 8s?": "7s swap 5s 6s joker 8s",

		"is Q K A a run": "", "I hold 7h 7s": "", "can I meld joker joker joker": "", "are two kings of hearts and a king of clubs a set": "",
		strings.Repeat("and ", 1000): "",
	} {
		if got := question.Cards(asked); got != want {
			t.Errorf("%.50q: got %q, want %q", asked, got, want)
		}
	}
}
