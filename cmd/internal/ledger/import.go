package ledger

import (
	"errors"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

// Intake is an import under way. It adds to the file, and rewrites no event.
type Intake struct {
	tx     *transaction // nil in a dry run, if there is no file
	dryRun bool
}

// Importing runs an import in one transaction, all or nothing. A dry run stores nothing, and gives no session a number.
func (l *Ledger) Importing(dryRun bool, work func(*Intake) error) error {
	how := creating
	if dryRun {
		how = reading
	}
	err := l.transact(how, func(tx *transaction) error { return work(&Intake{tx, dryRun}) })
	if errors.Is(err, errEmpty) {
		return work(&Intake{nil, dryRun})
	}
	return err
}

// EachFromASheet hands over the sessions that came from score sheets, the oldest first.
func (in *Intake) EachFromASheet(visit func(saved.Session)) error {
	if in.tx == nil {
		return nil
	}
	return in.tx.eachSound(`sheet != ''`, func(s saved.Session) error {
		visit(s)
		return nil
	})
}

// Load returns a session that is in the file.
func (in *Intake) Load(number int) (saved.Session, error) { return in.tx.load(number) }

// Add stores a session that is new.
func (in *Intake) Add(session *scoring.Session) (saved.Session, error) {
	return in.insert(saved.Session{Session: session})
}

func (in *Intake) insert(s saved.Session) (saved.Session, error) {
	if in.dryRun {
		return s, nil
	}
	return in.tx.insert(s)
}

// Extend stores the events by which a stored session has grown.
func (in *Intake) Extend(s saved.Session, grown *scoring.Session) (saved.Session, error) {
	if in.dryRun {
		s.Session = grown
		return s, nil
	}
	return in.tx.extend(s, grown)
}

// MakeCurrent makes a session the current one.
func (in *Intake) MakeCurrent(number int) error {
	if in.dryRun {
		return nil
	}
	return in.tx.makeCurrent(number)
}

// MakeCurrentIfNoneIs makes a session the current one, unless another is.
func (in *Intake) MakeCurrentIfNoneIs(number int) error {
	if in.dryRun {
		return nil
	}
	return in.tx.exec(`INSERT INTO current (session) SELECT ? WHERE NOT EXISTS (SELECT * FROM current)`, number)
}
