package ledger

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/example/rummy/cmd/internal/textfile"
	"github.com/example/rummy/scoring"
)

// ErrNoSession says that no session is current.
var ErrNoSession = errors.New(
	`There is no game going on. Start one, as in "rummy new rummy Ann Bob", or pick one from "rummy sessions" with resume.`)

// Error says that the score file cannot be opened or written, why, and what to do.
type Error struct{ message string }

func (e *Error) Error() string { return e.message }

// damage is an error in the file's contents, and not in the disk or a lock.
type damage struct{ error }

// unreadable is an error in one session, which is damaged or newer. The other sessions can still be read.
type unreadable struct {
	session int
	error
}

func (l *Ledger) sentence(format string, args ...any) string {
	return "The score file " + l.path + " " + fmt.Sprintf(format, args...)
}

func (l *Ledger) errorf(format string, args ...any) error { return &Error{l.sentence(format, args...)} }

func (l *Ledger) cannotOpen(cause error) error {
	return l.errorf("cannot be opened: %v. Check the path and its permissions, or name another file with --db.", textfile.Cause(cause))
}

func (l *Ledger) notOurs() error {
	return &Error{l.path + " is not a rummy score file: it is another program's, or its beginning is damaged. " +
		"It has not been touched. Name another file with --db."}
}

func (l *Ledger) newerFormat(format int) error {
	return l.errorf("is from a newer version of rummy (format %d; this one reads %d). It has not been touched. Upgrade rummy to open it.",
		format, latestFormat)
}

func (l *Ledger) gone() error {
	return l.errorf("has been deleted, moved or emptied since this game was opened. Nothing was saved. Put it back, and try again.")
}

// MovedMeanwhile is the error for a file that was swapped for another in the middle of a change.
func (l *Ledger) MovedMeanwhile() error {
	return l.errorf("was moved, replaced or deleted while it was being written. Nothing was saved. See that it is there, and try again.")
}

func (l *Ledger) damaged(cause error) error {
	return l.errorf("is damaged (%v). Keep a copy of it, and go on from a backup or an export, in another file named with --db. "+
		`"rummy export" saves the sessions that are sound.`, cause)
}

// explain turns damage and SQLite's errors into an [*Error], and returns any other error as it is.
func (l *Ledger) explain(err error) error {
	if fault, found := errors.AsType[unreadable](err); found {
		return l.explainSession(fault)
	}
	if fault, found := errors.AsType[damage](err); found {
		return l.damaged(fault.error)
	}
	if cause, found := errors.AsType[*sqlite.Error](err); found {
		return l.explainSQLite(cause)
	}
	return err
}

func (l *Ledger) explainSession(fault unreadable) error {
	cause := strings.TrimSuffix(fault.Error(), ".")
	if errors.Is(fault.error, scoring.ErrNewer) {
		return l.errorf("cannot give session %d: %s. It has not been touched. Upgrade rummy to open it.", fault.session, cause)
	}
	if found := l.path + ".found.bak"; isTaken(found) {
		return l.errorf("is damaged in session %d (%s). The file as it was found after a crash is in %s, and may be whole: "+
			"try it with --db, and if it is, copy it over the score file. If not, delete that copy.", fault.session, cause, found)
	}
	return l.errorf(`is damaged in session %d (%s). "rummy export" saves the other sessions. `+
		`To mend this one, keep a copy of the file, run "rummy delete %[1]d --yes", and import an export that has it.`, fault.session, cause)
}

func (l *Ledger) explainSQLite(cause *sqlite.Error) error {
	if cause.Code() == sqlite3.SQLITE_READONLY_DBMOVED {
		return l.MovedMeanwhile()
	}
	switch primaryCode(cause) {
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
	return l.damaged(cause)
}

// primaryCode drops the detail, which SQLite keeps in the higher bits.
func primaryCode(cause *sqlite.Error) int { return cause.Code() & 0xff }

// hasCode reports whether an error is SQLite's, with one of the detailed codes.
func hasCode(err error, codes ...int) bool {
	cause, fromSQLite := errors.AsType[*sqlite.Error](err)
	return fromSQLite && slices.Contains(codes, cause.Code())
}

// isDamage reports whether an error is in the file's contents.
func isDamage(err error) bool {
	cause, fromSQLite := errors.AsType[*sqlite.Error](err)
	return errors.As(err, new(damage)) || fromSQLite && primaryCode(cause) == sqlite3.SQLITE_CORRUPT
}
