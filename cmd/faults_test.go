//go:build unix

package cmd_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// numberedRound gives Bob the round's number and Cy its negative, so that half a round would show.
func (t table) numberedRound(n int) *exec.Cmd {
	return t.process(fmt.Sprintf("round --points Ann: 0 Bob: %d Cy: %d", n, -n))
}

// wantRounds holds that the file is sound, that each round in it is whole and there once, and that it has all those acknowledged.
func (t table) wantRounds(acknowledged []int) {
	t.Helper()
	s := t.standings()
	var stored []int
	for _, r := range s.Rounds {
		if len(r.Points) != 3 || r.Points["Bob"] != -r.Points["Cy"] || slices.Contains(stored, r.Points["Bob"]) {
			t.Errorf("round %d is %v", r.Number, r.Points)
		}
		stored = append(stored, r.Points["Bob"])
	}
	for _, n := range acknowledged {
		if !slices.Contains(stored, n) {
			t.Errorf("round %d was acknowledged, and is lost", n)
		}
	}
	if got := t.query("PRAGMA integrity_check"); got != "ok" {
		t.Errorf("SQLite's check says %s", got)
	}
	if got := t.query("SELECT group_concat(total, ' ' ORDER BY seat) FROM totals"); got != s.totals() {
		t.Errorf("the totals table has %s, and the replay %s", got, s.totals())
	}
}

const endless = "new rummy Ann Bob Cy --target none"

// killMidWrite waits for the journal that SQLite writes before it touches the file, and kills the writer a moment later.
func killMidWrite(writer *exec.Cmd, journal string, moment time.Duration) {
	done := make(chan bool, 1)
	go func() { done <- writer.Wait() == nil }()
	for _, err := os.Stat(journal); err != nil && len(done) == 0; _, err = os.Stat(journal) {
		runtime.Gosched()
	}
	for began := time.Now(); time.Since(began) < moment; {
		runtime.Gosched()
	}
	_ = writer.Process.Kill() // it may have finished
	<-done
}

func TestAKillLosesNoAcknowledgedRoundAndStoresNoHalfOne(t *testing.T) {
	tb, random := newTable(t, endless), rand.New(rand.NewPCG(1, 2))
	var acknowledged []int
	kills, journals, longest := 0, 0, 4*time.Millisecond
	for n := 1; kills < 300; n++ {
		var said, complained strings.Builder
		writer := tb.numberedRound(n)
		writer.Stdout, writer.Stderr = &said, &complained
		if err := writer.Start(); err != nil {
			t.Fatal(err)
		}
		killMidWrite(writer, tb.db+"-journal", time.Duration(random.Int64N(int64(longest))))
		if said.Len() > 0 {
			acknowledged = append(acknowledged, n)
		}
		switch _, noJournal := os.Stat(tb.db + "-journal"); {
		case writer.ProcessState.Success(): // too late, so aim earlier
			longest = max(longest*9/10, time.Microsecond)
		case writer.ProcessState.Exited() || n > 5000:
			t.Fatalf("round %d, after %d kills: %s", n, kills, &complained)
		case noJournal == nil:
			journals++
			fallthrough
		default:
			kills, longest = kills+1, longest*51/50
		}
	}
	t.Logf("%d kills, of which %d left a journal; %d rounds acknowledged", kills, journals, len(acknowledged))
	if journals == 0 {
		t.Error("no kill came in the middle of a write")
	}
	tb.wantRounds(acknowledged)
}

func TestFourWritersAtOnceLoseNothingAndNoneIsRefused(t *testing.T) {
	tb := newTable(t, endless)
	var all []int
	for n := range 200 {
		all = append(all, n+1)
	}
	var writers sync.WaitGroup
	for rounds := range slices.Chunk(all, 50) {
		writers.Go(func() {
			for _, n := range rounds {
				if out, err := tb.numberedRound(n).CombinedOutput(); err != nil {
					t.Errorf("round %d: %v: %s", n, err, out)
				}
			}
		})
	}
	writers.Wait()
	tb.wantRounds(all)
}

