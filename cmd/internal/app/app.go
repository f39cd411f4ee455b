// Package app stands between a command and the files: it opens the score file, finds the rules in force, and commits a change.
// It knows nothing of flags, and prints nothing.
package app

import (
	"crypto/rand"
	"os/signal"
	"syscall"
	"time"

	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

// App is the files that one command works on, and what it has done to them.
type App struct {
	Paths   config.Paths
	Ledger  *ledger.Ledger
	Session int // the number of the one that the command is about, or [ledger.Current]

	// Seen is the game that the person is keeping, as they last saw it. A change is not made behind their back,
	// and afterwards this is the game to go on with. It is empty if there is none.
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

// NoteSaved keeps trouble with the output from failing the command, which would invite the person to make the change twice.
func (a *App) NoteSaved() {
	a.Saved = true
	signal.Ignore(syscall.SIGPIPE)
}

// Rematches sums up a finished rematch with the games that led to it, and otherwise nothing.
// Their tally is an extra, so trouble with an earlier game is no error.
func (a *App) Rematches(s saved.Session) recap.Season {
	if s.About().RematchOf == "" || !s.Standings().Finished {
		return recap.Season{}
	}
	games, err := a.Ledger.Rematches(s)
	if err != nil {
		return recap.Season{}
	}
	return recap.Season{Season: scoring.SeasonOf(saved.Sessions(games), "", "")}
}

// Players returns a session's names, in seat order.
func Players(s *scoring.Session) (names []string) {
	for _, player := range s.Standings().Players {
		names = append(names, player.Name)
	}
	return names
}

// Stamp returns an identity and the time, for a new event.
func Stamp() scoring.Stamp {
	return scoring.Stamp{ID: rand.Text(), Time: time.Now().Truncate(time.Second)}
}
