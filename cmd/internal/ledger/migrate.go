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
	// This write changes nothing. It fails on a read-only file, before any copy is made.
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

// writePages copies the file through SQLite. To open and close it a second time would drop the lock.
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

func (l *Ledger) noBackup(cause error) error {
	return l.errorf("must be upgraded before it is changed, and no backup can be written beside it: %v. Nothing was saved. "+
		"Make its folder writable, or free some space, and try again.", textfile.Cause(cause))
}
