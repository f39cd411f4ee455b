package referee

import (
	"math/bits"

	"github.com/example/rummy/referee/card"
)

// A grid holds cards of the standard deck, one of each at most: 16 bits for a suit, and in those a bit for each rank.
// To shift it by one moves every card to the next rank, and by 16 to the next suit.
type grid uint64

const everySuit grid = 0x0001_0001_0001_0001

// alone returns a grid of one card, or of none for a card that is not of the standard 52.
func alone(c card.Card) grid {
	if c.Suit < card.Clubs || c.Suit > card.Spades || c.Rank < card.Ace || c.Rank > card.King {
		return 0
	}
	return 1 << (16*uint(c.Suit-card.Clubs) + uint(c.Rank))
}

// gridOf returns the suited cards, and whether that is all of them, with none doubled.
func gridOf(cards []card.Card) (held grid, distinct bool) {
	for _, c := range cards {
		held |= alone(c)
	}
	return held, held.size() == len(cards)
}

func (g grid) size() int { return bits.OnesCount64(uint64(g)) }

func (g grid) first() card.Card {
	i := uint(bits.TrailingZeros64(uint64(g)))
	return card.Card{Rank: card.Rank(i % 16), Suit: card.Clubs + card.Suit(i/16)}
}

// countInRow returns how many are held of so many cards in a row from this one, going on round the corner.
func (g grid) countInRow(from card.Card, length int) int {
	suit := uint32(uint16(g >> (16 * (from.Suit - card.Clubs))))
	twiceOver := suit | suit<<suitSize
	return bits.OnesCount32(twiceOver >> (from.Rank % 16) & (1<<(length%32) - 1))
}

func (g grid) appendTo(cards []card.Card) []card.Card {
	for ; g != 0; g &= g - 1 {
		cards = append(cards, g.first())
	}
	return cards
}

// inRuns returns the cards that lie among three or more in a row.
func (g grid) inRuns() grid {
	starts := g & (g >> 1) & (g >> 2)
	return starts | starts<<1 | starts<<2
}

// inSets returns the cards of each rank that is held in three suits or more.
func (g grid) inSets() grid {
	c, d, h, s := g, g>>16, g>>32, g>>48
	return g & ((c&d&(h|s) | h&s&(c|d)) & 0xffff * everySuit)
}

// inPairs returns the cards of each rank that is held in two suits or more.
func (g grid) inPairs() grid {
	return g & (g<<16 | g<<32 | g<<48 | g>>16 | g>>32 | g>>48)
}

// ranks returns, in every suit, each rank that is held in any.
func (g grid) ranks() grid { return (g | g>>16 | g>>32 | g>>48) & 0xffff * everySuit }
