//go:build unix

package cmd_test

import (
	"os"
	"strings"
	"testing"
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

func TestARoundForAFileThatHasBeenDeletedIsNeverExit0(t *testing.T) {
	tb := newTable(t, threePlayers)
	tm := tb.open(400, "play")
	tm.see("? Who went out?")
	if err := os.Remove(tb.db); err != nil {
		t.Fatal(err)
	}
	tm.press("a\r10\r20\r", "has been deleted")
	tm.press("quit\r", "quit")
	tm.wantExit(3)
	if strings.Contains(tm.text(), "Every finished round is saved") {
		t.Errorf("it says that all is saved:\n%s", tm.text())
	}
}
