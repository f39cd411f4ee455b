package ledger

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/example/rummy/cmd/internal/saved"
)

// Recover returns a session that was loaded a while ago, as the file has it now. Another file may have been put in
// its place since, in which the number is another game's. So the session is looked for by its events, and whatever
// the file lacks of it is put back. One that has simply been deleted stays so.
// A session that had to be looked for becomes the current one.
func (l *Ledger) Recover(seen saved.Session) (saved.Session, error) {
	return l.recover(seen, func(tx *transaction) (saved.Session, error) {
		now, err := l.putBack(tx, seen, "this game")
		if err != nil {
			return now, err
		}
		return now, tx.makeCurrent(now.Number)
	})
}

// RecoverEarlier is Recover for a game that is no longer being played, and so does not become current.
func (l *Ledger) RecoverEarlier(seen saved.Session) (saved.Session, error) {
	return l.recover(seen, func(tx *transaction) (saved.Session, error) { return l.putBack(tx, seen, "an earlier game") })
}

func (l *Ledger) recover(seen saved.Session, putBack func(*transaction) (saved.Session, error)) (now saved.Session, err error) {
	how := creating
	if !l.isDeleted() {
		how = changing
		err = l.transact(reading, func(tx *transaction) (err error) {
			now, err = tx.continuation(seen)
			return err
		})
	}
	if err == nil && now.Number != seen.Number {
		err = l.transact(how, func(tx *transaction) (err error) {
			now, err = putBack(tx)
			return err
		})
	}
	return now, orMissing(err, seen.Number)
}

// isDeleted reports whether the file has gone from a folder that is still there. A folder that has gone too may be
// on a drive that is unplugged, where a new file would be hidden once the drive was back.
func (l *Ledger) isDeleted() bool {
	_, noFile := os.Stat(l.path)
	_, noFolder := os.Stat(filepath.Dir(l.path))
	return errors.Is(noFile, fs.ErrNotExist) && noFolder == nil
}

// continuation returns the session that has the same number if that continues the one seen, and else none.
func (tx *transaction) continuation(seen saved.Session) (saved.Session, error) {
	found, err := tx.loadWhere(`id = ? AND root = ?`, seen.Number, seen.About().ID)
	if err != nil || len(found) == 0 || !found[0].Continues(seen) {
		return saved.Session{}, err
	}
	return found[0], nil
}

func (l *Ledger) putBack(tx *transaction, seen saved.Session, which string) (saved.Session, error) {
	var deleted bool
	err := tx.QueryRow(`SELECT ?1 <= (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'sessions')
		AND NOT EXISTS (SELECT * FROM sessions WHERE id = ?1 OR uid = ?2)`, seen.Number, seen.UID).Scan(&deleted)
	if err != nil {
		return saved.Session{}, err
	}
	if deleted {
		return saved.Session{}, l.errorf("has no session %d any more: another terminal or program has deleted it.", seen.Number)
	}
	result, err := (&Intake{tx: tx}).Merge(seen)
	if err != nil {
		return saved.Session{}, err
	}
	news := fmt.Sprintf("What it lacked of %s has been put back, in session %d.", which, result.Stored.Number)
	switch result.Outcome {
	case saved.Skipped:
		news = fmt.Sprintf("In it %s is session %d.", which, result.Stored.Number)
	case saved.Forked:
		news = fmt.Sprintf("There %s went on differently, in session %d. That is kept, and yours is put back as session %d.",
			which, result.From, result.Stored.Number)
	}
	notice := l.sentence("has been deleted or replaced, as a sync folder might do. %s", news)
	tx.notices = append(tx.notices, notice)
	return result.Stored, nil
}
