package question_test

import (
	"testing"

	"github.com/example/rummy/cmd/internal/question"
)

func lookUp(typed string) (name string, isOwn bool) {
	names := map[string]string{
		"rummy": "rummy", "gin": "gin", "gin rummy": "gin", "knock": "knock", "500": "500", "five hundred": "500", "contract": "contract",
		"may i": "may-i", "kaluki": "kalooki", "3-13": "three-thirteen", "hollywood": "hollywood", "short": "short",
		"canasta": "canasta", "phase 10": "phases",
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
		"who deals in canasta":             "canasta: who deals",

		"gin": "", "hollywood": "", "he went gin": "", "can I knock": "", "we both passed 500": "", "we both passed five hundred": "",
		"when I play may I buy": "", "I am a card short": "", "is there a bonus for rummy": "", "what is in the contract": "",
		"what is in contract 3": "", "what is the bonus for canasta": "", "how big is a canasta": "", "what is phase 10": "",
	} {
		name, rest := question.Game(asked, lookUp)
		if got := name + ": " + rest; want == "" && got != ": "+asked || want != "" && got != want {
			t.Errorf("%q: got %q, want %q", asked, got, want)
		}
	}
}
