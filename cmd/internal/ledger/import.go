package ledger

import (
	"bytes"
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

func (in *Intake) loadWhere(condition string, args ...any) ([]saved.Session, error) {
	if in.tx == nil {
		return nil, nil
	}
	return in.tx.loadWhere(condition, args...)
}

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

// MakeCurrentIfNoneIs leaves alone a game that is going on.
func (in *Intake) MakeCurrentIfNoneIs(number int) error {
	if in.dryRun {
		return nil
	}
	return in.tx.exec(`INSERT INTO current (session) SELECT ? WHERE NOT EXISTS (SELECT * FROM current)`, number)
}

// Merge adds what the file lacks of a session from another file, by comparing it with those that began with the same event.
func (in *Intake) Merge(s saved.Session) (saved.Imported, error) {
	copies, err := in.loadWhere(`root = ?`, s.About().ID)
	if err != nil {
		return saved.Imported{}, err
	}
	var beginning *saved.Session
	for _, stored := range copies {
		shared := sharedEvents(stored.Events(), s.Events())
		if shared == len(s.Events()) {
			return saved.Imported{Stored: stored, Outcome: saved.Skipped, From: another(copies, stored)}, nil
		}
		if shared == len(stored.Events()) {
			beginning = &stored
		}
	}
	if beginning != nil {
		grown, err := in.Extend(*beginning, s.Session)
		return saved.Imported{Stored: grown, Outcome: saved.Extended, From: another(copies, grown)}, err
	}
	result := saved.Imported{Outcome: saved.Added}
	if len(copies) > 0 {
		result = saved.Imported{Outcome: saved.Forked, From: copies[0].Number}
		s.Origin = copies[0].UID
	}
	result.Stored, err = in.insert(s)
	return result, err
}

// another returns the number of another copy of the same game, or 0.
func another(copies []saved.Session, s saved.Session) int {
	for _, other := range copies {
		if other.Number != s.Number {
			return other.Number
		}
	}
	return 0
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
