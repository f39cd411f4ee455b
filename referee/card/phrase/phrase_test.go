package phrase_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/referee/card/phrase"
)

var withJokers = card.Notation{Pack: card.WithJokers}

// heard writes each phrase's cards, with what was said of their suits. After a ? comes the word that was in doubt.
func heard(text string, n card.Notation) string {
	phrases, err := phrase.Read(text, n)
	if err != nil {
		return "?" + strings.Fields(err.Error())[0]
	}
	var said []string
	for _, p := range phrases[:len(phrases)-1] {
		said = append(said, card.Plain(card.Join(p.Cards))+map[phrase.Suits]string{phrase.Same: " same", phrase.Different: " mixed"}[p.Suits])
	}
	return strings.Join(said, " | ")
}

func expect(t *testing.T, n card.Notation, wanted map[string]string) {
	t.Helper()
	for text, want := range wanted {
		if got := heard(text, n); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestACountAndAPluralAreThatManyCards(t *testing.T) {
	expect(t, withJokers, map[string]string{
		"4 jacks":                             "J J J J",
		"a couple of sixes and a joker":       "6 6 | Joker",
		"four 9s":                             "9 9 9 9",
		"three of the black and red queens":   `?"queens"`,
		"three of a kind in eights":           "8 8 8",
		"tens, three of them":                 "10 10 10",
		"the five of clubs twice":             "5c 5c",
		"two fours of spades":                 "4s 4s",
		"three twos, two clubs and one heart": "2c 2c 2h",
		"nines of clubs, spades and hearts":   "9c 9s 9h",
		"some queens":                         `?"queens"`,
	})
}

func TestOneSuitMayServeSeveralRanks(t *testing.T) {
	expect(t, withJokers, map[string]string{
		"the 2, the 3 and the 4 of clubs":         "2c 3c 4c",
		"8 9 joker, all of them spades":           "8s 9s Joker",
		"club 8, club 9, heart 10":                "8c | 9c | Th",
		"3 3 3 and 8 9 10 of clubs":               "3 3 3 | 8c 9c Tc",
		"would 2 3 4 do, if they were all spades": "2s 3s 4s",
		"2 3 4, but not all spades":               `?"spades"`,
		"2 3 4 all in one suit":                   "2 3 4 same",
		"2 3 4, not of the same suit":             "2 3 4 mixed",
	})
}

func TestARangeIsEveryCardInIt(t *testing.T) {
	expect(t, withJokers, map[string]string{
		"3 to 6 of clubs":             "3c 4c 5c 6c",
		"spades from ten up to ace":   "Ts Js Qs Ks As",
		"8h thru Jh":                  "8h 9h Th Jh",
		"add the 9 to 6 7 8 of clubs": "9 | 6c 7c 8c",
		"king through two of clubs":   `?"through"`,
	})
}

func TestDictationIsReadAsItWasSpoken(t *testing.T) {
	expect(t, withJokers, map[string]string{
		"um seven ate uh nine of like clubs": "7c 8c 9c",
		"ace too three for of spades":        "As 2s 3s 4s",
		"is to queens enough four a set":     "Q Q",
		"i want to know for sure":            "",
	})
}

func TestNumbersAndWordsThatAreNoCardsAreLeftAlone(t *testing.T) {
	expect(t, withJokers, map[string]string{
		"the three of us had forty five points in round 2": "",
		"a four card run, 5 6 7 8 of clubs":                "5c 6c 7c 8c",
		"that task was sad, as at the start":               "",
		"twos are wild, and we have 7c 8c 9c as a run":     "7c 8c 9c",
	})
}

func TestASlipIsRefusedByName(t *testing.T) {
	expect(t, withJokers, map[string]string{
		"jack qeuen king of clubs": `?"qeuen"`,
		"2c 3c 4v":                 `?"4v"`,
		"9c Tc Jv":                 `?"Jv"`,
		"9c Tc Jc z":               `?"z"`,
		"2 3 4 of dimonds":         `?"dimonds"`,
		"10 11 12 of clubs":        `?"11"`,
		"will the eigt go there":   `?"eigt"`,
	})
}

func TestEachDeckHasItsOwnWords(t *testing.T) {
	expect(t, card.Notation{Deck: card.FiveSuits, Pack: card.WithJokers}, map[string]string{"5 to 8 of stars": "5* 6* 7* 8*"})
	expect(t, card.Notation{Deck: card.Phases, Pack: card.WithJokers}, map[string]string{
		"two green elevens and a wild": "11g 11g | Wild",
		"red one, blue two, a skip":    "1r | 2b Skip",
		"1 to 4 in yellow":             "1y 2y 3y 4y",
		"what is wild":                 "",
	})
	expect(t, card.Notation{Deck: card.Tiles, Pack: card.WithJokers}, map[string]string{
		"eleven twelve thirteen all black": "11k 12k 13k",
		"fives in red, blue and orange":    "5r 5b 5o",
		"6 7 8 of one colour":              "6 7 8 same",
	})
}

func TestAHandKeepsItsNotationButForAPlural(t *testing.T) {
	for text, want := range map[string]string{
		"a queen":                         "A Q, or Q",
		"two 9s":                          "2 9s, or 9 9",
		"queen nine":                      "Q 9",
		"2 jacks":                         "J J",
		"I have two queens and a five":    "Q Q 5",
		"three nines / 4 to 6 of clubs":   "9 9 9 / 4c 5c 6c",
		"jacks":                           `"jacks" does not say how many`,
		"queen of clubs and fuor":         `"fuor" is not a card`,
		"a queen but I might have a five": `"but" is not a card`,
		"61 queens":                       `"61" takes the hand past the limit`,
	} {
		groups, inWords, err := phrase.Hand(text, withJokers)
		var cards [][]card.Card
		for _, group := range groups {
			cards = append(cards, card.Cards(group))
		}
		got := card.Plain(card.Join(cards...))
		if inWords != nil {
			got += ", or " + card.Join(inWords)
		}
		if err != nil && !strings.HasPrefix(err.Error(), want) || err == nil && got != want {
			t.Errorf("%q: got %q, %v, want %q", text, got, err, want)
		}
	}
}

// FuzzHand holds that words never change what the notation reads, unless it spelled out "jacks".
func FuzzHand(f *testing.F) {
	for _, seed := range []string{"a king", "two 8s", "3 jacks", "ace to four of hearts / joker x3", "heart 5 6, wild"} {
		f.Add(seed, uint8(0))
	}
	f.Fuzz(func(t *testing.T, text string, deck uint8) {
		n := card.Notation{Deck: card.Deck(deck % 4), Pack: card.WithJokers}
		groups, _, err := phrase.Hand(text, n)
		written, notNotation := n.ScanGroups(text)
		if notNotation == nil && !strings.Contains(strings.ToLower(card.Fold(text)), "jacks") && (err != nil || !slices.EqualFunc(groups, written, slices.Equal)) {
			t.Errorf("%q: got %v, %v, want %v", text, groups, err, written)
		}
	})
}
