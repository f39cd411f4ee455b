package ledger

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

const (
	everyEvent = `SELECT group_concat(session || ' ' || seq || ' ' || event, char(10) ORDER BY session, seq) FROM events`
	theSchema  = `SELECT group_concat(sql, char(10) ORDER BY name) FROM sqlite_schema`
)

func (f *file) change() error {
	_, err := f.Resume(2)
	return err
}

// readEveryWay returns all that can be had from the file without changing it, but for which session is current.
func (f *file) readEveryWay() string {
	list, errList := f.List()
	for i := range list {
		list[i].Current = false
	}
	some, errSome := f.between("2000-01-01", "")
	last, errLast := f.LastDay(func(copies []saved.Session) scoring.Day {
		_, last := copies[0].Days()
		return last
	})
	var each []saved.Session
	passedOver, errEach := f.Each(func(s saved.Session, _ bool) error {
		each = append(each, s)
		return nil
	})
	must(f.t, errors.Join(append(passedOver, errList, errSome, errLast, errEach)...))
	return fmt.Sprintln(list, totals(some...), last, totals(each...), f.merge(true, each[0]).Outcome)
}

func TestAnOlderFormatIsReadAsItIsAndReadsTheSameOnceMigrated(t *testing.T) {
	for _, format := range []string{"format1", "format2"} {
		t.Run(format, func(t *testing.T) { readAndMigrate(t, format) })
	}
}

func readAndMigrate(t *testing.T, format string) {
	f := fileOfFormat(t, format)
	original, events := f.bytes(), f.query(everyEvent)
	before := f.readEveryWay()
	if f.bytes() != original || f.neighbours() != nil || f.notices != nil {
		t.Fatalf("reading has changed it: %v, %v", f.neighbours(), f.notices)
	}
	must(t, errors.Join(f.change(), f.change()))
	if after := f.readEveryWay(); after != before || f.query(everyEvent) != events {
		t.Errorf("it read\n%sand now reads\n%s", before, after)
	}
	if backup := f.path + "." + format + ".bak"; len(f.notices) != 1 || !strings.Contains(f.notices[0], backup) || contents(t, backup) != original {
		t.Errorf("the notices are %q, and the files %v", f.notices, f.neighbours())
	}
	fresh := newFile(t)
	fresh.create(game(t, someDay))
	if migrated := f.query(theSchema); migrated != fresh.query(theSchema) {
		t.Errorf("it is not laid out as a new file is:\n%s", migrated)
	}
}

func TestARefusedChangeMigratesNothing(t *testing.T) {
	f, refusal := fileOfFormat1(t), errors.New("no")
	original := f.bytes()
	_, _, err := f.Change(2, func(saved.Session) (*scoring.Session, error) { return nil, refusal })
	if !errors.Is(err, refusal) || f.bytes() != original || f.neighbours() != nil || f.notices != nil {
		t.Errorf("%v, beside %v, with %v", err, f.neighbours(), f.notices)
	}
}

func TestABackupIsNeverOverwritten(t *testing.T) {
	f := fileOfFormat1(t)
	original := f.bytes()
	must(t, os.WriteFile(f.path+".format1.bak", []byte("last year's"), 0o600))
	must(t, f.change())
	if contents(t, f.path+".format1.bak") != "last year's" || contents(t, f.path+".format1-2.bak") != original {
		t.Errorf("the backups are wrong: %v", f.neighbours())
	}
}

func TestWithNoBackupThereIsNoMigration(t *testing.T) {
	f := fileOfFormat1(t)
	original := f.bytes()
	must(t, os.MkdirAll(f.path+".format1.part/in the way", 0o700))
	wantError(t, f.change(), "no backup can be written")
	if f.bytes() != original {
		t.Error("it has been changed")
	}
}

func TestADamagedSessionHoldsUpNoMigrationAndStaysDamaged(t *testing.T) {
	f := fileOfFormat1(t)
	f.query(`UPDATE events SET event = '{' WHERE session = 3 AND seq = 2`)
	must(t, f.change())
	_, err := f.between("1990-01-01", "1990-01-01")
	wantError(t, err, "session 3")
	var sound []int
	passedOver, err := f.Each(func(s saved.Session, _ bool) error {
		sound = append(sound, s.Number)
		return nil
	})
	if err != nil || len(passedOver) != 1 || !slices.Equal(sound, []int{1, 2, 4, 5, 6, 7, 8}) {
		t.Errorf("%v are sound; %v; %v", sound, passedOver, err)
	}
}

func TestAMigrationSaysThatItIsWaitingForAReaderAndMakesNoBackupMeanwhile(t *testing.T) {
	f := fileOfFormat(t, "format2")
	db, err := sql.Open("sqlite", f.path)
	must(t, err)
	defer db.Close()
	reader, err := db.Begin()
	must(t, err)
	must(t, reader.QueryRow(`SELECT count(*) FROM events`).Scan(new(int)))
	f.Notify = func(notice string) {
		if f.notices = append(f.notices, notice); len(f.notices) == 1 {
			if beside := f.neighbours(); beside != nil {
				t.Errorf("while it waits, the file lies beside %v", beside)
			}
			must(t, reader.Rollback())
		}
	}
	must(t, f.change())
	if len(f.notices) != 2 || !strings.HasPrefix(f.notices[0], "Waiting") || len(f.neighbours()) != 1 {
		t.Errorf("the notices are %q, and the files %v", f.notices, f.neighbours())
	}
}
