package ledger

import (
	"crypto/rand"
	"slices"
	"time"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

// insert stores a session under a new number, and under a new UID if it has none, or that is taken.
func (tx *transaction) insert(s saved.Session) (saved.Session, error) {
	sameUID, err := tx.headings(`uid = ?`, s.UID)
	if err != nil {
		return s, err
	}
	if s.UID == "" || len(sameUID) > 0 {
		s.UID = rand.Text()
	}
	add, err := tx.prepared(`INSERT INTO sessions (uid, origin, root, sheet, game, name, started) VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id`)
	if err != nil {
		return s, err
	}
	about := s.About()
	started := about.Started.UTC().Format(time.RFC3339)
	err = add.QueryRow(s.UID, s.Origin, about.ID, about.Fingerprint, string(s.Rules().Game()), about.Name, started).Scan(&s.Number)
	if err != nil {
		return s, err
	}
	return s, tx.store(s, 0)
}

// extend stores the events by which a session has grown.
func (tx *transaction) extend(s saved.Session, grown *scoring.Session) (saved.Session, error) {
	kept := len(s.Events())
	s.Session = grown
	return s, tx.store(s, kept)
}

// store adds a session's events, but for the first few, which the file has already.
func (tx *transaction) store(s saved.Session, kept int) error {
	for i, event := range s.Events()[kept:] {
		data, err := event.MarshalJSON()
		if err != nil {
			return err
		}
		seq := kept + i + 1
		err = tx.exec(`INSERT INTO events (session, seq, event, checksum) VALUES (?, ?, ?, ?)`,
			s.Number, seq, string(data), checksum(s.Number, seq, data))
		if err != nil {
			return err
		}
	}
	if tx.inSitting { // at the shell, an import holds only one session at a time
		tx.stored = append(tx.stored, s)
	}
	return tx.summarise(s)
}

// summarise rewrites all that is worked out from a session's events.
func (tx *transaction) summarise(s saved.Session) error {
	standings := s.Standings()
	first, last := s.Days()
	lastDate, entered := s.LastPlayed()
	lastEntered := ""
	if !entered.IsZero() {
		lastEntered = entered.UTC().Format(time.RFC3339)
	}
	err := tx.exec(`UPDATE sessions SET finished = ?, events = ?, first_day = ?, last_day = ?, last_date = ?, last_entered = ? WHERE id = ?`,
		standings.Finished, len(s.Events()), string(first), string(last), string(lastDate), lastEntered, s.Number)
	if err != nil {
		return err
	}
	if err := tx.exec(`DELETE FROM totals WHERE session = ?`, s.Number); err != nil {
		return err
	}
	for i, player := range standings.Players {
		err := tx.exec(`INSERT INTO totals (session, seat, player, total, place, won) VALUES (?, ?, ?, ?, ?, ?)`,
			s.Number, i+1, player.Name, player.Total, player.Place, slices.Contains(standings.Winners, player.Name))
		if err != nil {
			return err
		}
	}
	return nil
}

func (tx *transaction) makeCurrent(number int) error {
	_, err := tx.Exec(`DELETE FROM current; INSERT INTO current (session) VALUES (?)`, number)
	return err
}

// current returns the number of the current session, or 0.
func (tx *transaction) current() (number int, err error) {
	err = tx.QueryRow(`SELECT coalesce(max(session), 0) FROM current`).Scan(&number)
	return number, err
}
