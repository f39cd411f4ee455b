package scoring_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

var names = []string{"Ann", "Bob", "Cy", "Dee", "Eve"}

func randomTable(t *rapid.T) *scoring.Session {
	game := rapid.SampledFrom(houserules.Games()).Draw(t, "game")
	_, most := game.Seats()
	s, err := start(fmt.Sprintf("%s %s stake=0.33 next-dealer=%s", game, strings.Join(names[:rapid.IntRange(2, min(most, 4)).Draw(t, "players")], " "),
		rapid.SampledFrom([]string{"left", "winner", "loser"}).Draw(t, "dealer")))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// randomRound has the game's usual call, and points for the rest.
func randomRound(t *rapid.T, s *scoring.Session) string {
	var entries []string
	for _, p := range s.Standings().Players {
		if p.Status == scoring.In {
			entries = append(entries, fmt.Sprintf("%s: %d", p.Name, rapid.IntRange(1, 70).Draw(t, "points")))
		}
	}
	if len(entries) == 0 {
		return "dead"
	}
	caller := rapid.IntRange(0, len(entries)-1).Draw(t, "caller")
	name, _, _ := strings.Cut(entries[caller], ":")
	switch {
	case s.Rules().Has(houserules.KnockLimit):
		entries[caller] = fmt.Sprintf("%s: knock %d", name, rapid.IntRange(0, 7).Draw(t, "knock"))
	case s.Rules().Has(houserules.RummyMultiplier):
		entries[caller] = name + ": out"
	}
	return strings.Join(entries, " ")
}

func randomChange(t *rapid.T, s *scoring.Session) string {
	if rapid.Bool().Draw(t, "a round") {
		return randomRound(t, s)
	}
	return strings.NewReplacer(
		"WHO", rapid.SampledFrom(names).Draw(t, "who"), "OTHER", rapid.SampledFrom(names).Draw(t, "other"),
		"ROUND", fmt.Sprint(rapid.IntRange(1, 4).Draw(t, "round")), "N", fmt.Sprint(rapid.IntRange(1, 150).Draw(t, "n")),
	).Replace(rapid.SampledFrom([]string{
		"edit ROUND WHO: N", "rebuy WHO", "undo", "penalty WHO N", "strike ROUND", "set target-score=N", "rebuy WHO ROUND", "redo", "dead",
		"strike ROUNDa", "edit ROUND WHO: away", "edit ROUND dead", "join WHO", "join WHO OTHER", "leave WHO", "bonus WHO N", "dealer WHO",
		"rename WHO OTHER", "set point-value=0.07", "set ties=share", "set stake=N", "end",
	}).Draw(t, "change"))
}

// forEachChange plays random commands in a random game, and shows the property each one that is accepted.
func forEachChange(t *testing.T, property func(t *rapid.T, before, after *scoring.Session)) {
	rapid.Check(t, func(t *rapid.T) {
		s := randomTable(t)
		for range 40 {
			if next, err := do(s, randomChange(t, s)); err == nil {
				property(t, s, next)
				s = next
			}
		}
	})
}

func must(t *rapid.T, s *scoring.Session, line string) *scoring.Session {
	next, err := do(s, line)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return next
}

func wantSame(t *rapid.T, want, got *scoring.Session) {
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
		for seat, p := range standings.Players {
			sum := 0
			for _, row := range rows {
				sum += row.Cells[seat].Points
			}
			if sum != p.Total || paid[p.Name] != p.Money {
				t.Fatalf("%s has %d and %s, but the rows give %d and the payments %s", p.Name, p.Total, p.Money, sum, paid[p.Name])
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
		for range 10 {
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
		"Ann: out m A 2 3 / 1 Bob: 13m45", "Ann: rumino 2-7c JK", "：Ann ::= away",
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
		if s, err = s.Record(stamp(), scoring.Play{Entries: entries}); err != nil {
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
