package referee

import (
	"cmp"
	"math/bits"
	"slices"
	"sync"

	"github.com/example/rummy/referee/card"
)

const (
	maxArranged = 25 // cards in a hand that is searched
	maxSuits    = 5
	maxOnTable  = 20 // melds that it may be laid off on
)

// A pile is a set of the things that melds compete for, a bit for each: the hand's cards, then
// a slot for each meld that its wild cards could make alone, then the melds on the table.
type pile uint64

const (
	firstWildMeld      = maxArranged
	firstOnTable       = firstWildMeld + maxArranged/2
	allCards      pile = 1<<maxArranged - 1
)

func (p pile) size() int      { return bits.OnesCount64(uint64(p)) }
func (p pile) cardCount() int { return (p & allCards).size() }
func (p pile) first() int     { return bits.TrailingZeros64(uint64(p)) }
func (p pile) lowest() pile   { return p & -p }

// A hand is cards laid out for searching.
//
// Wild cards that can stand for anything differ only in what they cost, so they are set aside and
// shared out last. But under a wild limit a wild 2♥ counts for more as itself, in 2♥ 3♥ Joker:
// such a card has two uses, and is listed with the natural ones.
type hand struct {
	*Rules
	effort *Effort

	cards     []card.Card                   // those that a pile can hold, by rank and then by suit
	wilds     []card.Card                   // those set aside, the dearest first
	copies    [card.King + 1][maxSuits]pile // by rank, and by the suit's place in the deck
	ofRank    [card.King + 1]pile
	all       pile
	twoUses   pile // the cards of a wild rank
	copyAfter pile // each thing that the next one is a copy of

	parts []part // what can be made of the cards

	// The slices above, and those of a search, start out in this space.
	space struct {
		cards, wilds      [maxArranged]card.Card
		parts, path, best []part
		effort            Effort
	}
}

// spareHands lets the search of an ordinary hand allocate nothing but its answer.
var spareHands = sync.Pool{New: func() any { return new(hand) }}

// newHand lays out cards that have their suits. Call release when done with it.
func (r *Rules) newHand(cards []card.Card) *hand {
	h := spareHands.Get().(*hand)
	h.Rules, h.effort, h.space.effort = r, cmp.Or(r.Effort, &h.space.effort), Effort{}
	h.cards, h.wilds, h.parts = h.space.cards[:0], h.space.wilds[:0], h.space.parts[:0]
	h.twoUses, h.copyAfter = 0, 0
	clear(h.copies[:])
	clear(h.ofRank[:])

	for _, c := range cards {
		if c.Rank == card.Joker || r.Wild[c.Rank] && (!r.mayBeNatural(c) || !r.limitsWilds()) {
			h.wilds = append(h.wilds, c)
		} else {
			h.cards = append(h.cards, c)
		}
	}
	slices.SortFunc(h.cards, byRank)
	for i, c := range h.cards {
		h.index(c, 1<<i)
	}
	slices.SortFunc(h.wilds, r.dearestFirst)
	slots := firstThings(h.wildsIn(allCards)/r.minSet()) << firstWildMeld
	h.all = firstThings(len(h.cards)) | slots
	h.copyAfter |= slots & (slots >> 1)
	return h
}

func firstThings(n int) pile { return 1<<(uint(n)%64) - 1 }

// index notes where one of the cards is. One that can be in no meld, such as a skip, is found by no rank or suit.
func (h *hand) index(c card.Card, at pile) {
	if !h.mayBeNatural(c) {
		return
	}
	copies := &h.copies[c.Rank][slices.Index(h.Deck.Suits(), c.Suit)]
	h.copyAfter |= *copies
	*copies |= at
	h.ofRank[c.Rank] |= at
	if h.Wild[c.Rank] {
		h.twoUses |= at
	}
}

// copiesOf returns the hand's copies of a card.
func (h *hand) copiesOf(rank card.Rank, suit card.Suit) pile {
	if i := slices.Index(h.Deck.Suits(), suit); i >= 0 {
		return h.copies[rank][i]
	}
	return 0
}

// fitting returns the first copy of each card that belongs at a position in a run of the suit.
func (h *hand) fitting(position int, suit card.Suit) pile {
	if h.Runs == RunsInAnySuits {
		return h.firstCopies(h.ofRank[rankAt(position)])
	}
	return h.copiesOf(rankAt(position), suit).lowest()
}

// countInRow returns for how many places the hand has a card, of so many from a position upward.
func (h *hand) countInRow(low, length int, suit card.Suit) (count int) {
	for position := low; position < low+length; position++ {
		if h.fitting(position, suit) != 0 {
			count++
		}
	}
	return count
}

func (h *hand) release() {
	h.space.parts = h.parts
	spareHands.Put(h)
}

func byRank(a, b card.Card) int { return cmp.Or(int(a.Rank)-int(b.Rank), int(a.Suit)-int(b.Suit)) }

func (r *Rules) dearestFirst(a, b card.Card) int {
	return cmp.Or(r.value(b)-r.value(a), byRank(b, a))
}

// wildsIn returns how many cards could be wild, while these things are left.
func (h *hand) wildsIn(left pile) int { return len(h.wilds) + (left & h.twoUses).size() }

// without takes things from a pile. A part always names the first copies of a card. So when one 7♥ of three
// is taken, the other two slide down to the first two places, and a part that wants one or two of them still fits.
func (h *hand) without(left, taken pile) pile {
	left &^= taken
	for {
		holes := ^left & (left >> 1) & h.copyAfter
		if holes == 0 {
			return left
		}
		left ^= holes | holes<<1
	}
}

// withLaterCopies adds to a pile the further copies of each thing in it. A run that wants a 7♥ names only
// the first, but the second is not deadwood yet: it may slide down and join another run.
func (h *hand) withLaterCopies(p pile) pile {
	for {
		next := (p & h.copyAfter) << 1
		if next&^p == 0 {
			return p
		}
		p |= next
	}
}

// firstCopies leaves out of a pile each thing that is a copy of the one before.
func (h *hand) firstCopies(p pile) pile { return p &^ (h.copyAfter << 1) }

func (h *hand) appendCards(cards []card.Card, p pile) []card.Card {
	for p &= allCards; p != 0; p &= p - 1 {
		cards = append(cards, h.cards[p.first()])
	}
	return cards
}

func (h *hand) worth(p pile) int {
	total := 0
	for p &= allCards; p != 0; p &= p - 1 {
		total += h.value(h.cards[p.first()])
	}
	return total
}
