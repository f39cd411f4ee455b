// Package saved describes what a score file holds. The ledger fills these types in, and the views show them.
package saved

import (
	"time"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// Session is a session, and what the file knows it by.
type Session struct {
	*scoring.Session
	Number int
	UID    string
	Origin string // the UID of the session that an import found it to differ from
}

// Sessions returns the sessions without their numbers.
func Sessions(stored []Session) []*scoring.Session {
	sessions := make([]*scoring.Session, len(stored))
	for i, s := range stored {
		sessions[i] = s.Session
	}
	return sessions
}

// Summary is a line in the list of sessions.
type Summary struct {
	Number   int
	Game     houserules.Game
	Name     string
	Started  time.Time
	Finished bool
	Current  bool
	Players  []string
}

// Outcome is what an import did with a session.
type Outcome string

// The outcomes.
const (
	Added    Outcome = "added"
	Skipped  Outcome = "skipped"  // the file had all of it
	Extended Outcome = "extended" // the file had its beginning
	Forked   Outcome = "forked"   // the file had one that began alike and went on differently
)
