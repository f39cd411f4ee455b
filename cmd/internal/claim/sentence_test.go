package claim_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/example/rummy/cmd/internal/claim"
)

func TestALayOffIsReadWhicheverIsNamedFirst(t *testing.T) {
	expect(t, "rummy", map[string]string{
		"may my nine of clubs go after Bob's six, seven, eight of clubs": "✓ Lay off 9♣ on 6♣ 7♣ 8♣",
		"6 7 8 of clubs is on the table, and I hold the five of clubs":   "✓ Lay off 5♣ on 6♣ 7♣ 8♣",
		"extend 6 7 8 of clubs with the 9 of clubs":                      "✓ Lay off 9♣ on 6♣ 7♣ 8♣",
		"I have not melded yet, can I put 9c on 6c 7c 8c":                "only a player who has melded",
		"put 9c on 6c 7c 8c and a queen on three queens":                 "✓ Lay off 9♣ on 6♣ 7♣ 8♣ and Q on Q Q Q",
		"can I put it on 6 7 8 of clubs":                                 "? Which card is laid off",
	})
}

func TestASuitIsAskedForOnlyWhereItDecides(t *testing.T) {
	expect(t, "rummy", map[string]string{
		"would 2 3 4 be a run":            "? 2 3 4 is a run only if it is all one suit",
		"put the 9 on 6 7 8 of clubs":     "? Whether 9 can be laid off depends on the suits",
		"put a queen on 6 7 8":            "✗ Q cannot be laid off on 6 7 8.",
		"2 3 4 of a single suit":          "✓ 2 3 4 is a run. The cards with no suit are all of one",
		"2 3 4 in various suits":          "✗ 2 3 4 is not a meld",
		"2 3 5, and the suits are mixed?": "!♣",
	})
	expect(t, "kalooki", map[string]string{
		"four queens":                           "✓ Q Q Q Q is a set. That is worth 40, and an opening needs 40. That takes the suits in a set to differ",
		"three queens, two of the same suit":    `? "suit" leaves it open`,
		"two queens of clubs and a third queen": "✗ Q♣ Q♣ Q is not a set",
	})
	expect(t, "tiles", map[string]string{"three red fives": "✗", "5 6 7 in the same colour": "✓ 5 6 7 is a run"})
}

func TestASwapNamesItsJokerAnyNumberOfTimes(t *testing.T) {
	const yes = "✓ 4♦ may take the joker's place in 3♦ Joker 5♦ 6♦"
	expect(t, "contract", map[string]string{
		"trade my four of diamonds for the joker in 3 joker 5 6 of diamonds":       yes,
		"3, a joker, 5 and 6 of diamonds are down. I have 4d. Is the joker mine?":  yes,
		"can I replace the joker in 3 joker 5 6 of diamonds with my 4 of diamonds": yes,
		"4d for the joker, 3d joker 5d 6d?":                                        yes,
		"can I put the 7 of diamonds on 3 joker 5 6 of diamonds":                   "✓ Lay off 7♦",
		"swap the 4 of diamonds for the joker in 3 5 6 of diamonds":                "? Where is the wild card",
	})
}

func TestCardsThatAreOnlySpokenOfAreNotRuledOn(t *testing.T) {
	expect(t, "500", map[string]string{
		"8 and 10 of clubs with a joker as the 9":                "✓ 8♣ Joker 10♣ is a run",
		"8 and 9 of clubs with a joker as the king":              "? The joker cannot be K",
		"three fours: 4c 4d 4s":                                  "✓ 4♣ 4♦ 4♠ is a set",
		"can the two follow the ace in king ace two of clubs":    "✗ K♣ A♣ 2♣ is not a run",
		"I threw the 2 of hearts, and is 6 7 8 of clubs a run":   `? What part has "2 of hearts"`,
		"6 7 8 of clubs or 6 7 8 of hearts":                      "? What part has",
		"is 6 7 8 of clubs a run, as we have argued since seven": `? What part has "seven"`,
	})
}

