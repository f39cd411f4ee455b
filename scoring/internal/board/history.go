// Package board replays a session's events, and is the only source of totals, the dealer, who is out and the money.
// It never calls the judge, so old scores cannot move.
//
// A replay has three passes. The first lets undo and redo leave the live events (history.go). The second puts
// corrections in their places (corrections.go). The third applies what is left to a [Board], in order.
package board

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/game"
	"github.com/example/rummy/scoring/internal/refusal"
)

// Replayed is an event, and what the replay has made of it.
type Replayed struct {
	*event.Event
	Label   string           // "2" for a round, "2a" for the first penalty, bonus or rebuy after it
	Number  int              // the number of the round that it is, or follows
	InForce houserules.Rules // the rules in force once it was entered
	Subject *Replayed        // what it edits, strikes, undoes or redoes, or the round that a late rebuy follows
	OldName string           // the name that a rename replaced

	Latest   *event.Round // a round, as last corrected
	Replaced *event.Round // what an edit corrected
	Undone   bool
	Struck   bool

	Aside        *refusal.Error       // why it was set aside
	IgnoredSplit *refusal.Error       // why the split's amounts were ignored
	Unseated     []event.Player       // whose hands in this round were left out
	Present      []event.Player       // who was in when this round was played
	Stages       map[event.Player]int // where each player stood before this round, if each has a contract of their own
	PutAt        int                  // the total that a rebuy or a join gave the player
}

// A History is a session's events, with their labels, and the players that they name.
type History struct {
	Entries []*Replayed // one for each event
	Live    []*Replayed // what undo has not taken back, the first event first
	Roster  event.Roster
	Known   []event.Player // everyone who has a seat, or would but for a correction
}

// Rules returns the rules now in force.
func (h *History) Rules() houserules.Rules { return h.Live[len(h.Live)-1].InForce }

// An EventError is an event that no session could have made.
type EventError struct {
	Place int // counting from 1
	Err   error
}

func (e *EventError) Error() string { return fmt.Sprintf("Event %d: %v", e.Place, e.Err) }

// Replay returns what the events come to.
func Replay(events []*event.Event) (*History, *Board, error) {
	if len(events) == 0 {
		return nil, nil, errors.New("A session needs its first event.")
	}
	r := reader{History: &History{}, byID: make(map[string]*Replayed, len(events)), letters: map[int]int{}}
	for i, e := range events {
		if err := r.add(e); err != nil {
			return nil, nil, &EventError{i + 1, err}
		}
	}
	if err := r.nameEveryone(); err != nil {
		return nil, nil, err
	}
	return r.History, fold(r.Roster, r.Rules(), corrected(r.Live)), nil
}

// A reader makes a history, an event at a time.
type reader struct {
	*History
	byID     map[string]*Replayed
	letters  map[int]int // how many lettered events follow each round
	redoable []*Replayed // what undo has taken back since the last change
}

func (r *reader) add(e *event.Event) error {
	if e == nil || (e.Kind == event.KindNew) != (r.Entries == nil) {
		return errors.New("A session has one event of the kind new, its first, and no empty ones.")
	}
	if err := e.Check(len(r.Roster)); err != nil {
		return err
	}
	if r.byID[e.ID] != nil {
		return fmt.Errorf("The id %q is used twice.", e.ID)
	}
	entry := &Replayed{Event: e, Latest: e.Round, Subject: r.byID[e.Target]}
	r.Entries, r.byID[e.ID] = append(r.Entries, entry), entry
	switch e.Kind {
	case event.KindUndo:
		return r.undo(entry)
	case event.KindRedo:
		return r.redo(entry)
	}
	err := r.place(entry)
	r.Live, r.redoable = append(r.Live, entry), nil
	return err
}

func (r *reader) undo(e *Replayed) error {
	if len(r.Live) == 1 {
		return refusal.New("There is nothing to undo.").Advise("To remove the whole session, use delete.")
	}
	e.Subject = pop(&r.Live)
	e.Subject.Undone = true
	r.redoable = append(r.redoable, e.Subject)
	r.countLetter(e.Subject, -1)
	return nil
}

func (r *reader) redo(e *Replayed) error {
	if len(r.redoable) == 0 {
		return refusal.New("There is nothing to redo.").Advise("It restores what undo took back, until the next change.")
	}
	e.Subject = pop(&r.redoable)
	e.Subject.Undone = false
	r.Live = append(r.Live, e.Subject)
	r.countLetter(e.Subject, +1)
	return nil
}

func pop(stack *[]*Replayed) *Replayed {
	top := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return top
}

// place gives a new event its label and its rules, from the live events before it.
func (r *reader) place(e *Replayed) (err error) {
	if e.Kind == event.KindNew {
		r.Roster = slices.Clone(e.Start.Players)
		e.InForce, err = houserules.New(e.Start.Game, e.Rules...)
		return newerOr(err, e.Start.Game, e.Rules)
	}
	if e.Target != "" && !e.mayBeAbout(e.Subject) {
		return fmt.Errorf("The %s event is about %.50q, which is no earlier event that it could change.", e.Kind, e.Target)
	}
	if err := checkWords(e.Round, game.Of(r.Live[0].Start.Game)); err != nil {
		return err
	}
	before := r.Live[len(r.Live)-1]
	e.Number, e.InForce = before.Number, before.InForce
	switch {
	case e.Kind == event.KindRound && e.Number == event.MaxRounds:
		return errors.New("That is past the limit of 10,000 rounds a session. Start another with rematch.")
	case e.Kind == event.KindRound:
		e.Number++
		e.Label = strconv.Itoa(e.Number)
	case e.Kind == event.KindRules:
		e.InForce, err = before.InForce.With(e.Rules...)
		return newerOr(err, before.InForce.Game(), e.Rules)
	case e.Kind == event.KindJoin && e.Name != "":
		r.Roster = append(r.Roster, e.Name)
	case e.isLettered():
		r.countLetter(e, +1)
		e.Label = strconv.Itoa(e.follows()) + letter(r.letters[e.follows()])
	}
	return nil
}

func (e *Replayed) mayBeAbout(other *Replayed) bool {
	switch {
	case other == nil || other.Undone:
		return false
	case e.Kind == event.KindStrike:
		return other.Label != ""
	}
	return (e.Kind == event.KindEdit || e.Kind == event.KindRebuy) && other.Kind == event.KindRound
}

func (e *Replayed) isLettered() bool {
	return e.Kind == event.KindPenalty || e.Kind == event.KindBonus || e.Kind == event.KindRebuy
}

// follows returns the number of the round that a penalty, bonus or rebuy comes after.
func (e *Replayed) follows() int {
	if e.Subject != nil {
		return e.Subject.Number
	}
	return e.Number
}

func (r *reader) countLetter(e *Replayed, change int) {
	if e.isLettered() {
		r.letters[e.follows()] += change
	}
}

// letter counts a, b, … z, aa, ab.
func letter(n int) string {
	if n == 0 {
		return ""
	}
	return letter((n-1)/26) + string(rune('a'+(n-1)%26))
}
