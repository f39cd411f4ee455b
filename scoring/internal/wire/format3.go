package wire

import "github.com/example/rummy/scoring/internal/event"

// Format 3 adds fields to format 2 in the same way, so these forms read all three.

type event3 struct {
	event2
	Counts  []counts3 `json:"counts,omitempty"`   // of the round's hands
	ByDrops bool      `json:"by_drops,omitempty"` // of the split
	Paid    []share2  `json:"paid,omitempty"`
}

type counts3 struct {
	Player event.Player   `json:"player"`
	Of     map[string]int `json:"of"`
}
