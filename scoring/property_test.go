package scoring_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/elliotchance/pie/v2"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

func must(t *rapid.T, s *scoring.Session, line string) *scoring.Session {
	next, err := do(s, line)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return next
}

func wantSame(t *rapid.T, want, got *scoring.Session) {
	if reflect.DeepEqual(want.Standings(), got.Standings()) && reflect.DeepEqual(want.Rows(), got.Rows()) {
		return // and cmp is slow
	}
	if diff := cmp.Diff(want.Standings(), got.Standings()) + cmp.Diff(want.Rows(), got.Rows(), cmpopts.EquateEmpty()); diff != "" {
		t.Fatal(diff)
	}
}

func TestUndoRestoresTheStandingsAndRedoTheChange(t *testing.T) {
	forEachChange(t, func(t *rapid.T, before, after *scoring.Session) {
		if after.Last().Kind != scoring.KindUndo {
			undone := must(t, after, "undo")
			wantSame(t, before, undone)
			wantSame(t, after, must(t, undone, "redo"))
		}
	})
}

func TestAnEditAndItsReverseCancel(t *testing.T) {
	edits := 0
	forEachChange(t, func(t *rapid.T, _, s *scoring.Session) {
		rounds := slices.DeleteFunc(s.Log(), func(e scoring.LogEntry) bool {
			return e.Kind != scoring.KindRound || e.Undone || e.Struck || e.Corrected || e.Ruling.Dead
		})
		if len(rounds) == 0 {
			return
		}
		round := rapid.SampledFrom(rounds).Draw(t, "edited")
		hand := rapid.SampledFrom(round.Ruling.Hands).Draw(t, "hand")
		edit := "edit " + round.Label + " " + hand.Player + ": "
		if edited, err := do(s, fmt.Sprint(edit, rapid.IntRange(1, 200).Draw(t, "to"))); err == nil {
			wantSame(t, s, must(t, edited, edit+hand.Typed))
			edits++
		}
	})
	if edits == 0 {
		t.Error("no edit was ever accepted")
	}
}

func TestEventsComeBackEqualFromTheirJSON(t *testing.T) {
	forEachChange(t, func(t *rapid.T, _, s *scoring.Session) {
		var events []scoring.Event
		data, err := json.Marshal(s.Events())
		if err == nil {
			err = json.Unmarshal(data, &events)
		}
		if err != nil {
			t.Fatal(err)
		}
		again, err := scoring.Replay(events)
		if err != nil {
			t.Fatal(err)
		}
		wantSame(t, s, again)
	})
}

func TestTheSheetAddsUpAndThePaymentsBalance(t *testing.T) {
	forEachChange(t, func(t *rapid.T, _, s *scoring.Session) {
		standings, rows := s.Standings(), s.Rows()
		paid := map[string]houserules.Money{}
		for _, p := range standings.Payments {
			paid[p.From], paid[p.To] = paid[p.From]-p.Amount, paid[p.To]+p.Amount
		}
		for _, p := range standings.Players {
			if paid[p.Name] != p.Money {
				t.Fatalf("%s has %s, but the payments give %s", p.Name, p.Money, paid[p.Name])
			}
		}
		if sum := pie.Sum(pie.Map(standings.Players, func(p scoring.Standing) houserules.Money { return p.MoneySoFar })); sum != 0 {
			t.Fatalf("the money so far sums to %s", sum)
		}
		for i, side := range standings.Sides {
			byRows, byColumns := 0, 0
			for _, row := range rows {
				byRows += row.Sides[i].Points
			}
			for c, column := range standings.Columns {
				byColumns += column.Totals[i]
				if len(rows) > 0 && rows[len(rows)-1].Columns[c][i].Total != column.Totals[i] {
					t.Fatalf("%s has %d in column %d, and the rows end on %v", side.Name, column.Totals[i], c, rows[len(rows)-1].Columns)
				}
			}
			if byRows != side.Total || standings.Columns != nil && byColumns != side.Total {
				t.Fatalf("%s has %d, but the rows give %d and the columns %d", side.Name, side.Total, byRows, byColumns)
			}
		}
	})
}

func TestZeroSumKnockSumsToZero(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		yesOrNo, players := rapid.SampledFrom([]string{"yes", "no"}), names[:rapid.IntRange(2, 5).Draw(t, "players")]
		s, err := start(fmt.Sprintf("knock %s target-score=none gin-bonus=%d tie-penalty=%s gin-wins-ties=%s", strings.Join(players, " "),
			rapid.IntRange(0, 25).Draw(t, "bonus"), yesOrNo.Draw(t, "tie"), yesOrNo.Draw(t, "gin")))
		if err != nil {
			t.Fatal(err)
		}
		for range 100 {
			line := ""
			for i, name := range rapid.Permutation(players).Draw(t, "knocker first") {
				line += fmt.Sprintf("%s: %s %d ", name, strings.Repeat("knock", 1-min(i, 1)), rapid.IntRange(0, 4).Draw(t, "count"))
			}
			s = must(t, s, line)
			sum := 0
			for _, p := range s.Standings().Players {
				sum += p.Total
			}
			if sum != 0 {
				t.Fatalf("after %s the totals sum to %d", line, sum)
			}
		}
	})
}

// FuzzEntries holds that whatever is accepted can be stored and read back.
func FuzzEntries(f *testing.F) {
	for game, seed := range []string{
		"Ann: rummy Bob: k94", "a=knock 4s 5s 6s 7s 7h 7d 7c Ah 2d 3h, b=8s Kd", "Ann: gin Bob: 12+11", "Ann: 0 Bob: A joker",
		"Ann: out m A 2 3 / 1 Bob: 13m45", "Ann: rumino 2-7c JK", "：Ann ::= away", "a: show b: d", "0 15", "out 45-10",
		"Ann: out red 2 melded K K K K K K K / 5 5 5 5 5 2 joker Bob: natural 1 held 3h", "Ann: drop 7 Bob: K 2", "3 -4",
	} {
		f.Add(uint8(game), seed)
	}
	f.Fuzz(func(t *testing.T, game uint8, line string) {
		s, err := start(string(houserules.Games()[int(game)%len(houserules.Games())]) + " Ann Bob")
		if err != nil {
			t.Fatal(err)
		}
		entries, err := s.Entries(line)
		if err != nil {
			return
		}
		s, err = s.Record(stamp(), scoring.Play{Entries: entries})
		if err != nil {
			return
		}
		data, err := json.Marshal(s.Events())
		if err == nil {
			err = json.Unmarshal(data, new([]scoring.Event))
		}
		if err != nil {
			t.Errorf("%q was accepted, and cannot be read back: %v", line, err)
		}
	})
}
