package wire

import (
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/event"
)

// Format 2 adds fields to format 1, each left out where it is empty. So these forms read both formats,
// and an event of format 1 is written again as the same bytes, by which an import knows it.

type event2 struct {
	event1
	Round *round2 `json:"round,omitempty"`
	Date  string  `json:"date,omitempty"`
	Split *split2 `json:"split,omitempty"`
}

type round2 struct {
	round1
	Hands []*hand2 `json:"hands"`
	Cut   cards    `json:"cut,omitempty"`
	Date  string   `json:"date,omitempty"`
}

type hand2 struct {
	hand1
	Bonus int `json:"bonus,omitempty"`
}

type split2 struct {
	Shares []share2 `json:"shares,omitempty"`
}

type share2 struct {
	Player event.Player     `json:"player"`
	Cents  houserules.Money `json:"cents"`
}
