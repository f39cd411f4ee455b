package scoring_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/example/rummy/scoring"
)

func TestStatsCountFinishedGamesAndEveryRoundOnce(t *testing.T) {
	var sessions []*scoring.Session
	for table, changes := range map[string]string{
		"rummy Ann Bob stake=1 target-score=10": "dead; Ann: out Bob: 12",
		"gin Bob Ann":                           "Bob: knock 5 Ann: 5; Bob: gin Ann: 3; Ann: gin Bob: 3; undo",
	} {
		s, err := playOut(t, table, changes)
		if err != nil {
			t.Fatal(err)
		}
		sessions = append(sessions, s, s) // as if an import had forked it
	}
	records, payments := scoring.Stats(sessions, time.Time{})
	var got []string
	for _, r := range records {
		got = append(got, fmt.Sprintf("%s: games %d/%d, rounds %d/%d, gins %d, undercuts %d, %s, %v",
			r.Name, r.GamesWon, r.GamesPlayed, r.RoundsWon, r.RoundsPlayed, r.Gins, r.Undercuts, r.Money, r.Against))
	}
	want := []string{
		"Ann: games 1/1, rounds 2/4, gins 0, undercuts 1, 1.00, [{Bob 1 0}]",
		"Bob: games 0/1, rounds 1/4, gins 1, undercuts 0, -1.00, [{Ann 0 1}]",
	}
	if !slices.Equal(got, want) || fmt.Sprint(payments) != "[{Bob Ann 1.00}]" {
		t.Errorf("got %q and %v, want %q", got, payments, want)
	}
}

func played(t *testing.T, table, changes string) *scoring.Session {
	t.Helper()
	s, err := playOut(t, table, changes)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func goOn(t *testing.T, s *scoring.Session, changes string) *scoring.Session {
	t.Helper()
	for line := range strings.SplitSeq(changes, ";") {
		var err error
		s, err = do(s, line)
		if err != nil {
			t.Fatal(err)
		}
	}
	return s
}

// record writes "Ann 1/1 2/3 5.00": games won and played, rounds won and played, and money.
func record(since time.Time, sessions ...*scoring.Session) string {
	records, _ := scoring.Stats(sessions, since)
	var each []string
	for _, r := range records {
		each = append(each, fmt.Sprintf("%s %d/%d %d/%d %s", r.Name, r.GamesWon, r.GamesPlayed, r.RoundsWon, r.RoundsPlayed, r.Money))
	}
	return strings.Join(each, ", ")
}

func TestWhoHasWonARoundOrAGame(t *testing.T) {
	for _, r := range []rule{
		{"a tied knocker has not won the round", "knock Ann Bob tie-penalty=no", "Ann: knock 6 Bob: 6", "Ann 0/0 0/1 0.00, Bob 0/0 1/1 0.00"},
		{"a gin that wins the tie has, for no points", "knock Ann Bob gin-wins-ties=yes", "Ann: gin Bob: 0", "Ann 0/0 1/1 0.00, Bob 0/0 0/1 0.00"},
		{"an odd point does not part joint winners", "knock Ann Bob Cy", "Bob: knock 9 Ann: 4 Cy: 4", "Ann 0/0 1/1 0.00, Bob 0/0 0/1 0.00, Cy 0/0 1/1 0.00"},
		{"only the one who went out has", "rummy Ann Bob", "Ann: out Bob: 0", "Ann 0/0 1/1 0.00, Bob 0/0 0/1 0.00"},
		{"a gin with no bonus has", "gin Ann Bob gin-bonus=0", "Ann: gin Bob: 0", "Ann 0/0 1/1 0.00, Bob 0/0 0/1 0.00"},
		{"a game with nothing in it is no game", "rummy Ann Bob stake=1", "end", "Ann 0/0 0/0 0.00, Bob 0/0 0/0 0.00"},
		{"a game is not theirs who left before it", "rummy Ann Bob Cy point-value=1 scoring=to-winner", "leave Cy; Ann: out Bob: 5; end", "Ann 1/1 1/1 5.00, Bob 0/1 0/1 -5.00"},
	} {
		t.Run(r.name, func(t *testing.T) {
			if got := record(time.Time{}, played(t, r.table, r.changes)); got != r.want {
				t.Errorf("got %s, want %s", got, r.want)
			}
		})
	}
}

func TestOfTwoCopiesOfAGameTheOneChangedLastCounts(t *testing.T) {
	shared := played(t, "rummy Ann Bob stake=5", "Ann: out Bob: 50")
	first, last := goOn(t, shared, "end"), goOn(t, shared, "edit 1 Ann: 9 Bob: out; end")
	first = goOn(t, first, "rename Ann Anne")
	const want = "Bob 1/1 1/1 5.00, Ann 0/1 0/1 -5.00"
	if one, other := record(time.Time{}, first, last), record(time.Time{}, last, first); one != want || other != want {
		t.Errorf("got %s, and in the other order %s; want %s", one, other, want)
	}
}

func TestRoundsCountByTheirOwnTimes(t *testing.T) {
	s := played(t, "rummy Ann Bob", "Ann: out Bob: 5")
	since := s.About().Changed
	s, err := s.End(scoring.Stamp{ID: "set back", Time: since.Add(-time.Hour)})
	if got, want := record(since, s), "Ann 0/0 1/1 0.00, Bob 0/0 0/1 0.00"; err != nil || got != want {
		t.Errorf("got %s (%v), want %s", got, err, want)
	}
}
