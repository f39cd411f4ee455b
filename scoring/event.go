package scoring

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/example/rummy/houserules"
)

// Stamp is what a caller supplies for each new event: an id that no other event has, and the time.
type Stamp struct {
	ID   string
	Time time.Time
}

// Event is one change to a session. It is stored as its JSON, which every later version will read.
type Event struct{ record *record }

// Stamp returns the event's id and time.
func (e Event) Stamp() Stamp {
	if e.record == nil {
		return Stamp{}
	}
	return Stamp{e.record.ID, e.record.Time}
}

// MarshalJSON writes the event. Equal events are written alike.
func (e Event) MarshalJSON() ([]byte, error) { return json.Marshal(e.record) }

// UnmarshalJSON reads an event, and checks what can be checked of it alone. [Replay] checks the rest.
func (e *Event) UnmarshalJSON(data []byte) error {
	if len(data) > maxEventSize {
		return errors.New("An event is past the limit of 2 MiB.")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	e.record = &record{}
	if err := decoder.Decode(e.record); errors.As(err, new(*time.ParseError)) {
		return errors.New("An event's time is not written like 2026-05-01T20:30:00Z.")
	} else if err != nil {
		return err
	}
	if err := e.record.checkAlone(maxPlayers); err != nil || e.record.Round == nil {
		return err
	}
	// A hand always has its points, and a missing score is never a zero. Quotes in a string are escaped, so these are keys.
	if bytes.Count(data, []byte(`"points"`)) < e.record.Round.pointsFields() {
		return errors.New("A hand has no points.")
	}
	return nil
}

// Kind is what sort of change an event is.
type Kind string

// The kinds, each named after the command that makes it.
const (
	KindNew     Kind = "new"
	KindRound   Kind = "round"
	KindPenalty Kind = "penalty"
	KindBonus   Kind = "bonus"
	KindRebuy   Kind = "rebuy"
	KindDealer  Kind = "dealer"
	KindEnd     Kind = "end"
	KindJoin    Kind = "join"
	KindLeave   Kind = "leave"
	KindRename  Kind = "rename"
	KindRules   Kind = "rules"
	KindEdit    Kind = "edit"
	KindStrike  Kind = "strike"
	KindUndo    Kind = "undo"
	KindRedo    Kind = "redo"
)

// A record is an event's content. Its JSON is the file format, which docs/formats.md describes.
type record struct {
	ID   string    `json:"id"`
	Time time.Time `json:"time"`
	Kind Kind      `json:"kind"`

	Game      houserules.Game `json:"game,omitempty"`
	Preset    string          `json:"preset,omitempty"`
	Players   []string        `json:"players,omitempty"`
	RematchOf string          `json:"rematch_of,omitempty"` // the id of that session's first event
	Sheet     string          `json:"sheet,omitempty"`      // the fingerprint of the sheet that it came from

	Rules   map[string]string `json:"rules,omitempty"`
	Origins map[string]string `json:"origins,omitempty"` // of the rules that are not defaults

	Player player `json:"player,omitempty"` // for a new session, the first dealer
	Name   string `json:"name,omitempty"`   // of a new session, a newcomer or a renamed player
	Points *int   `json:"points,omitempty"`
	Why    string `json:"why,omitempty"`
	After  player `json:"after,omitempty"`  // on whose left a newcomer sits
	Target string `json:"target,omitempty"` // the event edited or struck, or the round that a rebuy follows
	Round  *round `json:"round,omitempty"`
}

func (r *record) setRules(settings []houserules.Setting) {
	r.Rules, r.Origins = map[string]string{}, map[string]string{}
	for _, s := range settings {
		if r.Rules[s.Key] = s.Value; s.Origin != houserules.Default {
			r.Origins[s.Key] = s.Origin
		}
	}
}

func (r *record) settings() []houserules.Setting {
	settings := make([]houserules.Setting, 0, len(r.Rules))
	for _, key := range slices.Sorted(maps.Keys(r.Rules)) {
		origin, isSet := r.Origins[key]
		if !isSet {
			origin = houserules.Default
		}
		settings = append(settings, houserules.Setting{Key: key, Value: r.Rules[key], Origin: origin})
	}
	return settings
}
