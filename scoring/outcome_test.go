package scoring_test

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring"
)

// A rule is shown by a game: its table, its changes with semicolons between them, and what comes of the last.
type rule struct{ name, table, changes, want string }

// outcome writes "0 23 24 | wins Ann | Bob pays Ann 1.00", or the kind of error and its message.
func outcome(s *scoring.Session, err error) string {
	switch {
	case errors.As(err, new(*scoring.Refusal)):
		return "refused: " + err.Error()
	case errors.As(err, new(*scoring.Need)):
		return "needs: " + err.Error()
	case err != nil:
		return "unclear: " + err.Error()
	}
	return "| " + strings.Join(slices.Concat(state(s), seatRemarks(s.Standings()), working(s.Last().Ruling)), " | ") + " |"
}

func state(s *scoring.Session) []string {
	standings := s.Standings()
	var totals, places, money, soFar, phases, openings, sides, sheet []string
	for _, p := range standings.Players {
		totals, places, money = append(totals, fmt.Sprint(p.Total)), append(places, fmt.Sprint(p.Place)), append(money, p.Money.String())
		soFar, phases, openings = append(soFar, p.MoneySoFar.String()), append(phases, fmt.Sprint(p.Phase)), append(openings, fmt.Sprint(p.Opening))
	}
	for _, side := range standings.Sides {
		sides = append(sides, side.Name)
	}
	for _, row := range s.Rows() {
		sheet = append(sheet, strings.TrimSpace(row.Label+" "+row.Note))
	}
	next := "deals " + standings.Next.Dealer + " | starts " + standings.Next.Starts
	if standings.Finished {
		next = "wins " + strings.Join(standings.Winners, " ")
	}
	return []string{
		strings.Join(totals, " "), next, "places " + strings.Join(places, " "), "pool " + standings.Pool.String(),
		"nets " + strings.Join(money, " "), "sides " + strings.Join(sides, ", "),
		"so far " + strings.Join(soFar, " "), "phases " + strings.Join(phases, " "), "openings " + strings.Join(openings, " "),
		fmt.Sprint("aside ", len(s.SetAside())), "sheet " + strings.Join(sheet, ", "), "last " + s.Last().Text,
	}
}

func seatRemarks(standings scoring.Standings) (remarks []string) {
	mayRebuy := "nobody"
	for _, p := range standings.Players {
		if p.Status != scoring.In {
			remarks = append(remarks, p.Name+" "+string(p.Status))
		}
		if p.MayRebuy {
			mayRebuy = p.Name
		}
	}
	if remarks == nil {
		remarks = []string{"all in"}
	}
	for _, p := range standings.Payments {
		remarks = append(remarks, fmt.Sprint(p.From, " pays ", p.To, " ", p.Amount))
	}
	for _, c := range standings.Columns {
		remarks = append(remarks, strings.TrimSpace(fmt.Sprint("column ", c.Totals, " ", strings.Join(c.Winners, " "))))
	}
	if playing := standings.Next.Playing; playing != nil {
		remarks = append(remarks, "playing "+strings.Join(playing, " "))
	}
	return append(remarks, mayRebuy+" may rebuy", fmt.Sprint("seated ", standings.Next.Table.Seated))
}

// working writes "Ann knocked", "Ann: 16 the difference, 23 - 7" and "Ann melds 5♠ 6♠ 7♠", and then the notes.
func working(ruling *scoring.Ruling) (lines []string) {
	if ruling == nil {
		return nil
	}
	var notes []string
	for _, h := range ruling.Hands {
		var steps []string
		for _, step := range h.Steps {
			steps = append(steps, fmt.Sprint(step.Points, " ", step.Reason))
		}
		lines = append(lines, h.Player+" "+h.Did, h.Player+": "+cmp.Or(strings.Join(steps, "; "), "as counted"), h.Player+" melds "+card.Join(h.Melds...))
		notes = append(notes, h.Notes...)
	}
	return append(lines, cmp.Or(strings.Join(notes, " | "), "no notes"))
}

// holds reports whether an outcome has each wanted part: whole for a session, and anywhere in an error or a note.
func holds(got, want string) bool {
	for part := range strings.SplitSeq(want, " | ") {
		if words, isWords := strings.CutPrefix(part, "~"); isWords && !strings.Contains(got, words) ||
			!isWords && !strings.Contains(got, "| "+part+" |") && !strings.HasPrefix(got, part+":") {
			return false
		}
	}
	return true
}

func playOut(t *testing.T, table, changes string) (s *scoring.Session, err error) {
	t.Helper()
	s, err = start(table)
	for line := range strings.FieldsFuncSeq(changes, func(r rune) bool { return r == ';' }) {
		if err != nil {
			t.Fatalf("before %s: %v", line, err)
		}
		s, err = do(s, line)
	}
	return s, err
}

func check(t *testing.T, rules []rule) {
	t.Helper()
	for _, r := range rules {
		t.Run(r.name, func(t *testing.T) {
			if got := outcome(playOut(t, r.table, r.changes)); !holds(got, r.want) {
				t.Errorf("%s: %s\n got %s\nwant %s", r.table, r.changes, got, r.want)
			}
		})
	}
}
