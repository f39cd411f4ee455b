package wire

import (
	"fmt"
	"strings"
	"sync"

	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/event"
)

// cards are stored as their codes, "Qh Td K JK", and read back by code alone.
type cards []card.Card

func (c cards) MarshalText() ([]byte, error) { return []byte(event.Codes(c)), nil }

func (c *cards) UnmarshalText(text []byte) error {
	*c = nil
	for code := range strings.FieldsSeq(string(text)) {
		found, ok := byCode()[code]
		if !ok || len(*c) == event.MaxHeld {
			return fmt.Errorf("%.30q is not a hand of up to %d cards", text, event.MaxHeld)
		}
		*c = append(*c, found)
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
