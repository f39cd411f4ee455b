package live

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/page"
	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
)

const lookEvery = 150 * time.Millisecond

// A watcher is the one reader of the score file, for every viewer.
type watcher struct {
	app    *app.App // which can only read
	latest atomic.Pointer[snapshot]
	stop   func()

	version    ledger.Version // of the file, when it was last read
	isOverdue  bool           // that read met something that may pass
	hadFile    bool
	shown      saved.Session // empty if there is no game
	rulesOfAny app.Rules     // to answer by then
}

// A snapshot is the board at one moment. It never changes.
type snapshot struct {
	board   page.Board
	rules   app.Rules
	html    []byte
	tag     string
	failure error // to draw it
}

func newWatcher(a *app.App, session int) *watcher {
	onlooker := app.Open(a.Paths)
	onlooker.Ledger, onlooker.Session = a.Ledger.Onlooker(), session
	return &watcher{app: onlooker}
}

// start has the first snapshot ready before it returns.
func (w *watcher) start() {
	var err error
	if w.rulesOfAny, err = w.app.GameRules(string(houserules.Rummy), nil); err != nil { // a session needs no rules file
		byTheBook, _ := houserules.New(houserules.Rummy) // with nothing changed, it cannot fail
		w.rulesOfAny = app.Rules{Rules: byTheBook, Table: houserules.Table{Players: 2, Seated: 2, Round: 1}, Name: string(houserules.Rummy)}
	}
	w.publish(page.Board{Notice: "The score file is being read."}, w.rulesOfAny)
	w.read(w.app.Ledger.Version())

	watching, cancel := context.WithCancel(context.Background())
	var done sync.WaitGroup
	done.Go(func() { w.watch(watching) })
	w.stop = func() {
		cancel()
		done.Wait()
	}
}

func (w *watcher) watch(watching context.Context) {
	for {
		select {
		case <-watching.Done():
			return
		case <-time.After(lookEvery):
		}
		if now := w.app.Ledger.Version(); w.isOverdue || !now.Equal(w.version) {
			w.read(now)
		}
	}
}

// read brings the board up to date. If the file cannot be read, the game stays as it was, under a notice.
func (w *watcher) read(now ledger.Version) {
	s, err := w.app.Load()
	if w.isOverdue = errors.Is(err, ledger.ErrLocked) || errors.Is(err, ledger.ErrCutShort); errors.Is(err, ledger.ErrLocked) {
		return // a change is being saved
	}
	isReplaced := w.hadFile && (!now.IsOfSameFile(w.version) || err == nil && w.shown.Session != nil && s.Number == w.shown.Number && !s.Continues(w.shown))
	w.version, w.hadFile = now, w.hadFile || now.Exists()
	if trouble := w.troubleWith(err); trouble != "" {
		was := w.latest.Load()
		board := was.board
		if board.Notice = trouble; board.Game != nil {
			board.Notice += " This is the game as it last stood."
		}
		w.publish(board, was.rules)
		return
	}
	w.shown = s
	board, rules := page.Board{Notice: "No game is going on. The next one will show here."}, w.rulesOfAny
	if err == nil {
		board = page.BoardOf(s, w.eveningOf(s))
		rules, _ = app.SessionRules(s) // with nothing changed, it cannot fail
	}
	if isReplaced {
		board.Notice = strings.TrimSpace("The score file has been replaced by another, and this is what that one has. " + board.Notice)
	}
	w.publish(board, rules)
}

// troubleWith has words of its own, for the ledger's name the file's path. To have no game is no trouble.
func (w *watcher) troubleWith(err error) string {
	switch {
	case err == nil:
		return ""
	case w.hadFile && !w.version.Exists():
		return "The score file is missing: it has been moved or deleted."
	case errors.Is(err, ledger.ErrCutShort):
		return "A crash has cut short a change to the score file. The scorekeeper's next command will take it back."
	case errors.Is(err, ledger.ErrNewer):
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
