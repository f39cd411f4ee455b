package wire

import (
	"time"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/event"
)

// These are the forms of format 1. They are frozen: no field may be added, renamed or moved.

type event1 struct {
	ID   string     `json:"id"`
	Time time.Time  `json:"time"`
	Kind event.Kind `json:"kind"`

	Game      houserules.Game `json:"game,omitempty"`
	Preset    string          `json:"preset,omitempty"`
	Players   []string        `json:"players,omitempty"`
	RematchOf string          `json:"rematch_of,omitempty"`
	Sheet     string          `json:"sheet,omitempty"`

	Rules   map[string]string `json:"rules,omitempty"`
	Origins map[string]string `json:"origins,omitempty"` // of the rules that are not defaults

	Player event.Player `json:"player,omitempty"`
	Name   string       `json:"name,omitempty"`
	Points *int         `json:"points,omitempty"`
	Why    string       `json:"why,omitempty"`
	After  event.Player `json:"after,omitempty"`
	Target string       `json:"target,omitempty"`
	// And last "round", a round1.
}

type round1 struct {
	Dead   bool  `json:"dead,omitempty"`
	Final  bool  `json:"final,omitempty"`
	Upcard cards `json:"upcard,omitempty"`
	Deal   int   `json:"deal"`
	Seated int   `json:"seated"`
	// And last "hands", each a hand1.
}

type hand1 struct {
	Player event.Player `json:"player"`
	Text   string       `json:"text,omitempty"`
	Call   event.Call   `json:"call,omitempty"`
	Held   *holding1    `json:"held,omitempty"`
	Melded *holding1    `json:"melded,omitempty"`

	Melds    []cards    `json:"melds,omitempty"`
	LaidOff  cards      `json:"laid_off,omitempty"`
	Unmelded cards      `json:"unmelded,omitempty"`
	Count    int        `json:"count,omitempty"`
	Made     event.Call `json:"made,omitempty"`
	Undercut bool       `json:"undercut,omitempty"`
	Won      bool       `json:"won,omitempty"`
	WinsGame bool       `json:"wins_game,omitempty"`
	Steps    []step1    `json:"steps,omitempty"`
	Notes    []string   `json:"notes,omitempty"`
	Points   *int       `json:"points"` // a missing score is never a zero
}

type step1 struct {
	Points *int         `json:"points"`
	Reason string       `json:"reason"`
	Other  event.Player `json:"other,omitempty"`
}

type holding1 struct {
	Terms   []int    `json:"points,omitempty"`
	Groups  []group1 `json:"groups,omitempty"`
	Grouped bool     `json:"grouped,omitempty"`
}

type group1 struct {
	Cards cards `json:"cards"`
	Ones  int   `json:"ones,omitempty"`
}
