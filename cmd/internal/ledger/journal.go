package ledger

import (
	"bytes"
	"crypto/rand"
	"io"
	"os"

	sqlite3 "modernc.org/sqlite/lib"

	"github.com/example/rummy/cmd/internal/textfile"
)

// recoverJournal has SQLite take back a change that a crash cut short, after making a copy of the file as it was found.
// A journal does not say which file it belongs to. If the file has been restored since the crash, SQLite writes the
// old pages into the new file (sqlite.org/howtocorrupt.html, 1.4), and then the copy is all that is whole.
func (l *Ledger) recoverJournal() error {
	if !isTaken(textfile.Target(l.path)+"-journal") || !hasCode(l.touch(readOnly), sqlite3.SQLITE_READONLY_ROLLBACK) {
		return nil // there is no journal, or its writer is still running
	}
	found, err := os.ReadFile(l.path)
	if err != nil {
		return l.cannotOpen(err)
	}
	unfinished := l.path + "." + rand.Text() + ".part"
	defer os.Remove(unfinished)
	err = l.writeCopy(unfinished, func(out io.Writer) error {
		_, err := out.Write(found)
		return err
	})
	backup := l.freeBackupName("found")
	if err == nil {
		err = textfile.Rename(unfinished, backup)
	}
	if err != nil {
		return l.errorf("has a change that a crash cut short, and cannot be copied before that is taken back: %v. It has not been touched. "+
			"Make its folder writable, or free some space, and try again.", textfile.Cause(err))
	}
	_ = l.touch(readWrite) // if this fails, so does the transaction that follows, which reports it
	if now, err := os.ReadFile(l.path); err == nil && bytes.Equal(now, found) {
		_ = os.Remove(backup) // the crash came before anything was written
		return nil
	}
	l.Notify("! " + l.sentence("had a change that a crash cut short, which has been taken back. The file as it was found is kept in %s. "+
		"If you or a sync folder replaced the score file after the crash, copy that over it again now. If not, you can delete it.", backup))
	return nil
}

// touch reads the file's first page. If a crash left a journal, SQLite then rolls it back, or in readOnly mode fails.
func (l *Ledger) touch(mode string) error {
	db, err := l.connect(mode)
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = db.Exec(`PRAGMA schema_version`)
	return err
}
