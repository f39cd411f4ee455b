package live

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/page"
	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

const lookEvery = 150 * time.Millisecond

// A watcher is the one reader of the score file, for every viewer.
type watcher struct {
	app    *app.App // which can only read
	latest atomic.Pointer[snapshot]
	stop   func()

	tried     ledger.Version // the file at the last try to read it
	lastRead  ledger.Version // the file at the last try that succeeded
	isOverdue bool           // the last try met a lock or a journal, so try again even if the file has not changed
	shown     saved.Session  // empty if there is no game
	noGame    app.Rules      // the rules that questions go by while there is no game
}

// A snapshot is the board at one moment. It never changes.
type snapshot struct {
	board   page.Board
	rules   app.Rules
	html    []byte
	tag     string
	failure error // why it could not be drawn
}

func newWatcher(a *app.App, session int) *watcher {
	onlooker := a.Onlooker()
	onlooker.Session = session
	return &watcher{app: onlooker}
}

// start reads the file once, so that a snapshot is ready, and then watches it in the background.
func (w *watcher) start() {
	w.noGame = rulesOfRummy(w.app)
	w.publish(page.Board{Notice: "The score file is being read."}, w.noGame)
	w.read(w.app.Ledger.Version())

	watching, cancel := context.WithCancel(context.Background())
	var done sync.WaitGroup
	done.Go(func() { w.watch(watching) })
	w.stop = func() {
		cancel()
		done.Wait()
	}
}

// rulesOfRummy returns Rummy's rules as the rules file has them, or the built-in ones if that file cannot be read.
func rulesOfRummy(a *app.App) app.Rules {
	rules, err := a.GameRules(string(houserules.Rummy), nil)
	if err != nil {
		rules = app.Rules{Table: houserules.Table{Players: 2, Seated: 2, Round: 1}, Name: string(houserules.Rummy)}
		rules.Rules, _ = houserules.New(houserules.Rummy) // with nothing changed, it cannot fail
	}
	return rules
}

func (w *watcher) watch(watching context.Context) {
	for {
		select {
		case <-watching.Done():
			return
		case <-time.After(lookEvery):
		}
		if now := w.app.Ledger.Version(); w.isOverdue || !now.Equal(w.tried) {
			w.read(now)
		}
	}
}

// read brings the board up to date.
func (w *watcher) read(now ledger.Version) {
	s, err := w.app.Load()
	w.tried, w.isOverdue = now, errors.Is(err, ledger.ErrLocked) || errors.Is(err, ledger.ErrCutShort)
	switch trouble := w.troubleWith(err); {
	case errors.Is(err, ledger.ErrLocked): // a change is being saved
	case trouble != "":
		w.keepUnder(trouble)
	default:
		w.show(s)
	}
}

// show draws a game, or that there is none.
func (w *watcher) show(s saved.Session) {
	board, rules := page.Board{Notice: "No game is going on. The next one will show here."}, w.noGame
	if s.Session != nil {
		board = page.BoardOf(s, w.eveningOf(s))
		rules, _ = app.SessionRules(s) // with nothing changed, it cannot fail
	}
	isAnotherGame := s.Session != nil && s.Number == w.shown.Number && !s.Continues(w.shown)
	switch {
	case !w.tried.Exists():
		board.Notice = "There is no score file yet. " + board.Notice
	case w.lastRead.Exists() && (isAnotherGame || !w.tried.CouldFollow(w.lastRead)):
		board.Notice = "The score file has been replaced by another, and this is what that one has. " + board.Notice
	}
	w.shown, w.lastRead = s, w.tried
	w.publish(board, rules)
}

// keepUnder goes on showing the last game that was read, under a notice.
func (w *watcher) keepUnder(notice string) {
	was := w.latest.Load()
	board := was.board
	board.Notice = notice
	if board.Game != nil {
		board.Notice += " This is the game as it last stood."
	}
	w.publish(board, was.rules)
}

// troubleWith returns the notice for an error, or "" if there is no error or just no game.
// It does not use the ledger's messages, which would show the file's path to every viewer.
func (w *watcher) troubleWith(err error) string {
	switch {
	case err == nil:
		return ""
	case w.lastRead.Exists() && !w.tried.Exists():
		return "The score file is missing: it has been moved or deleted."
	case errors.Is(err, ledger.ErrCutShort):
		return "A crash has cut short a change to the score file. The scorekeeper's next command will take it back."
	case errors.Is(err, scoring.ErrNewer):
		return "The game in the score file is from a newer version of rummy."
	case errors.As(err, new(*ledger.Error)):
		return `The score file is damaged, or cannot be read. On the scorekeeper's machine, "rummy standings" says why.`
	}
	return ""
}

// eveningOf returns the evening that a finished game belongs to. If any of that cannot be read, no debts are shown.
func (w *watcher) eveningOf(s saved.Session) recap.Season {
	if !s.Standings().Finished {
		return recap.Season{}
	}
	_, day := s.Days()
	evening, err := w.app.Evening(day)
	if err != nil {
		w.isOverdue = errors.Is(err, ledger.ErrLocked)
		return recap.Season{}
	}
	return evening
}

func (w *watcher) publish(board page.Board, rules app.Rules) {
	html, err := board.HTML()
	w.latest.Store(&snapshot{board, rules, html, fmt.Sprintf(`"%.12x"`, sha256.Sum256(html)), err})
}
