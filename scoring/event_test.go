package scoring_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/example/rummy/scoring"
)

// reread stores a session with one piece of its JSON replaced, and reads it again.
func reread(t *testing.T, s *scoring.Session, piece, replacement string) (*scoring.Session, error) {
	t.Helper()
	data, err := json.Marshal(s.Events())
	if err != nil || !strings.Contains(string(data), piece) {
		t.Fatalf("%s is not in %s (%v)", piece, data, err)
	}
	var events []scoring.Event
	if err := json.Unmarshal([]byte(strings.Replace(string(data), piece, replacement, 1)), &events); err != nil {
		return nil, err
	}
	return scoring.Replay(events)
}

func TestALaterVersionsRuleIsNewerAndNotDamaged(t *testing.T) {
	s := played(t, three, "set rounds=9")
	for piece, replacement := range map[string]string{
		`"ace-low":"yes"`: `"ace-middle":"yes"`, `"ties":"share"`: `"ties":"cut-for-it"`, `"game":"rummy"`: `"game":"mahjong"`, `"rounds":"9"`: `"laps":"9"`,
	} {
		if _, err := reread(t, s, piece, replacement); !errors.Is(err, scoring.ErrNewer) {
			t.Errorf("%s gave %v", replacement, err)
		}
	}
	if _, err := reread(t, s, `"target-score":"100"`, `"target-score":"-100"`); err == nil || errors.Is(err, scoring.ErrNewer) {
		t.Errorf("a number out of range gave %v", err)
	}
}

func TestAMissingScoreIsNeverAZero(t *testing.T) {
	s := played(t, "rummy Ann Bob", "Ann: rummy Bob: 12")
	for _, piece := range []string{`,"points":0`, `"points":24,`} {
		if _, err := reread(t, s, piece, ""); err == nil || !strings.Contains(err.Error(), "no points") {
			t.Errorf("without %s it gave %v", piece, err)
		}
	}
}

func TestStoredNamesThatLookAlikeStayTwoPlayers(t *testing.T) {
	s, err := reread(t, played(t, "rummy Ann Bob", "Ann: out Bob: 12"), `"Bob"`, `"A\u200bnn"`)
	if err == nil {
		s, err = s.Rematch(stamp())
	}
	if err != nil || len(s.Standings().Players) != 2 {
		t.Errorf("got %v", err)
	}
}

func TestAStoredUndercutNamesItsWinner(t *testing.T) {
	s, err := reread(t, played(t, "knock Ann Bob tie-penalty=no next-dealer=winner", "dealer Bob; Ann: knock 6 Bob: 6"), `"won":true,`, "")
	if got := outcome(s, err); !holds(got, "deals Bob") {
		t.Errorf("got %s", got)
	}
}

func TestRoundsHaveTheirDates(t *testing.T) {
	days := func(s *scoring.Session, err error) string {
		if err != nil {
			return err.Error()
		}
		first, last := s.Days()
		return fmt.Sprint(first, " to ", last)
	}
	s, err := scoring.New(stamp(), scoring.Setup{Rules: played(t, three, "").Rules(), Players: names[:2], Date: "2025-03-07"})
	if err != nil {
		t.Fatal(err)
	}
	s = goOn(t, s, "0 5; 0 6; edit 2 Bob: 7; end")
	if got := days(s, nil); got != "2025-03-07 to 2025-03-07" {
		t.Errorf("a game from paper is from %s", got)
	}
	if got := days(s.Edit(stamp(), 1, scoring.Play{Date: "2024-12-31"})); got != "2024-12-31 to 2025-03-07" {
		t.Errorf("with a date mended it is from %s", got)
	}
	if got := days(s.Edit(stamp(), 1, scoring.Play{Date: "2024-13-01"})); !strings.Contains(got, "not a date") {
		t.Errorf("with no such day it gave %s", got)
	}
	if got := days(s.Rematch(stamp())); strings.Contains(got, "2025") {
		t.Errorf("its rematch is from %s", got)
	}
}

func TestARematchMayHaveOtherPlayers(t *testing.T) {
	check(t, []rule{
		{"who keep their spelling, and pay in", "rumino Ann Bob Cy", "Ann: rumino; rematch bob Eve", "0 0 | deals Bob | pool 2.00"},
		{"if the game seats them", "gin Ann Bob", "rematch A B C D", "refused | ~2 to 3"},
	})
	s := played(t, "gin Ann Bob Cy", "rematch Ann Bob")
	if pay := s.Rules().Word("pay"); pay != "winner" || goOn(t, s, "rematch Ann Bob Cy").Rules().Word("pay") != "pairwise" {
		t.Errorf("two pay %s, or three do not pay pairwise", pay)
	}
}

func TestALateRebuyIsOfferedOnlyToOneWhoPlayedOn(t *testing.T) {
	s := played(t, "rumino A B C D E", "points A: 100 B: 50 C: 1 D: 1 E: 1; points B: 1 C: 1 D: 1 E: 1; edit 1 B: 100")
	if p := s.Standings().Players; p[0].RebuyAfter != 0 || p[1].RebuyAfter != 1 || p[0].MayRebuy || p[1].MayRebuy {
		t.Errorf("the standings are %+v", p[:2])
	}
}

func TestAnEventThatCouldNotBeReadAgainIsNotWritten(t *testing.T) {
	house := ""
	for i := range 600 {
		house += fmt.Sprintf(" rulings.r%d=%s", i, strings.Repeat("x", 4000))
	}
	if _, err := json.Marshal(played(t, three+house, "").Events()); err == nil || !strings.Contains(err.Error(), "2 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestAStoredNameIsAsItWouldHaveBeenSaved(t *testing.T) {
	if _, err := reread(t, played(t, three, ""), `"Bob"`, `"Bob  "`); err == nil {
		t.Error("a name with stray spaces was read")
	}
}
