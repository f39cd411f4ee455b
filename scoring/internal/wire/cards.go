package wire

import (
	"bytes"
	"fmt"
	"strings"
	"sync"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/event"
)

// cards are stored as their codes, "Qh Td K JK", and read back by code alone.
type cards []card.Card

func (c cards) MarshalText() ([]byte, error) { return []byte(strings.Join(pie.Map(c, code), " ")), nil }

// code marks a number that has no colour, as #7, to tell it from a seven that has no suit.
func code(c card.Card) string {
	if c.Bare() && c.Suit != card.NoSuit {
		return "#" + c.Code()
	}
	return c.Code()
}

func (c *cards) UnmarshalText(text []byte) error {
	*c = make(cards, 0, min(bytes.Count(text, []byte(" "))+1, event.MaxCards))
	for stored := range bytes.FieldsSeq(text) {
		found, ok := byCode()[string(stored)]
		if !ok || len(*c) == event.MaxCards {
			return fmt.Errorf("%.30q is not a hand of up to %d cards", text, event.MaxCards)
		}
		*c = append(*c, found)
	}
	if len(*c) == 0 {
		*c = nil
	}
	return nil
}

var byCode = sync.OnceValue(func() map[string]card.Card {
	all := map[string]card.Card{}
	for _, deck := range []card.Deck{card.Standard, card.FiveSuits, card.Phases, card.Tiles} {
		for rank := card.Ace; rank <= card.Joker; rank++ {
			all[code(deck.Bare(rank))] = deck.Bare(rank)
			for _, suit := range deck.Suits() {
				if c := (card.Card{Rank: rank, Suit: suit}); deck.Copies(c) > 0 {
					all[code(c)] = c
				}
			}
		}
	}
	return all
})
