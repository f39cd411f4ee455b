// Package scoring says what a round is worth, and keeps a game's score.
//
// A [Session] is its events, and never changes: recording a round, correcting one or taking one back
// each return a new session with one more event. An error is a [*Refusal] when the rules say no,
// a [*Need] when a round is not yet whole, and anything else when the input was not understood.
package scoring

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/board"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
)

// Session is one game, from its first deal to its winner. Make one with [New] or [Replay].
type Session struct {
	events  []*event.Event
	history *board.History
	board   *board.Board
}

// Replay makes a session of its events. It refuses events that no session could have made.
func Replay(events []Event) (*Session, error) {
	contents := make([]*event.Event, len(events))
	for i, e := range events {
		contents[i] = e.content
	}
	s, err := replay(contents)
	return s, exported(err)
}

func replay(events []*event.Event) (*Session, error) {
	history, board, err := board.Replay(events)
	if err != nil {
		return nil, err
	}
	return &Session{events, history, board}, nil
}

// replayOwn is Replay for events made here, where a fault is in what was typed and not in a file.
func replayOwn(events []*event.Event) (*Session, error) {
	s, err := replay(events)
	if inEvent, isSo := errors.AsType[*board.EventError](err); isSo {
		err = inEvent.Err
	}
	return s, exported(err)
}

// with returns the session with one more event, unless that event would not apply.
func (s *Session) with(at Stamp, e event.Event) (*Session, error) {
	e.ID, e.Time = at.ID, at.Time
	next, err := replayOwn(append(slices.Clip(s.events), &e))
	if err != nil {
		return nil, err
	}
	if no := next.last().Aside; no != nil {
		return nil, exported(no)
	}
	return next, nil
}

func (s *Session) first() *board.Replayed { return s.history.Entries[0] }
func (s *Session) last() *board.Replayed  { return s.history.Entries[len(s.history.Entries)-1] }

// Events returns every event, in order.
func (s *Session) Events() []Event {
	events := make([]Event, len(s.events))
	for i, e := range s.events {
		events[i] = Event{e}
	}
	return events
}

// Rules returns the rules now in force.
func (s *Session) Rules() houserules.Rules { return s.history.Rules() }

// About is what a list of sessions shows of one.
type About struct {
	ID          string // of its first event
	Name        string
	Preset      string
	Started     time.Time
	Changed     time.Time // when its last event was entered
	RematchOf   string    // the ID of the session before it, if it is a rematch
	Fingerprint string    // of the sheet that it came from, if any
}

// About describes the session.
func (s *Session) About() About {
	first := s.first()
	return About{first.ID, first.Name, first.Start.Preset, first.Time, s.last().Time, first.Start.RematchOf, first.Start.Sheet}
}

// Match returns the name that was typed: in any letter case, with or without its accents, or by first
// letters that fit no other. It also reports whether the whole name was typed.
func Match(typed string, names []string) (name string, whole bool, err error) {
	return entry.Match(typed, names)
}

// player returns the one who was typed.
func (s *Session) player(typed string) (event.Player, error) {
	return entry.Find(typed, s.history.Known, s.history.Roster)
}

func (s *Session) name(p event.Player) string { return s.history.Roster.Name(p) }
func (s *Session) knownNames() []string       { return s.history.Roster.Names(s.history.Known) }

// labelled returns the live event with the label, unless it has been struck.
func (s *Session) labelled(label string) (*board.Replayed, error) {
	label = strings.ToLower(strings.TrimSpace(label))
	if n, err := strconv.Atoi(label); err == nil {
		label = strconv.Itoa(n)
	}
	live := s.history.Live
	i := slices.IndexFunc(live, func(e *board.Replayed) bool { return e.Label == label })
	switch {
	case i < 0 || label == "":
		return nil, fmt.Errorf("Nothing is labelled %.20q. The log lists the labels: 1, 2 for rounds, and 2a, 2b for what came after round 2.", label)
	case live[i].Struck:
		return nil, fmt.Errorf("%s has been struck. Use undo to take that back, or enter it again.", label)
	}
	return live[i], nil
}

func (s *Session) round(number int) (*board.Replayed, error) { return s.labelled(strconv.Itoa(number)) }