func TestFourFirstUsesAtOnceMakeOneFile(t *testing.T) {
	tb := newTable(t)
	var writers sync.WaitGroup
	for range 4 {
		writers.Go(func() {
			if out, err := tb.process(endless).CombinedOutput(); err != nil {
				t.Errorf("%v: %s", err, out)
			}
		})
	}
	writers.Wait()
	if got := tb.query("SELECT count(*) FROM sessions"); got != "4" {
		t.Errorf("there are %s sessions, want 4", got)
	}
}

// wantRefused holds that a command exits 3 with the cause, and leaves the file as it was.
func (t table) wantRefused(process *exec.Cmd, cause string) {
	t.Helper()
	before := read(t, t.db)
	out, _ := process.CombinedOutput()
	if code := process.ProcessState.ExitCode(); code != 3 || !strings.Contains(string(out), cause) || read(t, t.db) != before {
		t.Errorf("%v exits %d, want 3 with %q, and the file untouched: %s", process.Args, code, cause, out)
	}
}

func TestAFileThatIsNotSoundOrNotOursIsRefusedUntouched(t *testing.T) {
	for name, c := range map[string]struct {
		spoil func(table)
		cause string
	}{
		"text":              {func(t table) { write(t, t.db, "Ann 12, Bob 23\n") }, "not a rummy score file"},
		"one byte":          {func(t table) { write(t, t.db, "x") }, "not a rummy score file"},
		"another program's": {func(t table) { t.query("PRAGMA application_id = 0") }, "not a rummy score file"},
		"a newer version's": {func(t table) { t.query("PRAGMA user_version = 4") }, "newer version"},
		"cut short":         {func(t table) { write(t, t.db, read(t, t.db)[:6000]) }, "is damaged"},
		"its last page cut": {func(t table) { text := read(t, t.db); write(t, t.db, text[:len(text)-1000]) }, "is damaged"},
		"an event lost":     {func(t table) { t.query("DELETE FROM events WHERE seq = 2") }, "is damaged"},
		"an event garbled":  {func(t table) { t.query("UPDATE events SET event = '{' WHERE seq = 2") }, "is damaged"},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, endless, "round --dead")
			c.spoil(tb)
			tb.wantRefused(tb.numberedRound(1), c.cause)
			tb.wantRefused(tb.process("standings"), c.cause)
		})
	}
}

func TestTheSoundSessionsAreExportedFromBesideADamagedOne(t *testing.T) {
	tb := newTable(t, endless, "round --points Ann: 0 Bob: 19 Cy: 1", endless, "round --points Ann: 0 Bob: 5 Cy: 1")
	earlier := write(t, tb.path("earlier.json"), tb.must("export"))
	write(t, tb.db, strings.Replace(read(t, tb.db), `"points":19`, `"points":18`, 1))
	tb.wantRefused(tb.process("standings --session 1"), "session 1")
	tb.wantRefused(tb.process("stats"), "session 1")
	tb.must("export --session 2")

	tb.wantRefused(tb.process("export --output", tb.path("rest.json")), "session 1")
	rescued := newTable(t)
	rescued.must("import", tb.path("rest.json"))
	rescued.wantTotals("0 5 1")

	tb.wantRefused(tb.process("export --output", earlier), "is left as it is")
	tb.must("delete 1 --yes")
	tb.must("import", earlier)
	if got := tb.standings("--session", "3").totals(); got != "0 19 1" {
		t.Errorf("the mended session has %s", got)
	}
}

