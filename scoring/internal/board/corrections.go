package board

import (
	"errors"
	"slices"

	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
)

// This file applies the events that reach back: renames, edits, strikes and late rebuys.

// nameEveryone applies the renames, and checks the names that come of them.
func (h *History) nameEveryone() error {
	for i := range h.Live[0].Start.Players {
		h.Known = append(h.Known, event.Player(i+1))
	}
	for _, e := range h.Live {
		switch {
		case e.Kind == event.KindRename:
			e.OldName, h.Roster[e.Player-1] = h.Roster.Name(e.Player), e.Name
		case e.Kind == event.KindJoin && !slices.Contains(h.Known, e.Player):
			h.Known = append(h.Known, e.Player)
		}
	}
	names := h.Roster.Names(h.Known)
	cleaned, err := entry.CleanNames(names)
	if err == nil && !slices.Equal(cleaned, names) {
		return errors.New("A name has stray spaces, or accents apart from their letters.")
	}
	return err
}

// corrected returns the events to apply: an edit replaces its round, a strike removes its subject, and a late rebuy goes to its place.
func corrected(live []*Replayed) []*Replayed {
	late := map[int][]*Replayed{} // by the round that they follow
	for _, e := range live {
		switch {
		case e.Kind == event.KindEdit:
			e.Replaced, e.Subject.Latest = e.Subject.Latest, e.Round
		case e.Kind == event.KindStrike:
			e.Subject.Struck = true
		case e.isLate():
			late[e.follows()] = append(late[e.follows()], e)
		}
	}
	ordered := make([]*Replayed, 0, len(live))
	for _, e := range live {
		if e.Kind == event.KindRound {
			ordered = append(ordered, late[e.Number-1]...)
		}
		if e.Kind != event.KindEdit && e.Kind != event.KindStrike && !e.isLate() {
			ordered = append(ordered, e)
		}
	}
	return slices.DeleteFunc(ordered, func(e *Replayed) bool { return e.Struck })
}

func (e *Replayed) isLate() bool { return e.Kind == event.KindRebuy && e.follows() < e.Number }
