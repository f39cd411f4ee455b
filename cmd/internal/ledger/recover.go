package ledger

import (
	"database/sql"

	"github.com/example/rummy/cmd/internal/saved"
)

// Recover returns a session that was loaded a while ago, as the file has it now. Another file may have been put in
// its place since, in which the number is another game's. So the session is looked for by its events, and whatever
// the file lacks of it is put back. One that has simply been deleted stays so.
func (l *Ledger) Recover(seen saved.Session) (saved.Session, error) {
	var now saved.Session
	err := l.transact(reading, func(tx *transaction) (err error) {
		now, err = tx.continuation(seen)
		return err
	})
	if err == nil && now.Number != seen.Number {
		err = l.transact(changing, func(tx *transaction) (err error) {
			now, err = l.putBack(tx, seen)
			return err
		})
	}
	return now, orMissing(err, seen.Number)
}

// continuation returns the session that has the same number if that continues the one seen, and else none.
func (tx *transaction) continuation(seen saved.Session) (saved.Session, error) {
	found, err := tx.loadWhere(`id = ? AND root = ?`, seen.Number, seen.About().ID)
	if err != nil || len(found) == 0 || !found[0].Continues(seen) {
		return saved.Session{}, err
	}
	return found[0], nil
}

func (l *Ledger) putBack(tx *transaction, seen saved.Session) (saved.Session, error) {
	var deleted bool
	err := tx.QueryRow(`SELECT ?1 <= (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'sessions')
		AND NOT EXISTS (SELECT * FROM sessions WHERE id = ?1 OR uid = ?2)`, seen.Number, seen.UID).Scan(&deleted)
	if err != nil {
		return saved.Session{}, err
	}
	if deleted {
		return saved.Session{}, sql.ErrNoRows
	}
	result, err := (&Intake{tx: tx}).Merge(seen)
	if err != nil {
		return saved.Session{}, err
	}
	const replaced = "has been replaced by another, as a sync folder might do. "
	notice := l.sentence(replaced+"What it lacked of this game has been put back, in session %d.", result.Stored.Number)
	switch result.Outcome {
	case saved.Skipped:
		notice = l.sentence(replaced+"This game is session %d in it.", result.Stored.Number)
	case saved.Forked:
		notice = l.sentence(replaced+"There this game went on differently, in session %d. That is kept, and yours is put back as session %d.",
			result.From, result.Stored.Number)
	}
	tx.notices = append(tx.notices, notice)
	return result.Stored, tx.makeCurrent(result.Stored.Number)
}
