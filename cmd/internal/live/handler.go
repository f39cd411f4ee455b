package live

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"sync"

	"github.com/example/rummy/cmd/internal/page"
	"github.com/example/rummy/cmd/internal/question"
	"github.com/example/rummy/cmd/internal/view"
)

// A handler answers from what the watcher last saw, and never opens the score file.
type handler struct {
	path, policy        string
	watcher             *watcher
	requests, questions room
	referee             sync.Mutex // one question at a time, so that a hard hand takes one core at most
}

// A room limits how many requests are under way at once.
type room chan struct{}

func (r room) enter() (hasSpace bool) {
	select {
	case r <- struct{}{}:
		return true
	default:
		return false
	}
}

func (r room) leave() { <-r }

func newHandler(path string, w *watcher) *handler {
	script := sha256.Sum256([]byte(page.BoardScript))
	policy := "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-" + base64.StdEncoding.EncodeToString(script[:]) + "'; " +
		"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
	return &handler{path: path, policy: policy, watcher: w, requests: make(room, mostRequests), questions: make(room, mostQuestions)}
}

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Referrer-Policy", "no-referrer")
	w.Header().Set("Content-Security-Policy", h.policy)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	switch {
	case subtle.ConstantTimeCompare([]byte(r.URL.Path), []byte(h.path)) == 0:
		http.Error(w, "There is nothing here. The board has a new address each time it starts: ask the scorekeeper for it.", http.StatusNotFound)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "The board only reads.", http.StatusMethodNotAllowed)
	case !h.requests.enter():
		turnAway(w, http.StatusServiceUnavailable)
	default:
		defer h.requests.leave()
		h.serve(w, r)
	}
}

func turnAway(w http.ResponseWriter, status int) {
	w.Header().Set("Retry-After", "1")
	http.Error(w, "The board is busy. Try again in a moment.", status)
}

func (h *handler) serve(w http.ResponseWriter, r *http.Request) {
	query, err := url.ParseQuery(strings.ReplaceAll(r.URL.RawQuery, ";", "%3B")) // Go refuses a bare ;, which a question typed into the address may have
	if err != nil {
		http.Error(w, "The question is not written as an address must be. Type it into the box on the board.", http.StatusBadRequest)
		return
	}
	if asked := strings.TrimSpace(strings.ToValidUTF8(query.Get("ask"), "?")); asked != "" {
		h.answer(w, r, asked)
		return
	}
	now := h.watcher.latest.Load()
	w.Header().Set("ETag", now.tag)
	if r.Header.Get("If-None-Match") == now.tag {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	send(w, now.html, now.failure)
}

// answer sends the page with a ruling under its box.
func (h *handler) answer(w http.ResponseWriter, r *http.Request, asked string) {
	if !h.questions.enter() {
		turnAway(w, http.StatusTooManyRequests)
		return
	}
	html, err := h.inTurn(r.Context(), asked)
	send(w, html, err)
}

// inTurn waits for the referee, and draws the page with the answer. It leaves the room before that page is sent,
// so that a slow phone does not keep other questions out.
func (h *handler) inTurn(request context.Context, asked string) ([]byte, error) {
	defer h.questions.leave()
	h.referee.Lock()
	defer h.referee.Unlock()
	if err := request.Err(); err != nil {
		return nil, err // nobody is waiting for it any more
	}
	return h.watcher.latest.Load().withAnswer(asked)
}

func (s *snapshot) withAnswer(asked string) ([]byte, error) {
	board := s.board
	reply, err := question.Ask(asked, s.rules)
	board.Question, board.Answer = asked, view.Lines(func(p *view.Printer) {
		switch {
		case errors.Is(err, question.ErrNoRuling):
			p.Line("%v Put it another way, or look in the rulebook below.", err)
		case err != nil:
			p.Message("", err.Error())
		default:
			p.Reply(reply)
		}
	})
	return board.HTML()
}

func send(w http.ResponseWriter, html []byte, failure error) {
	if failure != nil {
		http.Error(w, "The board cannot be drawn.", http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = w.Write(html) // a viewer who has gone needs no answer
}
