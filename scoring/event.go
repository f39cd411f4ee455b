package scoring

import (
	"time"

	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/wire"
)

// Stamp is what a caller supplies for each new event: an id that no other event has, and the time.
type Stamp struct {
	ID   string
	Time time.Time
}

// Event is one change to a session. It is stored as its JSON, which every later version will read.
type Event struct{ content *event.Event }

// Stamp returns the event's id and time.
func (e Event) Stamp() Stamp {
	if e.content == nil {
		return Stamp{}
	}
	return Stamp{e.content.ID, e.content.Time}
}

// MarshalJSON writes the event. Equal events are written alike.
func (e Event) MarshalJSON() ([]byte, error) {
	if e.content == nil {
		return []byte("null"), nil
	}
	return wire.Write(e.content)
}

// UnmarshalJSON reads an event, and checks what can be checked of it alone. [Replay] checks the rest.
func (e *Event) UnmarshalJSON(data []byte) (err error) {
	e.content, err = wire.Read(data)
	return err
}

// Kind is what sort of change an event is.
type Kind string

// The kinds, each named after the command that makes it.
const (
	KindNew     = Kind(event.KindNew)
	KindRound   = Kind(event.KindRound)
	KindPenalty = Kind(event.KindPenalty)
	KindBonus   = Kind(event.KindBonus)
	KindRebuy   = Kind(event.KindRebuy)
	KindDealer  = Kind(event.KindDealer)
	KindEnd     = Kind(event.KindEnd)
	KindPaid    = Kind(event.KindPaid)
	KindJoin    = Kind(event.KindJoin)
	KindLeave   = Kind(event.KindLeave)
	KindRename  = Kind(event.KindRename)
	KindRules   = Kind(event.KindRules)
	KindEdit    = Kind(event.KindEdit)
	KindStrike  = Kind(event.KindStrike)
	KindUndo    = Kind(event.KindUndo)
	KindRedo    = Kind(event.KindRedo)
)
