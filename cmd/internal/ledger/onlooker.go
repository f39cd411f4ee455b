package ledger

import (
	"errors"

	sqlite3 "modernc.org/sqlite/lib"

	"github.com/example/rummy/scoring"
)

// Onlooker returns a ledger that can only read the same file, and may be used from another goroutine.
// It recovers no journal, and gives up on a lock after one try.
func (l *Ledger) Onlooker() *Ledger {
	onlooker := At(l.path)
	onlooker.isOnlooker, onlooker.visiting = true, l.visiting
	return onlooker
}

// The errors of an onlooker that may go away with no change to the file.
var (
	ErrLocked   = errors.New("another program has the score file locked")
	ErrCutShort = errors.New("a change to the score file was cut short, and has yet to be taken back")
)

func (l *Ledger) explainToOnlooker(err error) error {
	fault, _ := errors.AsType[unreadable](err)
	switch {
	case hasCode(err, sqlite3.SQLITE_BUSY):
		return ErrLocked
	case hasCode(err, sqlite3.SQLITE_READONLY_ROLLBACK):
		return ErrCutShort
	case errors.Is(fault.error, scoring.ErrNewer):
		return scoring.ErrNewer
	}
	return l.explain(err)
}
