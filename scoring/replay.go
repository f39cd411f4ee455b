package scoring

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/example/rummy/houserules"
)

// An item is an event, and what the replay has made of it.
type item struct {
	*record
	label  string           // "2" for a round, "2a" for the first penalty, bonus or rebuy after it
	number int              // of the round that it is, or follows
	rules  houserules.Rules // in force once it was entered
	target *item            // what it edits, strikes, undoes or redoes, or the round that a late rebuy follows
	was    string           // the name that a rename replaced

	latest   *round // a round, as last corrected
	replaced *round // what an edit corrected
	undone   bool
	struck   bool

	aside    *Refusal // why it does not apply
	unseated []player // whose hands in this round do not apply
	present  []player // who was in when this round was played
	total    int      // where a rebuy or a join put the player
}

// Replay makes a session of its events. It refuses events that no session could have made.
func Replay(events []Event) (*Session, error) {
	s := &Session{events: slices.Clip(events)}
	h := history{Session: s, byID: make(map[string]*item, len(events)), letters: map[int]int{}}
	if len(events) == 0 {
		return nil, errors.New("A session needs its first event.")
	}
	for i, e := range events {
		if err := h.add(e.record); err != nil {
			return nil, &eventError{i + 1, err}
		}
	}
	if err := s.nameEveryone(); err != nil {
		return nil, err
	}
	s.table = fold(s.roster, s.Rules(), corrected(s.live))
	return s, nil
}

type eventError struct {
	place int
	err   error
}

func (e *eventError) Error() string { return fmt.Sprintf("Event %d: %v", e.place, e.err) }

// history is the first pass: it labels the events, and lets undo and redo leave the live ones.
type history struct {
	*Session
	byID     map[string]*item
	letters  map[int]int // how many lettered events follow each round
	redoable []*item     // what undo has taken back since the last change
}

func (h *history) add(r *record) error {
	if r == nil || (r.Kind == KindNew) != (h.items == nil) {
		return errors.New("A session has one event of the kind new, its first, and no empty ones.")
	}
	if err := r.checkShape(len(h.roster)); err != nil {
		return err
	}
	if h.byID[r.ID] != nil {
		return fmt.Errorf("The id %q is used twice.", r.ID)
	}
	it := &item{record: r, latest: r.Round, target: h.byID[r.Target]}
	h.items, h.byID[r.ID] = append(h.items, it), it
	switch r.Kind {
	case KindUndo:
		return h.undo(it)
	case KindRedo:
		return h.redo(it)
	}
	if err := h.place(it); err != nil {
		return err
	}
	h.live, h.redoable = append(h.live, it), nil
	return nil
}

func (h *history) undo(it *item) error {
	if len(h.live) == 1 {
		return refuse("There is nothing to undo.").advise("To remove the whole session, use delete.")
	}
	it.target = pop(&h.live)
	it.target.undone, h.redoable = true, append(h.redoable, it.target)
	h.countLetter(it.target, -1)
	return nil
}

func (h *history) redo(it *item) error {
	if len(h.redoable) == 0 {
		return refuse("There is nothing to redo.").advise("It restores what undo took back, until the next change.")
	}
	it.target = pop(&h.redoable)
	it.target.undone, h.live = false, append(h.live, it.target)
	h.countLetter(it.target, +1)
	return nil
}

func pop(stack *[]*item) *item {
	top := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return top
}

// place gives a new event its label and its rules, from the live events before it.
func (h *history) place(it *item) (err error) {
	if it.Kind == KindNew {
		h.roster = slices.Clone(it.Players)
		it.rules, err = houserules.New(it.Game, it.settings()...)
		return err
	}
	if it.Target != "" && !it.mayTarget(it.target) {
		return fmt.Errorf("The %s event is about %.50q, which is no earlier event that it could change.", it.Kind, it.Target)
	}
	before := h.live[len(h.live)-1]
	it.number, it.rules = before.number, before.rules
	switch it.Kind {
	case KindRound:
		if it.number++; it.number > maxRounds {
			return errors.New("That is past the limit of 10,000 rounds a session. Start another with rematch.")
		}
		it.label = strconv.Itoa(it.number)
	case KindRules:
		it.rules, err = it.rules.With(it.settings()...)
	case KindJoin:
		if it.Name != "" {
			h.roster = append(h.roster, it.Name)
		}
	case KindPenalty, KindBonus, KindRebuy:
		it.label = strconv.Itoa(it.follows()) + letter(h.countLetter(it, +1))
	}
	return err
}

func (it *item) mayTarget(target *item) bool {
	if target == nil || target.undone {
		return false
	}
	return it.Kind == KindStrike && target.label != "" || (it.Kind == KindEdit || it.Kind == KindRebuy) && target.Kind == KindRound
}

// follows returns the number of the round that a penalty, bonus or rebuy comes after.
func (it *item) follows() int {
	if it.target != nil {
		return it.target.number
	}
	return it.number
}

func (h *history) countLetter(it *item, change int) int {
	if it.Kind != KindPenalty && it.Kind != KindBonus && it.Kind != KindRebuy {
		return 0
	}
	h.letters[it.follows()] += change
	return h.letters[it.follows()]
}

// letter counts a, b, … z, aa, ab.
func letter(n int) string {
	if n == 0 {
		return ""
	}
	return letter((n-1)/26) + string(rune('a'+(n-1)%26))
}

// nameEveryone applies the renames, and checks the names that come of them.
func (s *Session) nameEveryone() error {
	for i := range s.live[0].Players {
		s.known = append(s.known, player(i+1))
	}
	for _, it := range s.live {
		switch {
		case it.Kind == KindRename:
			it.was, s.roster[it.Player-1] = s.roster.name(it.Player), it.Name
		case it.Kind == KindJoin && !slices.Contains(s.known, it.Player):
			s.known = append(s.known, it.Player)
		}
	}
	names := s.roster.names(s.known)
	cleaned, err := cleanNames(names)
	if err == nil && !slices.Equal(cleaned, names) {
		return errors.New("A name has stray spaces, or accents apart from their letters.")
	}
	return err
}

// corrected is the second pass: edits and strikes replace their targets, and a late rebuy goes to its place.
func corrected(live []*item) []*item {
	late := map[int][]*item{} // by the round that they follow
	for _, it := range live {
		switch {
		case it.Kind == KindEdit:
			it.replaced, it.target.latest = it.target.latest, it.Round
		case it.Kind == KindStrike:
			it.target.struck = true
		case it.isLate():
			late[it.follows()] = append(late[it.follows()], it)
		}
	}
	ordered := make([]*item, 0, len(live))
	for _, it := range live {
		if it.Kind == KindRound {
			ordered = append(ordered, late[it.number-1]...)
		}
		if it.Kind != KindEdit && it.Kind != KindStrike && !it.isLate() {
			ordered = append(ordered, it)
		}
	}
	return slices.DeleteFunc(ordered, func(it *item) bool { return it.struck })
}

func (it *item) isLate() bool { return it.Kind == KindRebuy && it.follows() < it.number }
