package referee

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/example/rummy/referee/card"
)

const (
	maxArranged = 25 // cards in a hand that is searched
	maxOnTable  = 20 // melds that it may be laid off on
)

// A pile is a set of the things that melds compete for, a bit for each: the hand's cards, then
// a slot for each meld that its wild cards could make alone, then the melds on the table.
type pile uint64

const (
	firstWildMeld      = maxArranged
	firstOnTable       = firstWildMeld + maxArranged/minSet
	allCards      pile = 1<<maxArranged - 1
)

func (p pile) size() int    { return bits.OnesCount64(uint64(p)) }
func (p pile) first() int   { return bits.TrailingZeros64(uint64(p)) }
func (p pile) lowest() pile { return p & -p }

// A hand is cards laid out for searching.
//
// Wild cards that can stand for anything differ only in what they cost, so they wait in a pool and
// are shared out last. But under a wild limit a wild 2♥ counts for more as itself, in 2♥ 3♥ Joker:
// such a card is dual, and is listed with the natural ones.
type hand struct {
	*Rules
	cards  []card.Card // natural and dual
	pool   []card.Card // dearest first
	copies [card.King + 1][card.Spades + 1]pile
	all    pile
	duals  pile
	twins  pile // each thing that is the same as the next one
}

func (r *Rules) layOut(cards []card.Card) *hand {
	h := &hand{Rules: r, cards: make([]card.Card, 0, len(cards))}
	for _, c := range cards {
		if c.Rank == card.Joker || r.Wild[c.Rank] && r.WildLimit == AnyWilds {
			h.pool = append(h.pool, c)
		} else {
			h.cards = append(h.cards, c)
		}
	}
	slices.SortFunc(h.pool, r.byValue)
	slices.SortFunc(h.cards, byRank)
	for i, c := range h.cards {
		bit := pile(1) << i
		h.all |= bit
		h.copies[c.Rank][c.Suit] |= bit
		if r.Wild[c.Rank] {
			h.duals |= bit
		}
		if i > 0 && c == h.cards[i-1] {
			h.twins |= bit >> 1
		}
	}
	slots := (pile(1)<<(h.wildsIn(h.all)/minSet) - 1) << firstWildMeld
	h.all |= slots
	h.twins |= slots & (slots >> 1)
	return h
}

func byRank(a, b card.Card) int { return cmp.Or(int(a.Rank)-int(b.Rank), int(a.Suit)-int(b.Suit)) }

// byValue puts the dearest card first.
func (r *Rules) byValue(a, b card.Card) int {
	return cmp.Or(r.Values[b.Rank]-r.Values[a.Rank], byRank(b, a))
}

// wildsIn returns how many wild cards there are, while these things are left.
func (h *hand) wildsIn(left pile) int { return len(h.pool) + (left & h.duals).size() }

// without takes things from a pile. The copies of a card that remain slide down to its first
// places, so that a part, which names the first copies, fits whenever enough of them are left.
func (h *hand) without(left, taken pile) pile {
	left &^= taken
	for {
		holes := ^left & (left >> 1) & h.twins
		if holes == 0 {
			return left
		}
		left ^= holes | holes<<1
	}
}

func (h *hand) cardsIn(p pile) []card.Card {
	cards := make([]card.Card, 0, p.size())
	for p &= allCards; p != 0; p &= p - 1 {
		cards = append(cards, h.cards[p.first()])
	}
	return cards
}

func (h *hand) worth(p pile) int {
	total := 0
	for p &= allCards; p != 0; p &= p - 1 {
		total += h.Values[h.cards[p.first()].Rank]
	}
	return total
}