func TestGoingDownIsAnOpeningOrTheRoundsContract(t *testing.T) {
	expect(t, "kalooki", map[string]string{
		"can I come down with three tens and 2 3 4 of spades": "✗ 10 10 10 / 2♠ 3♠ 4♠ is worth 39",
		"are three tens enough for a set":                     "✓",
	})
	expect(t, "contract", map[string]string{
		"may I go down with three fours and three aces": "✓ That meets 2 sets",
		"may I go down with three fours":                "✗",
		"may I lay down three fours":                    "✓ 4 4 4 is a set",
		"contract 2 4c 4d 4s / 9h-Qh":                   "✓ That meets 1 set + 1 run",
	})
}

func TestANoSaysHowElseItMayHaveBeenMeant(t *testing.T) {
	expect(t, "rummy", map[string]string{
		"4 9s":              "type the count as a word: four 9s.",
		"2c 3c 4c 9h 9s 9d": "They could all be melded, as ",
		"9h 9s 9d 2c 3c 4c": "!penalty",
		"2c 3c 4c 9h 9s 8d": "penalty",
	})
}

func TestSevenOfARankAreABookInCanasta(t *testing.T) {
	expect(t, "canasta", map[string]string{"seven nines": "is a natural book", "five nines and two twos": "is a mixed book", "six nines": "!book"})
	expect(t, "pad", map[string]string{"three nines": "? A score pad has no rules on cards"})
}

func TestAHandWithASlipIsNoSentence(t *testing.T) {
	r := rulesOf(t, "rummy").Referee(3)
	for line, want := range map[string]bool{
		"whose deal": true, "would 4 5 6 be a run": true, "queen king ace?": true, "what are kings worth": true,
		"Bob king nine fuor": false, "kign nien 4": false, "a pair of sixes and a jack": false, "k 9 4?x": false,
	} {
		if got := claim.IsSentence(line, r, func(word string) bool { return word == "bob" }); got != want {
			t.Errorf("%q: got %v", line, got)
		}
	}
}

// FuzzClaim holds that no text panics, and that a verdict always names its cards.
func FuzzClaim(f *testing.F) {
	for _, seed := range []string{
		"can I put the 7 of hearts on 4 to 6 of hearts", "swap my 7s for the joker in 5 6 joker 8 of spades", "show",
		"three kings, two the same suit, and a joker as the ace, enough to go down?", "contract 2 red 7 wild, sorry, add another",
	} {
		f.Add(seed, uint8(len(seed)))
	}
	var tables []claim.Claim
	for _, game := range []string{"rummy", "kalooki", "contract", "indian", "three-thirteen", "phases", "tiles", "canasta"} {
		tables = append(tables, claim.Claim{Rules: rulesOf(f, game)})
	}
	f.Fuzz(func(t *testing.T, text string, game uint8) {
		c := tables[int(game)%len(tables)]
		c.Text = text
		if verdict, err := c.Verdict(); err == nil && (len(verdict.Cards) == 0 || slices.Contains(verdict.Cards, "?")) {
			t.Errorf("%q: a verdict on %v", text, verdict.Cards)
		}
		_, _ = claim.NewCounter(c.Rules, false).Count(text)
	})
}

func TestWhatIsWhollyNotationIsReadAsNotation(t *testing.T) {
	expect(t, "500", map[string]string{
		"As onto 4h 5h 6h":                 "✗ A♠ cannot be laid off",
		"ace of diamonds six 10s 8":        "✗ A♦ 6 10♠ 8",
		"Ts onto 4 4 4":                    "✗ 10♠ cannot be laid off",
		"A 7h joker 7s":                    "✗ A 7♥ Joker 7♠",
		"a four five six of clubs":         "That is read as A♣ 4♣ 5♣ 6♣. For 4♣ 5♣ 6♣, type just that.",
		"a four, a five, a six of clubs":   "✓ 4♣ 5♣ 6♣ is a run",
		"three 9s":                         "✓ 9 9 9 is a set",
		"4 5 6 of clubs, 8 9 10 of hearts": "✓ 4♣ 5♣ 6♣ is a run; 8♥ 9♥ 10♥ is a run",
	})
	expect(t, "five-suits", map[string]string{"7h 8h 9h *": `? "*"`})
}

