//go:build unix

package cmd_test

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/example/rummy/cmd"
)

// These tests do to the score file what a sync folder does, while the prompts wait.

func (t table) wantEverySession(want ...string) {
	t.Helper()
	got := t.query(`SELECT group_concat(line, '; ' ORDER BY session) FROM
		(SELECT session, group_concat(player || ' ' || total, ', ' ORDER BY seat) AS line FROM totals GROUP BY session)`)
	if got != strings.Join(want, "; ") || t.query("PRAGMA integrity_check") != "ok" {
		t.Errorf("the file has %s, want %s; SQLite's check says %s", got, strings.Join(want, "; "), t.query("PRAGMA integrity_check"))
	}
	t.must("stats")
}

func TestAFileCopiedOverWhileThePromptsWaitLosesNothing(t *testing.T) {
	copyOver := func(ours, theirs table) error { return os.WriteFile(ours.db, []byte(read(t, theirs.db)), 0o600) }
	moveOver := func(ours, theirs table) error { return os.Rename(theirs.db, ours.db) }
	for _, sync := range []func(ours, theirs table) error{copyOver, moveOver} {
		for keys, ourTotals := range map[string]string{"a\r10\r20\r": "Ann 0, Bob 11, Cy 22", "/penalty Bob 50\r": "Ann 0, Bob 51, Cy 2"} {
			// Their session 1 is another game, with the same players and as many writes.
			ours := newTable(t, threePlayers, "round --points Ann: 0 Bob: 1 Cy: 2")
			theirs := newTable(t, threePlayers, "round --points Ann: 7 Bob: 0 Cy: 9")
			tm := ours.open(400, "play")
			tm.see("? Who went out?")
			if err := sync(ours, theirs); err != nil {
				t.Fatal(err)
			}
			tm.press(keys+"quit\r", "Every finished round is saved")
			tm.see("put back, in session 2")
			tm.wantExit(0)
			ours.wantEverySession("Ann 7, Bob 0, Cy 9", ourTotals)
		}
	}
}

func TestARoundGoesOnInASyncedCopyOfTheSameFile(t *testing.T) {
	ours, theirs := newTable(t, threePlayers), newTable(t)
	write(t, theirs.db, read(t, ours.db))
	theirs.must("new gin Dee Eve")
	tm := ours.open(400, "play")
	tm.press("a\r1\r2\r", "Round 2")
	write(t, ours.db, read(t, theirs.db))
	tm.press("a\r10\r20\r", "Round 3")
	tm.press("quit\r", "Every finished round is saved")
	tm.wantExit(0)
	ours.wantEverySession("Ann 0, Bob 11, Cy 22", "Dee 0, Eve 0")
}

// A mishap befalls the score file. older is what it held before the prompts began.
type mishap func(tb table, older string) error

var (
	replaced  mishap = func(tb table, older string) error { return os.WriteFile(tb.db, []byte(older), 0o600) }
	deleted   mishap = func(tb table, _ string) error { return os.Remove(tb.db) }
	spoilt    mishap = func(tb table, _ string) error { return os.WriteFile(tb.db, []byte("some other program's file"), 0o600) }
	unplugged mishap = func(tb table, _ string) error { return os.RemoveAll(filepath.Dir(tb.db)) }
)

// twoGamesAnd plays a game and its rematch to their ends, and has the mishap at "Play again?".
func twoGamesAnd(t *testing.T, befall mishap) *terminal {
	tb := newTable(t, "new rummy Ann Bob --target 50")
	older := read(t, tb.db)
	tm := tb.open(400, "play")
	tm.press("a\r51\ry\ra\r52\r", "Bob's cards: 52")
	tm.until("the second game's end", func() bool { return strings.Count(tm.text(), "? Play again?") == 2 })
	if err := befall(tb, older); err != nil {
		t.Fatal(err)
	}
	return tm
}

var waysOut = map[string]struct {
	keys   string
	signal syscall.Signal
	code   int
}{
	"quit": {"quit\r", 0, 0}, "no": {"n\r", 0, 0}, "new, then quit": {"/new\rquit\r", 0, 0},
	"Ctrl-D": {"\x04", 0, 0}, "Ctrl-C": {"\x03", 0, 130},
	"SIGTERM": {"", syscall.SIGTERM, 143}, "SIGHUP": {"", syscall.SIGHUP, 129},
}

func (tm *terminal) leave(keys string, signal syscall.Signal, text string) {
	tm.Helper()
	if err := tm.process.Process.Signal(signal); err != nil {
		tm.Fatal(err)
	}
	tm.press(keys, text)
}

func TestEveryGameOfTheSittingIsPutBackOnEveryWayOut(t *testing.T) {
	for what, befall := range map[string]mishap{"replaced": replaced, "deleted": deleted} {
		for name, way := range waysOut {
			t.Run(what+"/"+name, func(t *testing.T) {
				tm := twoGamesAnd(t, befall)
				tm.leave(way.keys, way.signal, "put back, in session 2")
				tm.wantExit(way.code)
				tm.wantEverySession("Ann 0, Bob 51", "Ann 0, Bob 52")
				tm.wantTotals("0 52")
			})
		}
	}
}

