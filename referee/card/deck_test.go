package card_test

import (
	"testing"

	"github.com/example/rummy/referee/card"
)

func TestEachDeckHasItsOwnSpelling(t *testing.T) {
	for deck, readings := range map[card.Deck]map[string]string{
		card.Standard:  {"7*": "7 Joker"},
		card.FiveSuits: {"7* 8★ 9star ten of stars": "7★ 8★ 9★ 10★", "J-K* x": "J★ Q★ K★ Joker", "0*": "10★"},
		card.Phases: {
			"7r 12b 3g 9y": "7r 12b 3g 9y", "skip red 7 8 blue eleven": "Skip 7r 8r 11b", "3 11 s w joker": "3 11 Skip Wild Wild",
			"4 5 wild 7 green": "4g 5g Wild 7g", "9-12r": "9r 10r 11r 12r", "3b-1": "3b 2b 1b", "1r2g": "1r 2g", "red7": "7r",
		},
		card.Tiles: {"13k 1y yellow7 j": "13k 1o 7o Joker", "13 11 4": "13 11 4"},
	} {
		for text, want := range readings {
			if cards, err := (card.Notation{Deck: deck, Pack: card.WithJokers}).Parse(text); err != nil || card.Join(cards) != want {
				t.Errorf("%q is read as %v (%v), want %s", text, cards, err, want)
			}
		}
	}
}

func TestADeckKnowsWhichCardsItHas(t *testing.T) {
	for deck, copies := range map[card.Deck]map[string]int{
		card.Standard:  {"Ah": 1, "K": 4},
		card.FiveSuits: {"3*": 1, "K": 5, "Ah": 0, "2": 0},
		card.Phases:    {"12y": 1, "1": 4, "skip": 2, "13r": 0, "13": 0, "7black": 0, "Qh": 0, "Q": 0},
		card.Tiles:     {"13k": 1, "7g": 0, "skip": 0},
	} {
		for text, want := range copies {
			cards, err := card.Notation{Deck: deck}.Parse(text)
			if err != nil || deck.Copies(cards[0]) != want {
				t.Errorf("deck %d, %q: got %v (%v), want a card with %d copies", deck, text, cards, err, want)
			}
		}
	}
}

func TestANumberPastThirteenIsNoCard(t *testing.T) {
	for _, text := range []string{"14r", "0b", "25", "red"} {
		if cards, err := (card.Notation{Deck: card.Tiles}).Parse(text); err == nil {
			t.Errorf("%q is read as %v", text, cards)
		}
	}
}

func TestALoneStarIsRefusedWhereItCouldBeMeantAsAJoker(t *testing.T) {
	if cards, err := (card.Notation{Deck: card.FiveSuits}).Parse("K * 4"); err == nil {
		t.Errorf("it is read as %v", cards)
	}
}
