package ledger

import (
	"database/sql"
	"fmt"
	"io"
	"os"

	"github.com/example/rummy/cmd/internal/textfile"
)

// migrate copies a file of an older format, brings it up to date, and does the work, all under the one lock.
// So a kill leaves the old format or the new, and a change that is refused leaves the file as it was, with no copy beside it.
func (l *Ledger) migrate(tx *transaction, format int, work func(*transaction) error) error {
	// The first write is where a read-only file is found out, and this one changes no page.
	if _, err := tx.Exec(`DELETE FROM current WHERE false`); err != nil {
		return err
	}
	label := fmt.Sprint("format", format)
	unfinished := l.path + "." + label + ".part"
	_ = os.Remove(unfinished) // what a kill left, if anything
	defer os.Remove(unfinished)
	if err := l.writeCopy(unfinished, tx.writePages); err != nil {
		return l.noBackup(err)
	}
	if err := tx.upgrade(format); err != nil {
		return err
	}
	if err := work(tx); err != nil {
		return err
	}
	backup := l.freeBackupName(label)
	if err := textfile.Rename(unfinished, backup); err != nil {
		return l.noBackup(err)
	}
	tx.backup = backup
	tx.notices = append(tx.notices, l.sentence(
		"has been upgraded to format %d, which older versions of rummy cannot open. A backup of it as it was is in %s.", latestFormat, backup))
	return nil
}

// writePages reads the file through SQLite, which alone may open it while it is locked.
func (tx *transaction) writePages(out io.Writer) error {
	return tx.eachRow(func(rows *sql.Rows) error {
		var page sql.RawBytes
		if err := rows.Scan(&page); err != nil {
			return err
		}
		_, err := out.Write(page)
		return err
	}, `SELECT data FROM sqlite_dbpage ORDER BY pgno`)
}

// writeCopy makes a new file, as private as the score file, and flushes it to the drive.
func (l *Ledger) writeCopy(path string, fill func(io.Writer) error) error {
	original, err := os.Stat(l.path)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, original.Mode().Perm())
	if err != nil {
		return err
	}
	defer file.Close()
	if err := fill(file); err != nil {
		return err
	}
	return file.Sync()
}

// freeBackupName never gives a name that is taken: scores.db.format1.bak, then scores.db.format1-2.bak.
func (l *Ledger) freeBackupName(label string) string {
	name := l.path + "." + label + ".bak"
	for n := 2; isTaken(name); n++ {
		name = fmt.Sprintf("%s.%s-%d.bak", l.path, label, n)
	}
	return name
}

func isTaken(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func (l *Ledger) noBackup(cause error) error {
	return l.errorf("must be upgraded before it is changed, and no backup can be written beside it: %v. Nothing was saved. "+
		"Make its folder writable, or free some space, and try again.", withoutPath(cause))
}
