package claim_test

import (
	"testing"

	"github.com/example/rummy/cmd/internal/claim"
)

func TestCardsThatAreOnlyHintedAtAreAskedFor(t *testing.T) {
	const which = "? Which cards are those exactly?"
	expect(t, "500", map[string]string{
		"Nan has three tens down. May I add the fourth?": which,
		"two nines and one more of the same":             which,
		"the ten of spades and the picture cards":        which,
		"four kings including a joker":                   which,
		"a nine in every suit":                           "? That names only 9,",
		"four five six heaven of hearts":                 `? "heaven" is not a card`,
		"four kings, one of each suit":                   "✓ K K K K is a set",
		"I hold three hearts, 5 6 7":                     "✓ 5♥ 6♥ 7♥ is a run",
	})
}

func TestCardsThatMayNotBeInThePlayAreAskedAbout(t *testing.T) {
	expect(t, "500", map[string]string{
		"4 to 7 of hearts without the five":                                   `? What part has "five"`,
		"I have 4 to 7 of hearts but the five is missing":                     `? What part has "five"`,
		"the 9 of hearts, sorry, the 9 of clubs, on 6c 7c 8c":                 `? What part has "9 of clubs"`,
		"my brother Jack and I disagree about 4 5 6 of hearts":                `? What part has "jack"`,
		"using the ace as a one, ace two three of clubs":                      "? Is A named twice",
		"is there any trouble with the ace on top in ace king queen of clubs": "!✗",
		"5 joker 7 of spades, joker is allowed there?":                        `? What part has "joker"`,
		"I laid three kings, may I put 7h on Bob's 4h 5h 6h":                  `? What part has "three kings"`,
		"I drew a nine, and so have three nines":                              `? What part has "nine"`,
		"I never saw the 7 of hearts, may I put down 5 6 8 of hearts":         `? What part has "7 of hearts"`,
		"4 5 6 of hearts, but I have a king too":                              `? What part has "king"`,
		"4 5 6 of clubs with no joker":                                        "✓ 4♣ 5♣ 6♣ is a run",
		"I have 4 5 6 of hearts and just drew the 7 of hearts":                "✓ 4♥ 5♥ 6♥ 7♥ is a run",
		"I would like to meld 4 5 6 of hearts with the 9 of clubs":            "✗",
	})
}

func TestTwoReadingsWithDifferentVerdictsGetAQuestion(t *testing.T) {
	expect(t, "500", map[string]string{"extend 4 5 6 of hearts with 9 10 J of hearts": "? Are those separate melds"})
	expect(t, "kalooki", map[string]string{
		"I have not melded, may I put down three nines": "? 9 9 9 is worth 27, and an opening needs 40. Are they to open with?",
		"never mind the opening, are three nines a set": "Are they to open with?",
		"I have not melded, may I put down four kings":  "✓ K K K K is a set",
	})
	expect(t, "contract", map[string]string{
		"are three nines and 4 to 7 of clubs what we need": "Are they for the contract?",
		"are three nines and three fours what we need":     "✓",
	})
}

func TestAVerdictNamesTheCardsAsTheyWereGiven(t *testing.T) {
	expect(t, "contract", map[string]string{"K swap Kh Kd joker": "✗ K cannot take the joker's place"})
	expect(t, "phases", map[string]string{"1r 2r 5r 7r 9r 11r 12r": "12r is all of one colour."})
}

func TestAHandIsCountedThoughItWouldGetNoVerdict(t *testing.T) {
	counter := claim.NewCounter(rulesOf(t, "gin"), false)
	for text, want := range map[string]int{"just the king of hearts": 10, "4 5 6 of hearts, but I have the king of clubs too": 10} {
		if got, err := counter.Count(text); err != nil || got.Deadwood != want {
			t.Errorf("%q: got %d, %v, want %d", text, got.Deadwood, err, want)
		}
	}
}
