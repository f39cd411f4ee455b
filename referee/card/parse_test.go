package card_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/example/rummy/referee/card"
)

func TestCardsAreReadAsPeopleWriteThem(t *testing.T) {
	for want, spellings := range map[string][]string{
		"Q♥":          {"Qh", "QH", "hq", "Q♥", "Q ♥", "♥Q", "♥ Q", "Q♡", "Q♥️", "Q❤️", "🂽", "queen of hearts", "Ｑｈ"},
		"10♦":         {"10d", "Td", "0d", "d0", "🃊"},
		"A♥":          {"Ah", "1h", "ace hearts"},
		"K 9 4":       {"K 9 4", "k,9,4", "K-9-4", "K–9—4", "k94", "k 94", "king nine four", "king-nine-four", "ｋ９４"},
		"A♥ K♦ 10♣":   {"AhKd10c", "hAdKc10", "A ♥ K ♦ 10 ♣", "♥ A ♦ K ♣ 10"},
		"10 10 Q":     {"1010q"},
		"8♦ 9♦ 10♦":   {"8-9-10♦", "♦8910", "8910d", "8d-10d", "8-10d", "8d-9d-10d", "8d-9-10", "8 9 10 of diamonds"},
		"J♠ 10♠ 9♠":   {"Js-9s", "Js-9", "J-9s"},
		"Q♠ K♠ A♠":    {"Qs-As", "Qs-A", "Qs-K-A"},
		"9♠ 10♠ J♠":   {"9s-J", "9-Js", "s9-J", "9♠–J", "9s-jack", "🂩-J", "9-J ♠", "♠ 9-J", "nine-jack of spades"},
		"J♠ Q♠ K♠ 4":  {"Js-K 4"},
		"K♠ 9 4":      {"Ks-9-4"},
		"9♠ 9":        {"9s-9"},
		"9♠ Joker":    {"9s-x"},
		"K 9":         {"K-9"},
		"9♠ J♥":       {"9s-Jh"},
		"Joker":       {"joker", "JK", "*", "X", "🃏"},
		"Q Joker":     {"q jk", "qx", "q-jk", "qjoker"},
		"5♠ Joker 7♠": {"5sjk7s", "5-x-7s"},
		"J♥ K♥":       {"jkh"},
	} {
		for _, text := range spellings {
			if cards, err := card.Parse(text, card.WithJokers); err != nil || card.Join(cards) != want {
				t.Errorf("%q is %v (%v), want %s", text, cards, err, want)
			}
		}
	}
}

func TestWithoutJokersJKIsJackAndKing(t *testing.T) {
	if cards, err := card.Parse("qjk", card.NoJokers); err != nil || card.Join(cards) != "Q J K" {
		t.Errorf("got %v, %v", cards, err)
	}
}

func TestAWordThatIsNoCardIsNamed(t *testing.T) {
	for text, word := range map[string]string{
		"4h 5z 6h": "5z", "4h 11h": "11h", "K 12": "12", "K 0": "0", "k20": "k20", "2.5": "2.5", "🂻 🂼": "🂼",
		"qjk": "qjk", "♥": "♥", "Qh ♠": "♠", "4h -5": "-5", "Ks-2s": "Ks-2s", "3s-As": "3s-As", "two kings": "kings",
		"Ks-2": "Ks-2", "K-2 ♠": "K-2", strings.Repeat("2 ", 50) + "As-K": "As-K",
		"5hh": "5hh", "king of": "of", strings.Repeat("2 ", 60) + "Kd": "Kd",
	} {
		_, err := card.Parse(text, card.WithJokers)
		if bad, ok := errors.AsType[*card.Error](err); !ok || bad.Word != word {
			t.Errorf("%q gave %v, want an error about %q", text, err, word)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"AhKd10c", "queen of hearts", "♦8910 9-Js", "q jk 🃏", "\xff-", "♥ ♥"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		cards, err := card.Parse(text, card.WithJokers)
		if err != nil {
			return
		}
		codes := make([]string, len(cards))
		for i, c := range cards {
			codes[i] = c.Code()
		}
		for _, written := range []string{card.Join(cards), strings.Join(codes, " ")} {
			if again, err := card.Parse(written, card.WithJokers); err != nil || !slices.Equal(again, cards) {
				t.Errorf("%q was written %q, which reads as %v (%v)", text, written, again, err)
			}
		}
	})
}

func ExampleParse() {
	cards, _ := card.Parse("queen of hearts, 9s-Js, k4", card.NoJokers)
	fmt.Println(card.Join(cards))
	// Output: Q♥ 9♠ 10♠ J♠ K 4
}
