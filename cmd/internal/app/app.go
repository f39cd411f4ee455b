// Package app stands between a command and the files: it opens the score file, finds the rules in force, and commits a change.
// It knows nothing of flags, and prints nothing.
package app

import (
	"crypto/rand"
	"errors"
	"os/signal"
	"syscall"
	"time"

	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

// App is the files that one command works on, and what it has done to them.
type App struct {
	Paths   config.Paths
	Ledger  *ledger.Ledger
	Session int // the number of the one that the command is about, or [ledger.Current]

	// Seen is the game being kept at the prompts, as it was last shown, or empty. Commit refuses a change if the file
	// has more of it. After a command, it is the game that the prompts go on with.
	Seen saved.Session
	// Saved is set once anything has been written.
	Saved bool

	lastRules *config.File
}

// Open returns an app for the files, which need not exist yet.
func Open(paths config.Paths) *App {
	return &App{Paths: paths, Ledger: ledger.At(paths.Scores)}
}

// Following returns an app on the same files, for a command about a game that the person has before them, or about none.
func (a *App) Following(seen saved.Session) *App {
	next := &App{Paths: a.Paths, Ledger: a.Ledger, Session: seen.Number, Seen: seen}
	if seen.Session == nil {
		next.Session = ledger.None
	}
	return next
}

// Onlooker returns an app on the same files and session, which writes nothing: it recovers no journal, and puts no game back.
func (a *App) Onlooker() *App {
	return &App{Paths: a.Paths, Ledger: a.Ledger.Onlooker(), Session: a.Session}
}

// Load returns the session that the command is about.
func (a *App) Load() (saved.Session, error) {
	if a.isSeen(a.Session) {
		return a.findSeen()
	}
	return a.Ledger.Load(a.Session)
}

// NoteSaved records that something has been written. From then on a failure to print does not fail the command,
// because the person would enter the change again.
func (a *App) NoteSaved() {
	a.Saved = true
	signal.Ignore(syscall.SIGPIPE)
}

// Stamp returns an identity and the time, for a new event.
func Stamp() scoring.Stamp {
	return scoring.Stamp{ID: rand.Text(), Time: time.Now().Truncate(time.Second)}
}

// HasSession reports whether there is a session for the command to be about, even one that cannot be read.
func (a *App) HasSession() bool {
	_, err := a.Load()
	return !errors.Is(err, ledger.ErrNoSession)
}
