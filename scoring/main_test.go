package scoring_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// TestMain seeds the property tests. -rapid.seed and -rapid.checks on the command line still win.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "8", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

var stamps atomic.Int64

func stamp() scoring.Stamp {
	n := stamps.Add(1)
	return scoring.Stamp{ID: fmt.Sprint("e", n), Time: time.Unix(n, 0).UTC()}
}

func settings(words []string) (all []houserules.Setting) {
	for _, word := range words {
		if key, value, isRule := strings.Cut(word, "="); isRule {
			all = append(all, houserules.Setting{Key: key, Value: strings.ReplaceAll(value, "_", " ")})
		}
	}
	return all
}

// start reads "gin Ann Bob box-bonus=20". A preset's name will do for the game's.
func start(table string) (*scoring.Session, error) {
	words := strings.Fields(table)
	house := settings(words)
	players, game := words[1:len(words)-len(house)], houserules.Game(words[0])
	for _, preset := range presets {
		if preset.Name == words[0] {
			game, house = preset.Game, slices.Concat(preset.Settings, house)
		}
	}
	rules, err := houserules.New(game, house...)
	if err != nil {
		return nil, err
	}
	return scoring.New(stamp(), scoring.Setup{Rules: rules, Players: players})
}

var presets = houserules.Presets()

// do makes one change, written much as at the prompts.
func do(s *scoring.Session, line string) (*scoring.Session, error) {
	words := append(strings.Fields(line), "", "")
	first, _ := strconv.Atoi(words[1])
	second, _ := strconv.Atoi(words[2])
	switch words[0] {
	case "penalty":
		return s.Penalty(stamp(), words[1], second, "")
	case "bonus":
		return s.Bonus(stamp(), words[1], second, "")
	case "rebuy":
		if second > 0 {
			return s.RebuyAfter(stamp(), words[1], second)
		}
		return s.Rebuy(stamp(), words[1])
	case "dealer":
		return s.GiveDeal(stamp(), words[1])
	case "join":
		return s.Join(stamp(), scoring.Arrival{Name: words[1], After: words[2]})
	case "leave":
		return s.Leave(stamp(), words[1])
	case "rename":
		return s.Rename(stamp(), words[1], words[2])
	case "set":
		return s.SetRules(stamp(), settings(words)...)
	case "end":
		return s.End(stamp())
	case "split":
		var shares []scoring.Share
		for _, share := range settings(words) {
			cents, _ := strconv.Atoi(share.Value)
			shares = append(shares, scoring.Share{Player: share.Key, Amount: houserules.Money(cents)})
		}
		return s.Split(stamp(), shares...)
	case "rematch":
		if words[1] != "" {
			return s.RematchWith(stamp(), words[1:len(words)-2])
		}
		return s.Rematch(stamp())
	case "undo":
		return s.Undo(stamp())
	case "redo":
		return s.Redo(stamp())
	case "strike":
		return s.Strike(stamp(), words[1])
	case "edit":
		play, err := readPlay(s, words[2:])
		if err != nil {
			return nil, err
		}
		return s.Edit(stamp(), first, play)
	}
	play, err := readPlay(s, words)
	if err != nil {
		return nil, err
	}
	return s.Record(stamp(), play)
}

func readPlay(s *scoring.Session, words []string) (play scoring.Play, err error) {
	switch words[0] {
	case "dead":
		play.Dead, words = true, nil
	case "points":
		play.Final, words = true, words[1:]
	case "cut":
		play.Cut, words = words[1], words[2:]
	case "upcard":
		play.Upcard, words = words[1], words[2:]
	}
	play.Entries, err = s.Entries(strings.Join(words, " "))
	return play, err
}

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
	standings := s.Standings()
	var totals, places, remarks []string
	for _, p := range standings.Players {
		totals, places = append(totals, fmt.Sprint(p.Total)), append(places, fmt.Sprint(p.Place))
		if p.Status != scoring.In {
			remarks = append(remarks, p.Name+" "+string(p.Status))
		}
	}
	state := "deals " + standings.Next.Dealer
	if standings.Finished {
		state = "wins " + strings.Join(standings.Winners, " ")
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
	if ruling := s.Last().Ruling; ruling != nil {
		for _, h := range ruling.Hands {
			remarks = append(remarks, h.Notes...)
		}
	}
	head := []string{strings.Join(totals, " "), state, "places " + strings.Join(places, " "), "pool " + standings.Pool.String(), fmt.Sprint("aside ", len(s.SetAside()))}
	return "| " + strings.Join(append(head, remarks...), " | ") + " |"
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
