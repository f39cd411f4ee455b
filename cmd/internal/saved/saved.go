// Package saved describes what a score file holds. The ledger fills these types in, and the views show them.
package saved

import (
	"slices"
	"time"

	"github.com/elliotchance/pie/v2"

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

// Continues reports whether a session has all the events of an earlier one, and maybe more.
func (s Session) Continues(earlier Session) bool {
	now, then := s.Events(), earlier.Events()
	sameEvent := func(a, b scoring.Event) bool { return a.Stamp().ID == b.Stamp().ID }
	return len(now) >= len(then) && slices.EqualFunc(now[:len(then)], then, sameEvent)
}

// Sessions returns the sessions without their numbers.
func Sessions(stored []Session) []*scoring.Session {
	return pie.Map(stored, func(s Session) *scoring.Session { return s.Session })
}

// Summary is a line in the list of sessions.
type Summary struct {
	Number   int
	Game     houserules.Game
	Preset   string
	Name     string
	Started  time.Time
	Day      scoring.Day // the last day on which it was played
	Finished bool
	Current  bool
	Players  []string
	Winners  []string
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

// Imported is a session as the file now has it, and what the import did with it.
type Imported struct {
	Stored  Session
	Outcome Outcome
	From    int // the number of another copy of the same game, which went on differently, or 0
}
