// Package ledger keeps sessions in one SQLite file. Each public method is one transaction.
package ledger

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the driver
)

const (
	applicationID = 0x52554d59 // "RUMY"
	format        = 1
)

// The events are the record. The rest can be worked out from them, and is there to be read quickly, or with sqlite3.
const schema = `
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

// Ledger is a score file, which need not exist yet. It is opened on first use.
type Ledger struct {
	path string
	db   *sql.DB
}

// At returns the ledger at a path.
func At(path string) *Ledger { return &Ledger{path: path} }

// Path returns where the file is.
func (l *Ledger) Path() string { return l.path }

// Close closes the file, if it was opened. Every change has been committed by then, so it cannot fail one.
func (l *Ledger) Close() {
	if l.db != nil {
		_ = l.db.Close()
		l.db = nil
	}
}

type access int

const (
	reading  access = iota
	changing        // a file that has sessions
	creating        // the file too, if need be
)

// errEmpty says that there is no file yet, or nothing in it.
var errEmpty = errors.New("no score file yet")

// transact runs work in a transaction, and commits it if work succeeds. An error of SQLite's becomes an [*Error].
func (l *Ledger) transact(how access, work func(tx *sql.Tx) error) error {
	if err := l.open(how); err != nil {
		return err
	}
	tx, err := l.db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: how == reading})
	if err != nil {
		return l.explain(err)
	}
	defer func() { _ = tx.Rollback() }() // after a commit there is nothing to roll back
	if err = l.checkFormat(tx, how); err == nil {
		err = work(tx)
	}
	if err == nil {
		err = tx.Commit()
	}
	return l.explain(err)
}

func (l *Ledger) open(how access) error {
	if l.db != nil {
		return nil
	}
	path, err := filepath.Abs(l.path)
	if err != nil {
		return l.cannotOpen(err)
	}
	mode := "rw" // even to read, for only a writer can recover the file after a crash
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist) && how == creating:
		if mode, err = "rwc", os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return l.cannotOpen(err)
		}
	case errors.Is(err, fs.ErrNotExist):
		return errEmpty
	case err != nil:
		return l.cannotOpen(err)
	case !info.Mode().IsRegular():
		return l.cannotOpen(errors.New("it is a folder or a device, not a file"))
	case info.Size() == 1: // SQLite takes one byte for an empty database, and would write over it
		return l.notOurs()
	}
	// EXTRA also syncs the folder once the journal is gone, without which a power cut could undo a commit.
	dsn := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: "mode=" + mode +
		"&_txlock=immediate&_pragma=busy_timeout(15000)&_pragma=foreign_keys(1)&_pragma=synchronous(EXTRA)"}
	if l.db, err = sql.Open("sqlite", dsn.String()); err != nil {
		return l.cannotOpen(err)
	}
	return nil
}

// checkFormat refuses a file that is not ours to write, and lays out an empty one.
func (l *Ledger) checkFormat(tx *sql.Tx, how access) error {
	var application, version, tables, pageSize int64
	err := tx.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema), page_size
		FROM pragma_application_id, pragma_user_version, pragma_page_size`).Scan(&application, &version, &tables, &pageSize)
	switch empty := application == 0 && version == 0 && tables == 0; {
	case err != nil:
		return err
	case empty && how == creating:
		_, err = tx.Exec(schema + fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d;", applicationID, format))
		return err
	case empty:
		return errEmpty
	case application != applicationID || version < 1:
		return l.notOurs()
	case version > format:
		return l.errorf("is from a newer version of rummy (format %d; this one reads %d). It has not been touched. Upgrade rummy to open it.", version, format)
	}
	if info, err := os.Stat(l.path); err == nil && info.Size()%pageSize != 0 { // SQLite would read what is missing as zeros
		return damage{errors.New("it is cut short")}
	}
	return nil
}