func TestEveryWayOutIsExit3IfAGameCannotBePutBack(t *testing.T) {
	for what, befall := range map[string]mishap{"spoilt": spoilt, "unplugged": unplugged} {
		for name, way := range waysOut {
			t.Run(what+"/"+name, func(t *testing.T) {
				tm := twoGamesAnd(t, befall)
				tm.leave(way.keys, way.signal, "Not all that was played is saved")
				tm.wantExit(3)
				if strings.Contains(tm.text(), "Every finished round is saved") {
					t.Errorf("it says that all is saved:\n%s", tm.text())
				}
			})
		}
	}
}

func TestEveryGameOfTheSittingIsPutBackBeforeAnyCommand(t *testing.T) {
	for _, befall := range []mishap{replaced, deleted} {
		for keys, third := range map[string][]string{"sessions\r": nil, "games\r": nil, "y\r": {"Ann 0, Bob 0"}, "new gin Cy Dee\r": {"Cy 0, Dee 0"}} {
			tm := twoGamesAnd(t, befall)
			tm.press(keys, "put back, in session 2")
			tm.until("the next question", func() bool { return strings.Count(tm.text(), "\n? ") == 7 })
			tm.wantEverySession(append([]string{"Ann 0, Bob 51", "Ann 0, Bob 52"}, third...)...)
		}
	}
}

func TestAGameThatWasDeletedAtThePromptsIsNotPutBack(t *testing.T) {
	tm := twoGamesAnd(t, func(table, string) error { return nil })
	tm.press("delete 1\ry\rquit\r", "Every finished round is saved")
	tm.wantExit(0)
	tm.wantEverySession("Ann 0, Bob 52")
}

func TestAGameThatAnotherTerminalDeletedIsNoLoss(t *testing.T) {
	for number, left := range map[string]string{"1": "Ann 0, Bob 52", "2": "Ann 0, Bob 51"} {
		tm := twoGamesAnd(t, func(tb table, _ string) error { tb.must("delete --yes", number); return nil })
		tm.press("quit\r", "has deleted session "+number)
		tm.wantExit(0)
		tm.wantEverySession(left)
	}
}

func TestEveryChangeAtThePromptsIsPutBack(t *testing.T) {
	elsewhere := newTable(t, "new gin Cy Dee", "round --points Cy: 9 Dee: 0", "new gin Eve Flo")
	export, games := elsewhere.path("export.json"), elsewhere.path("games.csv")
	elsewhere.must("export --output", export)
	write(t, games, "Ann,Bob\n100,20\n30,100\n")
	for _, lines := range []string{
		"import " + games + " --games", "import " + games, "import " + export, "import " + export + "\n/rematch",
		"paid --all", "rename Gus Guy --everywhere", "undo --session 1", "resume 1\n/undo\n/resume 2",
	} {
		for _, befall := range []mishap{replaced, deleted} {
			tb := newTable(t, "new rummy Gus Hal --stake 1", "round 0 500", "new rummy Ann Bob")
			older := read(t, tb.db)
			const everyEvent = `SELECT group_concat(event, char(10)) FROM events`
			before, played := tb.query(everyEvent), ""
			mishap := readerFunc(func([]byte) (int, error) {
				played = tb.query(everyEvent)
				return 0, cmp.Or(befall(tb, older), io.EOF)
			})
			var said strings.Builder
			code := cmd.Main(tb.args("play"), io.MultiReader(strings.NewReader("/"+lines+"\n"), mishap), &said, &said)
			if code != 0 || played == before {
				t.Fatalf("%q exits %d, or changes nothing:\n%s", lines, code, &said)
			}
			now := tb.query(everyEvent)
			for event := range strings.SplitSeq(played, "\n") {
				if !strings.Contains(before, event) && !strings.Contains(now, event) {
					t.Errorf("after %q this is lost: %s", lines, event)
				}
			}
		}
	}
}

func TestAPipeThatEndsPutsItsGameBack(t *testing.T) {
	for last, code := range map[string]int{"": 0, "a\n": 2, "nonsense\n": 2} {
		tb := newTable(t, "new rummy Ann Bob")
		older := read(t, tb.db)
		replace := readerFunc(func([]byte) (int, error) { return 0, cmp.Or(replaced(tb, older), io.EOF) })
		in := io.MultiReader(strings.NewReader("0 5\n"), replace, strings.NewReader(last))
		if got := cmd.Main(tb.args("play"), in, io.Discard, io.Discard); got != code {
			t.Errorf("ending with %q: exit %d, want %d", last, got, code)
		}
		tb.wantTotals("0 5")
	}
}

type readerFunc func([]byte) (int, error)

func (read readerFunc) Read(p []byte) (int, error) { return read(p) }
