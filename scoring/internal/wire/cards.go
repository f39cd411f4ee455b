package wire

import (
	"bytes"
	"fmt"
	"sync"

	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/event"
)

// cards are stored as their codes, "Qh Td K JK", and read back by code alone.
type cards []card.Card

func (c cards) MarshalText() ([]byte, error) { return []byte(event.Codes(c)), nil }

func (c *cards) UnmarshalText(text []byte) error {
	*c = make(cards, 0, min(bytes.Count(text, []byte(" "))+1, event.MaxHeld))
	for code := range bytes.FieldsSeq(text) {
		found, ok := byCode()[string(code)]
		if !ok || len(*c) == event.MaxHeld {
			return fmt.Errorf("%.30q is not a hand of up to %d cards", text, event.MaxHeld)
		}
		*c = append(*c, found)
	}
	if len(*c) == 0 {
		*c = nil
	}
	return nil
}

var byCode = sync.OnceValue(func() map[string]card.Card {
	all := map[string]card.Card{"JK": {Rank: card.Joker}}
	for rank := card.Ace; rank <= card.King; rank++ {
		for suit := card.NoSuit; suit <= card.Spades; suit++ {
			c := card.Card{Rank: rank, Suit: suit}
			all[c.Code()] = c
		}
	}
	return all
})
