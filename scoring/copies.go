package scoring

import (
	"cmp"
	"slices"

	"github.com/example/rummy/scoring/internal/board"
	"github.com/example/rummy/scoring/internal/event"
)

// This file chooses among the copies of one game, which two score files that went on differently leave after an import.

// oneOfEach returns the sessions with one copy of each game, in their order.
func oneOfEach(sessions []*Session) (chosen []*Session) {
	copies := map[string][]*Session{}
	for _, s := range sessions {
		copies[s.About().ID] = append(copies[s.About().ID], s)
	}
	for _, s := range sessions {
		if all, isFirst := copies[s.About().ID]; isFirst {
			chosen = append(chosen, changedLast(all))
			delete(copies, s.About().ID)
		}
	}
	return chosen
}

// changedLast returns the copy that was changed last, which is the same one in every file that has them all.
// A copy that another has continued is never the last.
func changedLast(copies []*Session) *Session {
	isOvertaken := func(s *Session) bool {
		return slices.ContainsFunc(copies, func(other *Session) bool { return other.goesOnFrom(s) })
	}
	return slices.MaxFunc(copies, func(a, b *Session) int {
		return cmp.Or(one(isOvertaken(b))-one(isOvertaken(a)), byStamp(a.lastChange(), b.lastChange()), byStamp(a.last(), b.last()))
	})
}

func (s *Session) goesOnFrom(other *Session) bool {
	last := other.lastChange().ID
	return s.lastChange().ID != last && slices.ContainsFunc(s.history.Entries, func(e *board.Replayed) bool { return e.ID == last })
}

// lastChange returns the last event that is not a rename, nor an undo or redo of one.
func (s *Session) lastChange() *board.Replayed {
	for _, e := range slices.Backward(s.history.Entries) {
		if e.Kind != event.KindRename && (e.Subject == nil || e.Subject.Kind != event.KindRename) {
			return e
		}
	}
	return s.first()
}

func byStamp(a, b *board.Replayed) int {
	return cmp.Or(a.Time.Compare(b.Time), cmp.Compare(a.ID, b.ID))
}
