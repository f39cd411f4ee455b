package claim_test

import (
	"strings"
	"testing"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/claim"
	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
)

// rulesOf returns the rules of a game or a preset for its first round, with a six cut where a card is.
func rulesOf(t testing.TB, name string) app.Rules {
	t.Helper()
	rules, err := (&config.File{}).Rules(name, nil)
	if err != nil {
		t.Fatal(err)
	}
	return app.Rules{Rules: rules, Table: houserules.Table{Players: 3, Seated: 3, Round: 1}, Name: name}.WithCut(card.Six)
}

// said returns all that a verdict says, after its mark, or the error after a question mark.
func said(verdict claim.Verdict, err error) string {
	mark := map[bool]string{true: "✓", false: "✗"}[verdict.Valid]
	if err != nil {
		return "? " + err.Error()
	}
	return strings.Join(append([]string{mark, verdict.Message}, verdict.Notes...), " ")
}

// expect holds each claim to a text that its verdict must have, or after a ! must not. A ^ is the verdict's beginning.
func expect(t *testing.T, game string, wanted map[string]string) {
	t.Helper()
	rules := rulesOf(t, game)
	for text, want := range wanted {
		got := said(claim.Claim{Text: text, Rules: rules}.Verdict())
		if unwanted, isBarred := strings.CutPrefix(want, "!"); strings.Contains("^"+got, unwanted) == isBarred {
			t.Errorf("%s, %q: got %q, want %q", game, text, got, want)
		}
	}
}

func TestThirteenCardsInIndianAreAShow(t *testing.T) {
	expect(t, "indian", map[string]string{
		"2-4h 9-Js Kc Kd Ks 5c 5d 5h 5s":           "✓ That is a show",
		"2-4h 9-Js Kc Kd Ks 5c 5d 5h Qd":           "is not a show",
		"Ah-Qh Kh":                                 "is a pure run.",
		"2-4h / 9-Js / Kc Kd Ks / 5c 5d 5h 5s":     "Together they are a show.",
		"2-4h / 9s 9d 9c / Kc Kd Ks / 5c 5d 5h 5s": "is a set. 2♥ 3♥ 4♥ / 9♠ 9♦ 9♣ / K♣ K♦ K♠ / 5♣ 5♦ 5♥ 5♠ is not a show: it has only one run",
		"2h 3h 9s": "it costs 80: enter wrong-show.",
	})
}

func TestSevenInOneMeldAreARumino(t *testing.T) {
	expect(t, "rumino", map[string]string{
		"4-10d":                "is a Rumino",
		"9c 9c 9d 9d 9h 9h 9s": "is a Rumino",
		"4-9d":                 "!Rumino",
		"4-6d / 7-10d":         "!Rumino",
	})
	expect(t, "gin", map[string]string{"4-10d": "!Rumino"})
}

func TestMeldsInTheHandCountWhereTheyShouldHaveBeenLaidDown(t *testing.T) {
	for game, want := range map[string]string{"rummy": "The hand counts 32, unless those cards were laid down.", "gin": ""} {
		best, err := claim.NewCounter(rulesOf(t, game), false).Count("7c 8c 9c 8d")
		if got := strings.Join(best.Notes, " "); err != nil || best.Deadwood != 8 || got != want {
			t.Errorf("%s: got %d, %q, %v, want 8, %q", game, best.Deadwood, got, err, want)
		}
	}
}

func TestACardWithNoSuitNeverHidesARunInSilence(t *testing.T) {
	counter := claim.NewCounter(rulesOf(t, "gin"), false)
	if best, err := counter.Count("7 8 9 of clubs and a queen"); err != nil || best.Deadwood != 10 {
		t.Errorf("in words: got %d, %v, want 10", best.Deadwood, err)
	}
	best, err := counter.Count("7c 8c 9c q")
	if notes := strings.Join(best.Notes, " "); err != nil || best.Deadwood != 34 || !strings.Contains(notes, "With 7♣ 8♣ 9♣ melded, it is 10.") {
		t.Errorf("in notation: got %d, %q, %v, want 34 and a note of 10", best.Deadwood, notes, err)
	}
}

func TestNoCardsOrPointsAreDroppedFromACount(t *testing.T) {
	for _, text := range []string{"qjk 5", "4 ajk", "my aak 5", "12+11+7", "20+5+k", "kh 15 points", "a king and fifteen more"} {
		if best, err := claim.NewCounter(rulesOf(t, "500"), false).Count(text); err == nil {
			t.Errorf("%s is counted as %v", text, best.Unmelded)
		}
	}
	expect(t, "500", map[string]string{"5h 6h 7h qjk": `"qjk"`, "8h+9h+10h+11": "is not a card"})
}

func TestAMeldMustBeOfTheSizeThatIsAsked(t *testing.T) {
	expect(t, "phases", map[string]string{
		"is 3 4 5 6 7 8 a run of 7":     "^✗ 3 4 5 6 7 8 is a run of only 6, and not of 7.",
		"does 8 8 wild make a set of 4": "^✗ 8 8 Wild is a set of only 3, and not of 4.",
		"is 3 4 5 6 7 8 9 a run of 7":   "^✓",
		"is 8 8 8 a set of 8":           "^✓",
	})
}

func TestThereIsNoVerdictUnderAWildRankThatIsNotTheRounds(t *testing.T) {
	expect(t, "five-suits", map[string]string{
		"7s 8s kh with kings wild":              "^? The wild rank here is 3, and not K.",
		"is 7s 8s 3h a run when kings are wild": "^? The wild rank here is 3, and not K.",
		"is 7s 8s 3h a run as threes are wild":  "^✓",
	})
}

func TestTwo5sIsAPairAsThree8sIsASet(t *testing.T) {
	expect(t, "500", map[string]string{"two 5s joker": "^✓ 5 5 Joker"})
}
