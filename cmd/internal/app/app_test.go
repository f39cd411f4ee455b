package app

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

func newApp(t *testing.T) *App {
	folder := t.TempDir()
	return Open(config.Paths{Scores: filepath.Join(folder, "scores.db"), Rules: filepath.Join(folder, "rules.yaml")})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// start begins a game from words such as "gin Ann Bob target-score=50".
func (a *App) start(words string) saved.Session {
	game, rest, _ := strings.Cut(words, " ")
	var players []string
	var changed []houserules.Setting
	for word := range strings.FieldsSeq(rest) {
		if key, value, isRule := strings.Cut(word, "="); isRule {
			changed = append(changed, houserules.Setting{Key: key, Value: value})
		} else {
			players = append(players, word)
		}
	}
	rules := must(a.GameRules(game, changed))
	return must(a.Start(must(scoring.New(Stamp(), scoring.Setup{Rules: rules.Rules, Preset: rules.Preset(), Players: players}))))
}

func row(line string) Change {
	return func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) {
		return s.Record(at, scoring.Play{Entries: must(s.Entries(line))})
	}
}

func (a *App) play(line string) error {
	_, _, err := a.Commit(row(line))
	return err
}

// stored gives each session's players and its count of rounds, and marks the current one.
func (a *App) stored() string {
	var all []string
	for _, summary := range must(a.Ledger.List()) {
		rounds := len(must(a.Ledger.Load(summary.Number)).Rows())
		all = append(all, fmt.Sprint(summary.Number, summary.Players, rounds, map[bool]string{true: " current"}[summary.Current]))
	}
	return strings.Join(all, "; ")
}

func TestAChangeIsMadeOnlyToTheGameAsItWasSeen(t *testing.T) {
	for _, c := range []struct {
		name      string
		meanwhile func(other *App) error
		row, want string
	}{
		{"nothing has happened", func(*App) error { return nil }, "0 5", "saved"},
		{"the round is wrong", func(*App) error { return nil }, "0 0", "refused"},
		{"another terminal has played", func(other *App) error { return other.play("0 7") }, "0 5", "overtaken"},
		{"another game has begun", func(other *App) error { other.start("gin Cy Dee"); return nil }, "0 5", "saved"},
		{"the file has been deleted", func(other *App) error { return os.Remove(other.Paths.Scores) }, "0 5", "saved"},
		{"the game has been deleted", func(other *App) error { return other.Delete(1) }, "0 5", "not saved"},
	} {
		a := newApp(t)
		keeper := a.Following(a.start("rummy Ann Bob"))
		must(0, c.meanwhile(Open(a.Paths)))
		got := "refused"
		switch err := keeper.play(c.row); {
		case err == nil:
			got = "saved"
		case errors.As(err, new(*Overtaken)):
			got = "overtaken"
		case errors.As(err, new(*NotSaved)):
			got = "not saved"
		}
		if got != c.want {
			t.Errorf("when %s, the round is %s, want %s", c.name, got, c.want)
		}
	}
}

func TestTheSittingIsPutBackInWhateverTakesTheFilesPlace(t *testing.T) {
	for name, c := range map[string]struct {
		theirs []string
		want   string
	}{
		"a file with another game": {[]string{"gin Eve Flo"}, "3 [Cy Dee] 1 current; 2 [Ann Bob] 2; 1 [Eve Flo] 0"},
		"one with more games":      {[]string{"gin E F", "gin G H", "gin I J"}, "5 [Cy Dee] 1 current; 4 [Ann Bob] 2; 3 [I J] 0; 2 [G H] 0; 1 [E F] 0"},
	} {
		a, other := newApp(t), newApp(t)
		for _, game := range c.theirs {
			other.start(game)
		}
		a.Ledger.BeginSitting()
		first := a.Following(a.start("rummy Ann Bob"))
		second := a.Following(a.start("rummy Cy Dee"))
		must(0, errors.Join(first.play("0 1"), second.play("0 2"), first.play("0 3"), os.Rename(other.Paths.Scores, a.Paths.Scores)))
		for range 2 {
			if err := second.PutBack(); err != nil || a.stored() != c.want {
				t.Errorf("%s has %s (%v), want %s", name, a.stored(), err, c.want)
			}
		}
	}
}

func TestRecentTablesDifferInGameRulesOrPlayers(t *testing.T) {
	for _, c := range []struct {
		earlier, later string
		want           int
	}{
		{"rummy Ann Bob", "rummy Ann Bob", 1},
		{"rummy Ann Bob", "rummy bob ann", 1},
		{"rummy Ann Bob", "rummy Ann Bob Cy", 2},
		{"rummy Ann Bob", "kalooki Ann Bob", 2},
		{"rummy Ann Bob", "rummy Ann Bob ace-high=yes", 2},
		{"rummy Ann Bob bonuses.cut=5", "rummy Ann Bob", 2},
	} {
		a := newApp(t)
		a.start(c.earlier)
		latest := a.start(c.later)
		if tables := a.RecentTables(9); len(tables) != c.want || tables[0].Players[0] != Players(latest.Session)[0] {
			t.Errorf("%s and then %s are %d tables, want %d, with the later first", c.earlier, c.later, len(tables), c.want)
		}
	}
}
