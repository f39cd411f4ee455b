package ledger

import (
	"errors"
	"fmt"
	"io/fs"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// ErrNoSession says that no session is current.
var ErrNoSession = errors.New(`There is no game going on. Start one, as in "rummy new rummy Ann Bob", or pick one from "rummy sessions" with resume.`)

// Error says that the score file cannot be opened or written, why, and what to do.
type Error struct{ message string }

func (e *Error) Error() string { return e.message }

func (l *Ledger) errorf(format string, args ...any) error {
	return &Error{"The score file " + l.path + " " + fmt.Sprintf(format, args...)}
}

func (l *Ledger) cannotOpen(cause error) error {
	if inner := (*fs.PathError)(nil); errors.As(cause, &inner) {
		cause = inner.Err
	}
	return l.errorf("cannot be opened: %v. Check the path and its permissions, or name another file with --db.", cause)
}

func (l *Ledger) notOurs() error {
	return &Error{l.path + " is not a rummy score file: it is another program's, or its beginning is damaged. It has not been touched. Name another file with --db."}
}

// damage is a fault in what the file holds, as against one in reading it.
type damage struct{ error }

// explain words SQLite's errors, and lets any other through.
func (l *Ledger) explain(err error) error {
	const restore = "Keep a copy of it, and go on from a backup or an export, in another file named with --db. A sound session can still be saved with export --session."
	if found := (damage{}); errors.As(err, &found) {
		return l.errorf("is damaged (%v). %s", found.error, restore)
	}
	var cause *sqlite.Error
	if !errors.As(err, &cause) {
		return err
	}
	switch cause.Code() & 0xff {
	case sqlite3.SQLITE_NOTADB:
		return l.notOurs()
	case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED:
		return l.errorf("is locked by another program. Nothing was saved. Close that program, and try again.")
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM:
		return l.errorf("is read-only, or its folder is. Nothing was saved. Make both writable, or use a copy with --db.")
	case sqlite3.SQLITE_FULL:
		return l.errorf("cannot grow: the disk is full. Nothing was saved. Free some space, and try again.")
	case sqlite3.SQLITE_IOERR:
		return l.errorf("cannot be read or written: the disk is full or failing (%v). Nothing was saved. Check the disk, and try again.", cause)
	case sqlite3.SQLITE_CANTOPEN:
		return l.cannotOpen(errors.New("it, or its folder, is missing or closed to you"))
	}
	return l.errorf("is damaged (%v). %s", cause, restore)
}
