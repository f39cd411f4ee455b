package ledger

import (
	"errors"
	"fmt"
	"os"
)

const applicationID = 0x52554d59 // "RUMY"

// The events are the record. The rest can be worked out from them, and is there to be read quickly, or with sqlite3.
// A new file is laid out as format 1 and then brought up to date, so that it is just like a migrated one.
const tablesOfFormat1 = `
CREATE TABLE sessions (
	id       INTEGER PRIMARY KEY AUTOINCREMENT, -- never used again
	uid      TEXT NOT NULL UNIQUE,
	origin   TEXT NOT NULL, -- the uid of the session that an import found it to differ from, or ''
	root     TEXT NOT NULL, -- the id of its first event
	sheet    TEXT NOT NULL, -- the fingerprint of the sheet that it came from, or ''
	game     TEXT NOT NULL,
	name     TEXT NOT NULL,
	started  TEXT NOT NULL,
	finished INTEGER NOT NULL DEFAULT 0,
	events   INTEGER NOT NULL DEFAULT 0 -- how many, so that a lost one is noticed
);
CREATE INDEX sessions_by_root ON sessions (root);
CREATE TABLE events (
	session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
	seq     INTEGER NOT NULL,
	event   TEXT NOT NULL,
	PRIMARY KEY (session, seq)
);
CREATE TABLE totals (
	session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
	seat    INTEGER NOT NULL,
	player  TEXT NOT NULL,
	total   INTEGER NOT NULL,
	place   INTEGER NOT NULL,
	PRIMARY KEY (session, seat)
) WITHOUT ROWID;
CREATE TABLE current (
	session INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE
);`

// errEmpty says that there is no file yet, or nothing in it.
var errEmpty = errors.New("no score file yet")

// checkFormat returns the file's format, as it is under the lock. It refuses a file that is not ours to write.
func (l *Ledger) checkFormat(tx *transaction) (format int, err error) {
	var application, tables, pageSize int64
	err = tx.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema), page_size
		FROM pragma_application_id, pragma_user_version, pragma_page_size`).Scan(&application, &format, &tables, &pageSize)
	switch {
	case err != nil:
		return 0, err
	case application == 0 && format == 0 && tables == 0:
		return 0, errEmpty
	case application != applicationID || format < 1:
		return 0, l.notOurs()
	case format > latestFormat:
		return 0, l.newerFormat(format)
	}
	info, err := os.Stat(l.path)
	if err == nil && info.Size()%pageSize != 0 { // SQLite would read what is missing as zeros
		return 0, damage{errors.New("it is cut short")}
	}
	return format, nil
}

func (tx *transaction) layOut() error {
	if _, err := tx.Exec(tablesOfFormat1 + fmt.Sprintf("PRAGMA application_id = %d;", applicationID)); err != nil {
		return err
	}
	return tx.upgrade(1)
}
