//go:build unix

package cmd_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// withFailingCall has one system call fail, or kill the process, whenever it is made on a path.
func withFailingCall(t *testing.T, process *exec.Cmd, call, path, fault string) *exec.Cmd {
	if exec.Command("strace", "-o", os.DevNull, "true").Run() != nil {
		t.Skip("strace is needed to make a system call fail")
	}
	options := []string{"-f", "-o", filepath.Join(t.TempDir(), "calls"), "-P", path, "-e", "trace=" + call, "-e", "inject=" + call + ":" + fault}
	return exec.Command("strace", append(options, process.Args...)...)
}

// crashInCommit kills a round that has been written to the file, as it is about to delete its journal.
func crashInCommit(t *testing.T, tb table, round int) {
	out, err := withFailingCall(t, tb.numberedRound(round), "unlink,unlinkat", tb.db+"-journal", "error=EIO:signal=KILL").Output()
	if _, noJournal := os.Stat(tb.db + "-journal"); err == nil || len(out) > 0 || noJournal != nil {
		t.Fatalf("the round was not killed in its commit: %v, %v: %s", err, noJournal, out)
	}
}

func TestAFileRestoredBesideAStaleJournalIsKeptWholeAndNamed(t *testing.T) {
	for _, rounds := range []int{1, 40} {
		tb, elsewhere := newTable(t, endless), newTable(t)
		write(t, elsewhere.db, read(t, tb.db))
		var played []int
		for n := 1; n <= rounds; n++ {
			elsewhere.must(strings.Join(elsewhere.numberedRound(n).Args[1:], " "))
			played = append(played, n)
		}
		crashInCommit(t, tb, 99)
		write(t, tb.db, read(t, elsewhere.db))

		_, said := tb.run("", "sessions")
		kept := tb.db + ".found.bak"
		if !strings.Contains(said, kept) || read(t, kept) != read(t, elsewhere.db) {
			t.Fatalf("after %d rounds the restored file is not kept whole, or not named: %s", rounds, said)
		}
		write(t, tb.db, read(t, kept)) // as the notice says
		tb.wantRounds(played)
	}
}

func TestARoundKilledInItsCommitIsTakenBackAndThatIsSaidOnce(t *testing.T) {
	tb := newTable(t, endless, "round --points Ann: 0 Bob: 1 Cy: -1")
	crashInCommit(t, tb, 2)
	if first, second := tb.must("standings"), tb.must("standings"); !strings.Contains(first, "taken back") || strings.Contains(second, "taken back") {
		t.Errorf("it says\n%sand then\n%s", first, second)
	}
	tb.wantTotals("0 1 -1")
}

func TestARoundIsSavedOnceThoughTheFolderCannotBeSynced(t *testing.T) {
	tb := newTable(t, endless)
	round := withFailingCall(t, tb.numberedRound(1), "fsync", filepath.Dir(tb.db), "error=EIO")
	out, err := round.CombinedOutput()
	if err != nil || strings.Contains(string(out), "Nothing was saved") {
		t.Errorf("%v: %s", err, out)
	}
	if calls := read(t, round.Args[3]); !strings.Contains(calls, "INJECTED") {
		t.Errorf("no sync of the folder failed: %s", calls)
	}
	tb.wantRounds([]int{1})
}

func TestARoundIsNotSavedIfTheFileCannotBeSynced(t *testing.T) {
	tb := newTable(t, endless)
	tb.wantRefused(withFailingCall(t, tb.numberedRound(1), "fsync", tb.db+"-journal", "error=EIO"), "Nothing was saved")
}

func TestTabRecoversNoJournal(t *testing.T) {
	tb, elsewhere := newTable(t, endless), newTable(t)
	write(t, elsewhere.db, read(t, tb.db))
	elsewhere.must("round --points Ann: 0 Bob: 1 Cy: -1")
	crashInCommit(t, tb, 99)
	write(t, tb.db, read(t, elsewhere.db))
	for _, line := range []string{"penalty", "penalty Ann", "round", "resume", "stats", "ask", "rules", "rules set", "log --session"} {
		words := append(strings.Fields("__complete --db "+tb.db+" "+line), "")
		if out, err := exec.Command(binary, words...).CombinedOutput(); err != nil || read(t, tb.db) != read(t, elsewhere.db) {
			t.Fatalf("Tab after %q failed, or changed the file: %v: %s", line, err, out)
		}
	}
	if _, said := tb.run("", "sessions"); !strings.Contains(said, tb.db+".found.bak") {
		t.Errorf("the next command does not name the copy: %s", said)
	}
}
