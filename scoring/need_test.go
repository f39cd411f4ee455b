package scoring_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/example/rummy/scoring"
)

// answer plays a round by question and answer, and returns the questions and what came of them.
func answer(t *testing.T, table string, answers ...string) (questions []string, came string) {
	t.Helper()
	s, play := played(t, table, ""), scoring.Play{Ask: true}
	for {
		next, err := s.Record(stamp(), play)
		need, isNeed := errors.AsType[*scoring.Need](err)
		if !isNeed || len(questions) == len(answers) {
			return questions, outcome(next, err)
		}
		play = need.Answer(play, answers[len(questions)])
		questions = append(questions, need.Question)
	}
}

func TestEnterAtASidesScoreAsksForEachPartThatTheTableHas(t *testing.T) {
	questions, came := answer(t, "hand-and-foot-family Ann Bob", "Ann", "", "1", "1", "200", "", "", "", "K K K K K K K", "3h")
	want := []string{
		"Who went out?", "Ann's score:", "Ann's natural books:", "Ann's mixed books:", "Ann's melded points:",
		"Bob's score:", "Bob's natural books:", "Bob's mixed books:", "Bob's melded points:", "Bob's cards held:",
	}
	if !slices.Equal(questions, want) || !holds(came, "1100 70") {
		t.Errorf("%q came to %s", questions, came)
	}
}

func TestAPlayerIsAskedWhetherTheyWereDownOnlyWhenTheHandDoesNotTell(t *testing.T) {
	questions, came := answer(t, "phases A B C D E", "A", "45", "105", "55", "y", "100", "")
	want := []string{"Who went out?", "B's hand:", "C's hand:", "D's hand:", "Was D down? (y/N)", "E's hand:", "Was E down? (y/N)"}
	if !slices.Equal(questions, want) || !holds(came, "phases 2 2 1 2 1") {
		t.Errorf("%q came to %s", questions, came)
	}
}
