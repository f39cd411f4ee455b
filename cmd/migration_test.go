//go:build unix

package cmd_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

const (
	anyChange  = "rules set ace-high=yes --session 6"
	penalty    = "penalty Ann 1 --session 6" // in 500, where it leaves Ann 79 of her 80
	everyEvent = `SELECT group_concat(session || seq || event, '' ORDER BY session, seq) FROM events`
)

func tableOfFormat1(t *testing.T) table { return tableOfFormat(t, "1") }

// forOlderFormats runs a test on each.
func forOlderFormats(t *testing.T, test func(t *testing.T, format string)) {
	for _, format := range []string{"1", "2"} {
		t.Run("format "+format, func(t *testing.T) { test(t, format) })
	}
}

func (t table) eventsOfSession6() int {
	count, _ := strconv.Atoi(t.query(`SELECT count(*) FROM events WHERE session = 6`))
	return count
}

func (t table) backups() []string {
	names, err := filepath.Glob(t.db + ".format*.bak")
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func TestAKillAtAnyMomentOfTheMigrationLosesNothing(t *testing.T) { forOlderFormats(t, killMigrations) }

func killMigrations(t *testing.T, old string) {
	random, longest := rand.New(rand.NewPCG(3, 4)), 20*time.Millisecond
	untouched := tableOfFormat(t, old)
	original, events := read(t, untouched.db), untouched.query(everyEvent)
	formats := map[string]int{}
	for kills, tries := 0, 0; kills < 50; tries++ {
		tb := tableOfFormat(t, old)
		writer := tb.process(anyChange)
		if err := writer.Start(); err != nil {
			t.Fatal(err)
		}
		killMidWrite(writer, tb.db+".format"+old+".part", time.Duration(random.Int64N(int64(longest))))
		if writer.ProcessState.Success() && tries < 2000 { // too late, so aim earlier
			longest = max(longest*9/10, time.Microsecond)
			continue
		}
		if writer.ProcessState.Exited() {
			t.Fatalf("try %d, after %d kills: %v", tries, kills, writer.ProcessState)
		}
		kills, longest = kills+1, longest*51/50

		tb.must("sessions") // which recovers the file
		format, added := tb.query("PRAGMA user_version"), tb.eventsOfSession6()-untouched.eventsOfSession6()
		formats[format]++
		isOld := format == old && read(t, tb.db) == original
		isNew := format == "3" && added == 1 && len(tb.backups()) == 1
		if !isOld && !isNew {
			t.Fatalf("kill %d left format %s, %d more events, and the backups %v", kills, format, added, tb.backups())
		}
		if isOld {
			tb.must(anyChange)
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
	forOlderFormats(t, raceMigrations)
}

func raceMigrations(t *testing.T, old string) {
	for range 5 {
		tb := tableOfFormat(t, old)
		original, events := read(t, tb.db), tb.query(everyEvent)
		var notices [2]strings.Builder
		var writers sync.WaitGroup
		for i := range notices {
			writers.Go(func() {
				writer := tb.process(anyChange, "--json")
				writer.Stderr = &notices[i]
				if out, err := writer.Output(); err != nil || !json.Valid(out) {
					t.Errorf("%v: %s", err, out)
				}
			})
		}
		writers.Wait()
		said := notices[0].String() + notices[1].String()
		if strings.Count(said, "upgraded") != 1 || len(tb.backups()) != 1 {
			t.Fatalf("the backups are %v, and the notices %q", tb.backups(), said)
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
