package ledger

import (
	"database/sql"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

func TestEveryCommitIsFlushedToTheDrive(t *testing.T) {
	var synchronous, fullSync int
	must(t, newFile(t).transact(creating, func(tx *transaction) error {
		if err := tx.QueryRow(`PRAGMA synchronous`).Scan(&synchronous); err != nil {
			return err
		}
		return tx.QueryRow(`PRAGMA fullfsync`).Scan(&fullSync)
	}))
	if synchronous != 3 || fullSync != 1 {
		t.Errorf("synchronous is %d and fullfsync %d, want 3 and 1", synchronous, fullSync)
	}
}

func TestAnotherProgramsLogIsNotReplayedIntoItsDatabase(t *testing.T) {
	theirs := newFile(t)
	db, err := sql.Open("sqlite", theirs.path)
	must(t, err)
	defer db.Close()
	_, err = db.Exec(`PRAGMA journal_mode = WAL; CREATE TABLE notes (text); INSERT INTO notes VALUES ('milk')`)
	must(t, err)

	f, database, log := newFile(t), theirs.bytes(), contents(t, theirs.path+"-wal") // as a crash would leave them
	f.overwrite(database)
	must(t, os.WriteFile(f.path+"-wal", []byte(log), 0o600))
	_, err = f.Load(Current)
	wantError(t, err, "not a rummy score file")
	_, err = f.Create(game(t, someDay))
	wantError(t, err, "not a rummy score file")
	if f.bytes() != database || contents(t, f.path+"-wal") != log || len(f.neighbours()) != 1 {
		t.Errorf("it has been touched, and lies beside %v", f.neighbours())
	}
}

func TestAnEmptyFileOrDatabaseBecomesAScoreFile(t *testing.T) {
	empty, blank := newFile(t), newFile(t)
	empty.overwrite("")
	blank.query(`VACUUM`)
	for _, f := range []*file{empty, blank} {
		f.create(game(t, someDay, 7))
		f.wantTotals("1:7")
	}
}

func TestAFileOfZerosIsLeftAsItIs(t *testing.T) {
	f, zeros := newFile(t), strings.Repeat("\x00", 8192)
	f.overwrite(zeros)
	_, err := f.Create(game(t, someDay))
	wantError(t, err, "not a rummy score file")
	if f.bytes() != zeros {
		t.Error("it has been written to")
	}
}

func TestAChangeToAFileThatIsMovedMeanwhileIsNotCalledSaved(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an open file cannot be moved")
	}
	f, other := newFile(t), newFile(t)
	f.create(game(t, someDay, 1))
	other.create(game(t, someDay, 2))
	_, _, err := f.Change(1, func(s saved.Session) (*scoring.Session, error) {
		must(t, os.Rename(other.path, f.path))
		return withRound(s.Session, someDay, 10)
	})
	wantError(t, err, "moved, replaced or deleted")
	f.wantTotals("1:2")
}

func TestAFileThatHasGoneIsToldAsSuch(t *testing.T) {
	f := newFile(t)
	f.create(game(t, someDay, 1))
	must(t, os.Remove(f.path))
	_, err := f.Load(1)
	wantError(t, err, "has been deleted")
	f.create(game(t, someDay, 2))
	if len(f.notices) != 1 || !strings.Contains(f.notices[0], "saved in a new one") {
		t.Errorf("a new game says %q", f.notices)
	}
}
