package card

import (
	"cmp"
	"slices"
)

// A pair is a word of two cards with a hyphen between them. It is a range if they turn out to be of one suit,
// which a later word may settle: K-9 is two cards, and 9-J ♠ is three.
type pair struct {
	word  string
	first int // its place in the hand
}

// lendFirstSuit gives the suit of the first card to the bare ranks that hyphens join to it,
// if they are the other end of a range, as in 9s-J, or go on in a row, as in 9s-10-J.
func lendFirstSuit(joined []Written) {
	for i := 1; i < len(joined); i++ {
		rank, before := joined[i].Rank, joined[i-1].Rank
		inRow := rank == before%King+1 || before == rank%King+1
		if !joined[i].Bare() || rank == before || len(joined) > 2 && !inRow {
			return
		}
	}
	for i := range joined {
		if joined[0].hasSuit() {
			joined[i].Suit = joined[0].Suit
		}
	}
}

// fillRanges puts in the cards between the ends of each pair that is a range.
func (n Notation) fillRanges(hand []Written, pairs []pair) ([]Written, error) {
	added := 0
	for _, p := range pairs {
		at := p.first + added
		first, last := hand[at], hand[at+1]
		if !first.hasSuit() || first.Suit != last.Suit || first.Rank == last.Rank {
			continue
		}
		inner, ok := n.between(first.Card, last.Card)
		switch {
		case !ok:
			return nil, n.refuse(p.word, whichWay)
		case len(hand)+len(inner) > n.most():
			return nil, n.refuse(p.word, tooMany)
		}
		hand = slices.Insert(hand, at+1, inner...)
		added += len(inner)
	}
	return hand, nil
}

// between returns the cards inside a range. Q-A runs up to the ace, and J-9 down. K-2 could go either way.
func (n Notation) between(first, last Card) (inner []Written, ok bool) {
	from, to, step := int(first.Rank), int(last.Rank), 1
	switch {
	case n.Deck.IsNumbered(): // numbers do not go round
		step = cmp.Compare(to, from)
	case last.Rank == Ace && first.Rank > Two && first.Rank <= Five:
		return nil, false
	case last.Rank == Ace:
		to = int(King) + 1
	case from-to > 6:
		return nil, false
	case from > to:
		step = -1
	}
	for rank := from + step; rank != to; rank += step {
		inner = append(inner, Written{Card: Card{Rank(rank), first.Suit}})
	}
	return inner, true
}