func TestASentenceMaySayWhichRankWasCut(t *testing.T) {
	rules := rulesOf(t, "indian").WithCut(0)
	for text, want := range map[string]string{
		"with fours wild, 9c 4d Jc":                     "✓ 9♣ 4♦ J♣ is a run",
		"the cut card is a king. is 2c Kh 4c all right": "✓ 2♣ K♥ 4♣ is a run",
		"Jack is the joker. 2c 3d 4c?":                  "✗ 2♣ 3♦ 4♣",
		"2c 3d 4c, as threes are jokers":                "✓ 2♣ 3♦ 4♣ is a run",

		"is 2c 3c and nine is the joker good":                 "? ",
		"nine is the joker, may I put it with 2 3 5 of clubs": "✓ 2♣ 3♣ 9 5♣",
		"the cut joker is 10 of spades, 2c Td 4c":             "? ",
	} {
		if got := said(claim.Claim{Text: text, Rules: rules}.Verdict()); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestACardThatCompletesAMeldIsNoLayOff(t *testing.T) {
	expect(t, "500", map[string]string{
		"may I add a joker to 4 5 7 of hearts": "✓ 4♥ 5♥ Joker 7♥ is a run",
		"may I add a joker to 4 5 8 of hearts": "✗",
	})
}

func TestASetsSuitsAreTakenToDifferInALayOffToo(t *testing.T) {
	expect(t, "kalooki", map[string]string{
		"put a queen on three queens": "✓ Lay off Q on Q Q Q. Only a player who has melded may do so (lay-off-restriction). That takes the suits",
		"put a queen on four queens":  "✗",
	})
}

func TestAMeldThatIsLessThanWasAskedIsANo(t *testing.T) {
	expect(t, "indian", map[string]string{
		"is 8c joker Tc a pure sequence":         "✗ 8♣ Joker 10♣ is not a pure run",
		"is 8c 9c Tc a pure sequence":            "✓",
		"is 8c Tc joker a pure or an impure run": "✓ 8♣ Joker 10♣ is a run, but not pure",
	})
	expect(t, "canasta", map[string]string{
		"do five nines make a canasta":             "✗ 9 9 9 9 9 is not a book, as that takes 7 cards",
		"are six nines and a two a clean book":     "✗ 9 9 9 9 9 9 2 is not that kind of book, but a mixed one",
		"are six nines and a two a dirty book":     "✓",
		"can a joker go on my seven nines, please": "is a mixed book",
	})
	expect(t, "liverpool", map[string]string{"do three nines make a book": "✓"})
}

func TestACardThatTheDeckLacksIsNeverDropped(t *testing.T) {
	for _, game := range []string{"phases", "tiles"} {
		expect(t, game, map[string]string{
			"2b 3b 4b 5b and a queen": "✗ This deck has no Q", "4b and two jacks": "✗ This deck has no J", "is 2b 3b 4b 5b Kd good": "!✓",
		})
	}
	expect(t, "gin", map[string]string{"4h 5h 6h 🂼": "is not a card"})
}

func TestAMisspeltJackAmongWordsIsNamed(t *testing.T) {
	expect(t, "500", map[string]string{"ten jak queen of clubs": `? "jak"`, "jak q c": "✓"})
}

func TestSeveralMeldsInOneSentenceKeepTheirCards(t *testing.T) {
	expect(t, "indian", map[string]string{
		"is 2c 3c 4c, 9h Th Jh, three queens and four fives a show":                     "✓",
		"is 2 to 5 of clubs, 9 to Q of hearts, two aces, the 2 of spades, 8d 8s a show": "!that is 12",
	})
	expect(t, "contract", map[string]string{
		"three nines is the first, three fours is second. Contract made?":        "✓ That meets 2 sets",
		"for the contract, two sets: three nines and three fours":                "✓ That meets 2 sets",
		"three kings and " + strings.Repeat("7h ", 50) + "2c, is that all right": "✗", // in few steps
		"are three nines and three fours the second contract":                    "✗",
	})
}

func TestWordsThatOnlyLookLikeAnOpeningOrACardAreNotTakenSo(t *testing.T) {
	expect(t, "kalooki", map[string]string{
		"would 3c 4c 5c qualify as a sequence": "✓",
		"Ah behind J Q K of hearts":            "✓ Lay off A♥",
		"double nine and one six, any good":    "✗ 9 9 6",
		"akka has 3c 4c 5c, all right":         "✓ 3♣ 4♣ 5♣",
		"9c 9d and one joker trio, fine":       "✓ 9♣ 9♦ Joker is",
		"is clubs Q K A three nines enough":    "Q♣ K♣ A♣",
		"is two three for any good":            "? That names only 2 3",
	})
}
