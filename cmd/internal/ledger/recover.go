package ledger

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/example/rummy/cmd/internal/saved"
)

// Deleted says that the game being kept was deleted on purpose, by another terminal or program.
type Deleted struct{ error }

func (d Deleted) Unwrap() error { return d.error }

// Recover returns a session that was loaded a while ago, as the file has it now. Another file may have been put in
// its place since, in which the number is another game's. So the session is looked for by its events, whatever
// the file lacks of it is put back, and it becomes the current one. If it was deleted on purpose, the error is [Deleted].
func (l *Ledger) Recover(seen saved.Session) (now saved.Session, err error) {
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
			now, err = l.putBackAsCurrent(tx, seen)
			return err
		})
	}
	if err == nil {
		l.sitting.remember(now)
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

// continuation returns the session with the same number, if it has all the events of the one seen, and otherwise none.
func (tx *transaction) continuation(seen saved.Session) (saved.Session, error) {
	found, err := tx.loadWhere(`id = ? AND root = ?`, seen.Number, seen.About().ID)
	if err != nil || len(found) == 0 || !found[0].Continues(seen) {
		return saved.Session{}, err
	}
	return found[0], nil
}

// wasDeleted reports whether the file once gave out the session's number, and no longer has the session.
// A copy of the file from before the session began has not yet given that number out.
func (tx *transaction) wasDeleted(s saved.Session) (deleted bool, err error) {
	err = tx.QueryRow(`SELECT ?1 <= (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'sessions')
		AND NOT EXISTS (SELECT * FROM sessions WHERE id = ?1 OR uid = ?2)`, s.Number, s.UID).Scan(&deleted)
	return deleted, err
}

func (l *Ledger) putBackAsCurrent(tx *transaction, seen saved.Session) (saved.Session, error) {
	switch deleted, err := tx.wasDeleted(seen); {
	case err != nil:
		return saved.Session{}, err
	case deleted:
		return saved.Session{}, Deleted{l.errorf("has no session %d any more: another terminal or program has deleted it.", seen.Number)}
	}
	result, err := (&Intake{tx: tx}).Merge(seen)
	if err != nil {
		return saved.Session{}, err
	}
	tx.notices = append(tx.notices, l.replaced(result, "this game"))
	return result.Stored, tx.makeCurrent(result.Stored.Number)
}

const hasBeenReplaced = "has been deleted or replaced, as a sync folder might do."

// replaced is the notice of what became of a game that was put back.
func (l *Ledger) replaced(result saved.Imported, game string) string {
	news := fmt.Sprintf("What it lacked of %s has been put back, in session %d.", game, result.Stored.Number)
	switch result.Outcome {
	case saved.Skipped:
		news = fmt.Sprintf("In it %s is session %d.", game, result.Stored.Number)
	case saved.Forked:
		news = fmt.Sprintf("There %s went on differently, in session %d. That is kept, and yours is put back as session %d.",
			game, result.From, result.Stored.Number)
	}
	return l.sentence("%s %s", hasBeenReplaced, news)
}
