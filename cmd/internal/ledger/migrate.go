package ledger

import (
	"database/sql"
	"errors"
	"fmt"
	"os"

	"github.com/example/rummy/cmd/internal/textfile"
)

// migrate copies a file of format 1, brings it up to date, and does the work, all under the one write lock.
// So a kill leaves the old format or the new, and a change that is refused leaves the file as it was, with no copy beside it.
func (l *Ledger) migrate(tx *transaction, work func(*transaction) error) error {
	// The first write is where a read-only file is found out, and this one changes no page.
	if _, err := tx.Exec(`DELETE FROM current WHERE false`); err != nil {
		return err
	}
	unfinished := l.path + ".format1.part"
	defer os.Remove(unfinished)
	if err := l.copyPages(tx, unfinished); err != nil {
		return l.noBackup(err)
	}
	if err := tx.upgrade(); err != nil {
		return err
	}
	if err := work(tx); err != nil {
		return err
	}
	backup := l.freeBackupName()
	if err := textfile.Rename(unfinished, backup); err != nil {
		return l.noBackup(err)
	}
	tx.notices = append(tx.notices, l.sentence(
		"has been upgraded to format %d, which older versions of rummy cannot open. A backup of it as it was is in %s.", latestFormat, backup))
	return nil
}

// copyPages copies the file through SQLite, which alone may open it while it is locked. The copy is as private as the file.
func (l *Ledger) copyPages(tx *transaction, path string) error {
	original, err := os.Stat(l.path)
	if err != nil {
		return err
	}
	_ = os.Remove(path) // what a kill left, if anything
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, original.Mode().Perm())
	if err != nil {
		return err
	}
	defer file.Close()
	err = tx.eachRow(func(rows *sql.Rows) error {
		var page sql.RawBytes
		if err := rows.Scan(&page); err != nil {
			return err
		}
		_, err := file.Write(page)
		return err
	}, `SELECT data FROM sqlite_dbpage ORDER BY pgno`)
	if err != nil {
		return err
	}
	return file.Sync()
}

// freeBackupName never gives a name that is taken: scores.db.format1.bak, then scores.db.format1-2.bak.
func (l *Ledger) freeBackupName() string {
	name := l.path + ".format1.bak"
	for n := 2; isTaken(name); n++ {
		name = fmt.Sprintf("%s.format1-%d.bak", l.path, n)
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

// upgrade rewrites no event. A session that was damaged stays so, and does not hold up the others.
func (tx *transaction) upgrade() error {
	if _, err := tx.Exec(addedInFormat2); err != nil {
		return err
	}
	headings, err := tx.headings(`true`)
	if err != nil {
		return err
	}
	for _, batch := range batches(headings) {
		for _, read := range tx.replayEach(batch) {
			if err := tx.upgradeSession(read); err != nil {
				return err
			}
		}
	}
	tx.format = latestFormat
	return nil
}

func (tx *transaction) upgradeSession(read replayed) error {
	if read.err == nil {
		if err := tx.summarise(read.stored); err != nil {
			return err
		}
	} else if !errors.As(read.err, new(unreadable)) {
		return read.err
	}
	return tx.addChecksums(read.stored.Number)
}

func (tx *transaction) addChecksums(session int) error {
	rows, err := tx.eventRows(session)
	if err != nil && !isDamage(err) {
		return err
	}
	for _, row := range rows {
		sum := checksum(session, row.seq, []byte(row.event))
		if err := tx.exec(`UPDATE events SET checksum = ? WHERE session = ? AND seq = ?`, sum, session, row.seq); err != nil {
			return err
		}
	}
	return nil
}
