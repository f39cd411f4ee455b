package ledger

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"

	sqlite3 "modernc.org/sqlite/lib"

	"github.com/example/rummy/cmd/internal/saved"
)

// An access is what a transaction may do to the file.
type access int

const (
	reading  access = iota
	changing        // only if the file is there, and laid out
	creating        // making the file first, if need be
)

// A transaction is one visit to the file.
type transaction struct {
	*sql.Tx
	statements map[string]*sql.Stmt // prepared so far, by their text
	notices    []string             // to be told if it commits
	backup     string               // the copy that an upgrade has made, to be removed if the commit fails
	inSitting  bool
	stored     []saved.Session // for the sitting to remember if it commits
}

// transact runs work in a transaction, and commits it if work succeeds. An error of SQLite's becomes an [*Error].
func (l *Ledger) transact(how access, work func(*transaction) error) error {
	err := l.visit(how, work)
	if errors.Is(err, errEmpty) && l.found {
		return l.gone()
	}
	if l.isOnlooker {
		return l.explainToOnlooker(err)
	}
	return l.explain(err)
}

func (l *Ledger) visit(how access, work func(*transaction) error) error {
	l.visiting.Lock()
	defer l.visiting.Unlock()
	db, err := l.open(how)
	if err != nil {
		return err
	}
	defer db.Close()
	begun, err := l.begin(db, how)
	if err != nil {
		return err
	}
	defer func() { _ = begun.Rollback() }() // after a commit there is nothing to roll back
	opened, err := os.Stat(l.path)
	if err != nil {
		return l.gone()
	}
	tx := &transaction{Tx: begun, statements: map[string]*sql.Stmt{}, inSitting: l.sitting != nil}
	if err := l.run(tx, how, work); err != nil || how == reading {
		return err
	}
	return l.commit(tx, opened)
}

// begin takes the lock. It waits for up to fifteen seconds, and after the first says that it is waiting.
func (l *Ledger) begin(db *sql.DB, how access) (*sql.Tx, error) {
	const tries = 15
	for try := 1; ; try++ {
		begun, err := lock(db, how)
		if !hasCode(err, sqlite3.SQLITE_BUSY) || try == tries || l.isOnlooker {
			return begun, err
		}
		if try == 1 {
			l.Notify("Waiting for another program, which is using the score file…")
		}
	}
}

func lock(db *sql.DB, how access) (*sql.Tx, error) {
	begun, err := db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: how == reading})
	if err != nil {
		return nil, err
	}
	if _, err := begun.Exec(`PRAGMA schema_version`); err != nil { // a reader has no lock until it reads
		_ = begun.Rollback() // nothing has been done
		return nil, err
	}
	return begun, nil
}

// run does the work, in a file that has first been laid out or migrated if it has to be.
func (l *Ledger) run(tx *transaction, how access, work func(*transaction) error) error {
	format, err := l.checkFormat(tx)
	if errors.Is(err, errEmpty) && how == creating {
		if l.found {
			tx.notices = append(tx.notices, l.sentence("had been deleted or moved, so this is saved in a new one."))
		}
		if err := tx.layOut(); err != nil {
			return err
		}
		return work(tx)
	}
	if err != nil {
		return err
	}
	l.found = true
	if how != reading && format < latestFormat {
		return l.migrate(tx, format, work)
	}
	if err := tx.disguise(format); err != nil {
		return err
	}
	return work(tx)
}

// commit saves the change, and gives its notices. It fails if the file that was opened is no longer the one at the path.
func (l *Ledger) commit(tx *transaction, opened fs.FileInfo) error {
	// A change is saved once its journal is deleted. To sync the folder and to unlock the file come after that,
	// and some network drives can do neither.
	err := tx.Commit()
	if err != nil && !hasCode(err, sqlite3.SQLITE_IOERR_DIR_FSYNC, sqlite3.SQLITE_IOERR_RDLOCK, sqlite3.SQLITE_IOERR_UNLOCK) {
		if tx.backup != "" {
			_ = os.Remove(tx.backup) // the next try makes its own
		}
		return err
	}
	now, err := os.Stat(l.path)
	if err != nil || !os.SameFile(opened, now) {
		return l.MovedMeanwhile()
	}
	l.found = true
	for _, s := range tx.stored {
		l.sitting.remember(s)
	}
	for _, notice := range tx.notices {
		l.Notify(notice)
	}
	return nil
}