func TestASessionWithARuleThatThisVersionLacksIsCalledNewerAndHoldsUpNoOther(t *testing.T) {
	tb := newTable(t, endless, endless, "round --points Ann: 0 Bob: 5 Cy: 1")
	withLaterRule := func(text string) string { return strings.Replace(text, `"rules":{`, `"rules":{"moon-bonus":"5",`, 1) }
	export := regexp.MustCompile(`"checksum":"\w+",`).ReplaceAllString(withLaterRule(tb.must("export")), "")
	code, said := newTable(t).run("", "import", write(t, tb.path("later.json"), export))
	if code != 2 || !strings.Contains(said, "newer version") || strings.Contains(said, "damaged") {
		t.Errorf("an import exits %d with %q", code, said)
	}

	first := withLaterRule(tb.query(`SELECT event FROM events WHERE rowid = 1`))
	tb.query(fmt.Sprintf(`UPDATE events SET event = '%s', checksum = %d WHERE rowid = 1`, first, crc32.ChecksumIEEE([]byte("1 1 "+first))))
	for _, line := range []string{"standings --session 1", "round --dead --session 1", "stats", "export"} {
		tb.wantRefused(tb.process(line), `newer version: it has the rule "moon-bonus=5". It has not been touched. Upgrade`)
	}
	tb.must("round --points Ann: 0 Bob: 5 Cy: 1")
	tb.wantTotals("0 10 2")
}

func TestASavedRoundIsNoFailureThoughNobodyReadsTheOutput(t *testing.T) {
	tb := newTable(t, endless)
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	round := tb.numberedRound(1)
	round.Stdout = writer
	if err := errors.Join(reader.Close(), round.Run(), writer.Close()); err != nil {
		t.Error(err)
	}
	tb.wantRounds([]int{1})
}

func (t table) makeReadOnly() {
	folder := filepath.Dir(t.db)
	if err := errors.Join(os.Chmod(t.db, 0o444), os.Chmod(folder, 0o755), os.Chmod(filepath.Dir(folder), 0o755)); err != nil {
		t.Fatal(err)
	}
}

// unprivileged has nobody run a command in place of root, to whom nothing is read-only.
func (t table) unprivileged(process *exec.Cmd) *exec.Cmd {
	if os.Getuid() != 0 {
		return process
	}
	nobody := &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
	trial := exec.Command(binary, "--version")
	trial.SysProcAttr, process.SysProcAttr = nobody, nobody
	if trial.Run() != nil {
		t.Skip("only root can run the binary here")
	}
	return process
}

func TestAReadOnlyFileCanBeReadAndNotChanged(t *testing.T) {
	tb := newTable(t, endless)
	tb.makeReadOnly()
	tb.wantRefused(tb.unprivileged(tb.numberedRound(1)), "read-only")
	if out, err := tb.unprivileged(tb.process("standings")).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}

// withRoomFor limits the size of the files that a command may write, as a full disk does.
func withRoomFor(bytes int, process *exec.Cmd) *exec.Cmd {
	return exec.Command("sh", append([]string{"-c", fmt.Sprintf(`ulimit -f %d; exec "$0" "$@"`, bytes/512)}, process.Args...)...)
}

func TestAFullDiskStoresNoPartOfAChange(t *testing.T) {
	tb := newTable(t, endless, "round --points Ann: 0 Bob: 1 Cy: -1")
	sheet := write(t, tb.path("long.csv"), "Ann,Bob\n"+strings.Repeat("1,2\n", 2000))
	tb.wantRefused(withRoomFor(1024, tb.numberedRound(2)), "disk is full")
	tb.wantRefused(withRoomFor(len(read(t, tb.db))+4096, tb.process("import", sheet)), "disk is full")
	tb.wantRounds([]int{1})
}

func TestAFullDiskLeavesTheOldOutputWhole(t *testing.T) {
	tb := newTable(t, endless)
	page := write(t, tb.path("page.html"), "last week")
	out, err := withRoomFor(1024, tb.process("standings --output", page)).CombinedOutput()
	if left, _ := filepath.Glob(tb.path(".*")); err == nil || read(t, page) != "last week" || left != nil {
		t.Errorf("%v: %s; the page is now %.20q, beside %v", err, out, read(t, page), left)
	}
}
