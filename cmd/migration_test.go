//go:build unix

package cmd_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

const (
	penalty    = "penalty Ann 1 --session 6" // in 500, where it leaves Ann 79 of her 80
	everyEvent = `SELECT group_concat(session || seq || event, '' ORDER BY session, seq) FROM events`
)

func tableOfFormat1(t *testing.T) table {
	tb := newTable(t)
	write(t, tb.db, read(t, "testdata/format1/scores.db"))
	return tb
}

func (t table) backups() []string {
	names, err := filepath.Glob(t.db + ".*.bak")
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func TestAKillAtAnyMomentOfTheMigrationLosesNothing(t *testing.T) {
	random, longest := rand.New(rand.NewPCG(3, 4)), 20*time.Millisecond
	untouched := tableOfFormat1(t)
	original, events := read(t, untouched.db), untouched.query(everyEvent)
	formats := map[string]int{}
	for kills, tries := 0, 0; kills < 100; tries++ {
		tb := tableOfFormat1(t)
		writer := tb.process(penalty)
		if err := writer.Start(); err != nil {
			t.Fatal(err)
		}
		killMidWrite(writer, tb.db+".format1.part", time.Duration(random.Int64N(int64(longest))))
		if writer.ProcessState.Success() && tries < 2000 { // too late, so aim earlier
			longest = max(longest*9/10, time.Microsecond)
			continue
		}
		if writer.ProcessState.Exited() {
			t.Fatalf("try %d, after %d kills: %v", tries, kills, writer.ProcessState)
		}
		kills, longest = kills+1, longest*51/50

		totals, format := tb.standings("--session", "6").totals(), tb.query("PRAGMA user_version")
		formats[format]++
		isOld := format == "1" && read(t, tb.db) == original
		isNew := format == "2" && totals == "79 7" && len(tb.backups()) == 1
		if !isOld && !isNew {
			t.Fatalf("kill %d left format %s, the totals %s, and the backups %v", kills, format, totals, tb.backups())
		}
		if isOld {
			tb.must(penalty)
		}
		tb.must("undo --session 6")
		tb.wantMigrated(original, events, 2)
	}
	t.Logf("the kills left these formats: %v", formats)
}

// wantMigrated holds that the file is sound, that it has all its old events and so many more in session 6, and that every backup is whole.
func (t table) wantMigrated(original, events string, added int) {
	t.Helper()
	kept := fmt.Sprintf(" WHERE session != 6 OR seq <= (SELECT max(seq) - %d FROM events WHERE session = 6)", added)
	if t.query("PRAGMA integrity_check") != "ok" || t.query(everyEvent+kept) != events {
		t.Fatal("the migrated file is damaged, or has other events")
	}
	t.must("stats")
	for _, backup := range t.backups() {
		if read(t, backup) != original {
			t.Fatalf("%s is not the file as it was", backup)
		}
	}
}

func TestOfTwoMigrationsAtOnceOneIsMadeAndBothChangesAreKept(t *testing.T) {
	for range 10 {
		tb := tableOfFormat1(t)
		original, events := read(t, tb.db), tb.query(everyEvent)
		var notices [2]strings.Builder
		var writers sync.WaitGroup
		for i := range notices {
			writers.Go(func() {
				writer := tb.process(penalty, "--json")
				writer.Stderr = &notices[i]
				if out, err := writer.Output(); err != nil || !json.Valid(out) {
					t.Errorf("%v: %s", err, out)
				}
			})
		}
		writers.Wait()
		said := notices[0].String() + notices[1].String()
		if totals := tb.standings("--session", "6").totals(); totals != "78 7" || strings.Count(said, "upgraded") != 1 || len(tb.backups()) != 1 {
			t.Fatalf("the totals are %s, the backups %v, and the notices %q", totals, tb.backups(), said)
		}
		tb.wantMigrated(original, events, 2)
	}
}

func TestAReadOnlyFileOfFormat1OpensWithEveryCommandThatReads(t *testing.T) {
	tb := tableOfFormat1(t)
	export := write(t, tb.path("old.json"), read(t, "testdata/format1/export.json"))
	original := read(t, tb.db)
	tb.makeReadOnly()
	if err := os.Chmod(export, 0o444); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{
		"standings", "standings --format html", "log", "sessions", "stats", "stats --since 2020-01-01", "export", "rules",
		"check 5h 6h 7h", "deadwood 5h 6h", "ask can an ace be high", "round --dead --dry-run --session 6", "import --dry-run " + export,
	} {
		if out, err := tb.unprivileged(tb.process(line)).CombinedOutput(); err != nil {
			t.Errorf("%s: %v: %s", line, err, out)
		}
	}
	tb.wantRefused(tb.unprivileged(tb.process(penalty)), "read-only")
	if read(t, tb.db) != original || tb.backups() != nil {
		t.Error("it has been migrated")
	}
}

func TestAnOldExportAndTheMigratedFileKnowEachOther(t *testing.T) {
	migrated := tableOfFormat1(t)
	migrated.must(penalty)
	if out := migrated.must("import testdata/format1/export.json --json"); strings.Count(out, `"skipped"`) != len(format1) {
		t.Errorf("the old export adds something: %s", out)
	}
	old := tableOfFormat1(t)
	out := old.must("import --json", write(t, old.path("new.json"), migrated.must("export")))
	if strings.Count(out, `"skipped"`) != len(format1)-1 || !strings.Contains(out, `{"session":6,"outcome":"extended"}`) {
		t.Errorf("the new export adds more than the penalty: %s", out)
	}
}
