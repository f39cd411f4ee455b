package dialogue

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// keeping returns a dialogue at the first round of a game.
func keeping(t *testing.T, game houserules.Game, players ...string) *dialogue {
	t.Helper()
	rules, _ := houserules.New(game)
	s, err := scoring.New(app.Stamp(), scoring.Setup{Rules: rules, Players: players})
	if err != nil {
		t.Fatal(err)
	}
	a := app.Open(config.Paths{Scores: t.TempDir() + "/scores.db", Rules: t.TempDir() + "/rules.yaml"})
	d := &dialogue{app: a, atTable: true, program: Program{Commands: []string{"undo", "log", "print", "split"}}}
	d.seen, err = a.Start(s)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestAnOpeningAnswerIsANameAndTheRest(t *testing.T) {
	d := keeping(t, houserules.Rummy, "Mary", "Mary Ann", "Bob", "Zoë")
	for answer, want := range map[string]string{
		"mary ann rummy": "Mary Ann|rummy", "mary 7": "Mary|7", "b7": "Bob|7", "ZOE k 9": "Zoë|k 9", "ma": "could be", "cy": "no player",
	} {
		name, rest, err := d.splitName(answer)
		if got := fmt.Sprint(name, "|", rest, err); !strings.Contains(got, want) {
			t.Errorf("%q is %s, want %s", answer, got, want)
		}
	}
}

func TestAWholeNameBeatsAnyCommandAndFirstLettersOnlyALaterOne(t *testing.T) {
	d := keeping(t, houserules.Rummy, "Log", "Undone", "Printz")
	for answer, want := range map[string]bool{"log": true, "undo": false, "print": true, "print 7": true, "split": false, "": false} {
		if d.isForAPlayer(answer) != want {
			t.Errorf("%q is for a player: %v", answer, !want)
		}
	}
}

func TestWhatOpensARoundPassesOverAnOfferOfARebuy(t *testing.T) {
	d := keeping(t, houserules.Rummy, "Ann", "Bob")
	for answer, want := range map[string]bool{"a": true, "0 5": true, "Bob: out": true, "dead": true, "maybe": false, "": false} {
		if d.opensRound(answer) != want {
			t.Errorf("%q opens a round: %v", answer, !want)
		}
	}
}

func TestASentenceIsToldFromAHandWithASlip(t *testing.T) {
	d := keeping(t, houserules.Rummy, "Ann", "Bob", "Cy", "Will")
	for want, lines := range map[bool][]string{
		true:  {"we have no stock left", "jokers?", "will the joker count", "ann knocked with 8 but bob only has 3", "who starts", "is 9 10 J a run", "does the 8 go on 5 6 7 of clubs"},
		false: {"king nine fuor", "k 9 zz", "will king fuor", "queen of hearts and fuor of clubs", "ann drop bob drop cy shwo", "two nines and a tne", "ann out bob 12 cy kk z", "Bob: what a hand", "/ask who starts", "23"},
	} {
		for _, line := range lines {
			if d.isSentence(line) != want {
				t.Errorf("%q is a sentence: %v", line, !want)
			}
		}
	}
}

func TestANameIsOneSlipFromAKnownPlayerWhoIsNotThere(t *testing.T) {
	known, present := []string{"Al", "Bob", "José", "Robert", "Tim", "Tom"}, []string{"tom"}
	for name, want := range map[string]string{
		"Bbo": "Bob", "robrt": "Robert", "Roberta": "Robert", "Jose": "José", "Tam": "Tim", "Ali": "", "Rupert": "",
	} {
		if got := strings.Join(nearNames(name, known, present), " "); got != want {
			t.Errorf("%s is near %q, want %q", name, got, want)
		}
	}
}

func TestTheMenuHasOnlyWhatCanBeDone(t *testing.T) {
	for _, c := range []struct {
		standings scoring.Standings
		job       string
		want      bool
	}{
		{scoring.Standings{}, "join", true},
		{scoring.Standings{}, "split", false},
		{scoring.Standings{Pool: 400}, "split", true},
		{scoring.Standings{Pool: 400, Finished: true}, "split", false},
		{scoring.Standings{Finished: true}, "end", false},
		{scoring.Standings{Finished: true}, "edit", true},
	} {
		if slices.ContainsFunc(menuFor(c.standings, true), func(item menuItem) bool { return item.name == c.job }) != c.want {
			t.Errorf("with a pool of %v, and finished %v, %s is offered: %v", c.standings.Pool, c.standings.Finished, c.job, !c.want)
		}
	}
}

func TestQuestionsInTurnGoBackOneAtATime(t *testing.T) {
	for _, c := range []struct {
		answers []outcome
		asked   string
		want    outcome
	}{
		{[]outcome{answered, answered}, "01", answered},
		{[]outcome{answered, back, answered, answered}, "0101", answered},
		{[]outcome{back}, "0", back},
		{[]outcome{answered, moved}, "01", moved},
		{[]outcome{stopped}, "0", stopped},
	} {
		asked := ""
		step := func(name string) func() outcome {
			return func() outcome {
				asked += name
				return c.answers[len(asked)-1]
			}
		}
		if got := inTurn([]func() outcome{step("0"), step("1")}); got != c.want || asked != c.asked {
			t.Errorf("%v asks %s and ends in %v, want %s and %v", c.answers, asked, got, c.asked, c.want)
		}
	}
}

func TestTheWayBackNamesTheSessionOnlyIfItIsNotCurrent(t *testing.T) {
	d := keeping(t, houserules.Gin, "Ann", "Bob")
	d.program.Again = []string{"rummy", "play"}
	for number, want := range map[int]string{1: "rummy play", 7: "rummy play --session 7"} {
		d.seen = saved.Session{Session: d.seen.Session, Number: number}
		if got := d.wayBack(); got != want {
			t.Errorf("the way back is %q, want %q", got, want)
		}
	}
}
