package ledger

import (
	"bytes"
	"crypto/rand"
	"database/sql"
	"errors"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

// Outcome is what an import did with a session.
type Outcome = saved.Outcome

// The outcomes.
const (
	Added    = saved.Added
	Skipped  = saved.Skipped
	Extended = saved.Extended
	Forked   = saved.Forked
)

// Imported is a session as the file now has it, and how it came to.
type Imported struct {
	Stored
	Outcome Outcome
	From    int // the number of the session that a fork differs from
}

// Import adds what the file lacks of the sessions, and rewrites no event. It is all or nothing.
// The session at index current becomes current if none is. One with no UID is fresh from a sheet.
func (l *Ledger) Import(sessions []Stored, current int, options ImportOptions) (results []Imported, err error) {
	how := creating
	if options.Trial {
		how = reading
	}
	err = l.transact(how, func(tx *sql.Tx) error {
		for _, s := range sessions {
			result, err := match(tx, s)
			if err == nil && !options.Trial {
				err = keep(tx, &result)
			}
			if err != nil {
				return err
			}
			results = append(results, result.Imported)
			options.Done()
		}
		if len(results) == 0 || options.Trial {
			return nil
		}
		if options.Resume {
			return makeCurrent(tx, results[current].Number)
		}
		_, err := tx.Exec(`INSERT INTO current (session) SELECT ? WHERE NOT EXISTS (SELECT * FROM current)`, results[current].Number)
		return err
	})
	if errors.Is(err, errEmpty) {
		for _, s := range sessions {
			results = append(results, Imported{Stored: s, Outcome: Added})
		}
	}
	return results, unlessEmpty(err)
}

// ImportOptions say how to import.
type ImportOptions struct {
	Trial  bool   // say what would be done, and store nothing
	Resume bool   // change the current session even if there is one
	Done   func() // called after each session
}

type plan struct {
	Imported
	kept int // how many of its events are stored already
}

// match compares a session with those that began with the same event, or came from the same sheet.
func match(tx *sql.Tx, s Stored) (plan, error) {
	kin, err := loadWhere(tx, `root = ?`, s.About().ID)
	if err == nil && len(kin) == 0 && s.UID == "" {
		if kin, err = loadWhere(tx, `sheet = ?`, s.About().Fingerprint); len(kin) > 0 {
			return plan{Imported: Imported{Stored: kin[0], Outcome: Skipped}}, err
		}
	}
	result := plan{Imported: Imported{Stored: s, Outcome: Added}}
	for _, stored := range kin {
		switch have, shared := len(stored.Events()), sharedEvents(stored.Events(), s.Events()); {
		case shared == len(s.Events()):
			return plan{Imported: Imported{Stored: stored, Outcome: Skipped}}, err
		case shared == have:
			stored.Session = s.Session
			result = plan{Imported{Stored: stored, Outcome: Extended}, have}
		case result.Outcome == Added:
			result.Outcome, result.From, result.Origin = Forked, stored.Number, stored.UID
		}
	}
	return result, err
}

func sharedEvents(a, b []scoring.Event) (n int) {
	for ; n < min(len(a), len(b)); n++ {
		one, errOne := a[n].MarshalJSON()
		other, errOther := b[n].MarshalJSON()
		if errOne != nil || errOther != nil || !bytes.Equal(one, other) {
			break
		}
	}
	return n
}

func keep(tx *sql.Tx, p *plan) error {
	switch p.Outcome {
	case Skipped:
		return nil
	case Extended:
		return store(tx, p.Stored, p.kept)
	}
	var taken bool
	if err := tx.QueryRow(`SELECT EXISTS (SELECT * FROM sessions WHERE uid = ?)`, p.UID).Scan(&taken); err != nil {
		return err
	}
	if taken || p.UID == "" {
		p.UID = rand.Text()
	}
	return insert(tx, &p.Stored)
}
