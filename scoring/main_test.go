package scoring_test

import (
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
		return s.Penalty(stamp(), words[1], second, words[3])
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
		if second > 0 {
			return s.Join(stamp(), scoring.Arrival{Name: words[1], Total: &second})
		}
		return s.Join(stamp(), scoring.Arrival{Name: words[1], After: words[2]})
	case "leave":
		return s.Leave(stamp(), words[1])
	case "rename":
		return s.Rename(stamp(), words[1], words[2])
	case "set":
		return s.SetRules(stamp(), settings(words)...)
	case "end":
		return s.End(stamp())
	case "paid":
		return s.MarkPaid(stamp())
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
