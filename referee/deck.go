package referee

import "github.com/example/rummy/referee/card"

// This file is what the table's deck holds, and what each card is worth.

// Pack says how to read cards that come from this table's pack.
func (r *Rules) Pack() card.Pack { return r.Jokers > 0 }

// Notation says how the cards of this table's deck are written.
func (r *Rules) Notation() card.Notation { return card.Notation{Deck: r.Deck, Pack: r.Pack()} }

// Supply returns how many of a card are in play, or of a rank if the card is bare.
func (r *Rules) Supply(c card.Card) int {
	if c == r.Deck.Bare(card.Joker) {
		return r.Jokers
	}
	return r.Packs * r.Deck.Copies(c)
}

// Count adds up the cards' values. A bare rank counts as a black card: see [Rules.CheckColours].
func (r *Rules) Count(cards []card.Card) int {
	total := 0
	for _, c := range cards {
		total += r.value(c)
	}
	return total
}

func (r *Rules) value(c card.Card) int {
	if extra := r.RedExtra[c.Rank]; extra != 0 && isRed(c) {
		return r.Values[c.Rank] + extra
	}
	return r.Values[c.Rank]
}

func isRed(c card.Card) bool { return c.Suit == card.Hearts || c.Suit == card.Diamonds }

// CheckColours asks for the suit of a bare rank whose value depends on its colour. The error is a [*Fault].
func (r *Rules) CheckColours(cards []card.Card) error {
	for _, c := range cards {
		if red := (card.Card{Rank: c.Rank, Suit: card.Hearts}); c.Bare() && r.value(red) != r.value(c) {
			return fault(NeedsSuits, "A red %s counts %d, and a black one %d. Type its suit, as in %[1]sh or %[1]ss.", c, r.value(red), r.value(c))
		}
	}
	return nil
}

// everyCard yields one pack's cards that have suits, by rank.
func (r *Rules) everyCard(yield func(card.Card) bool) {
	lowest, highest := r.Deck.Ranks()
	suits := r.Deck.Suits()
	for rank := lowest; rank <= highest; rank++ {
		for _, suit := range suits {
			if !yield(card.Card{Rank: rank, Suit: suit}) {
				return
			}
		}
	}
}

// exampleSuit is the suit that advice is given in.
func (r *Rules) exampleSuit() card.Suit {
	if r.Deck.IsNumbered() {
		return r.Deck.Suits()[0]
	}
	return card.Hearts
}
