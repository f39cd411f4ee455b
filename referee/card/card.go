// Package card is a playing card, and the ways that people write one.
package card

import (
	"slices"
	"strings"
)

// Rank is a card's rank. Ace to King are 1 to 13.
type Rank uint8

// The ranks. A joker has a rank of its own.
const (
	Ace Rank = iota + 1
	Two
	Three
	Four
	Five
	Six
	Seven
	Eight
	Nine
	Ten
	Jack
	Queen
	King
	Joker
)

// String writes the rank as A, 2 to 10, J, Q, K or Joker.
func (r Rank) String() string {
	if r < Ace || r > Joker {
		return "?"
	}
	return [...]string{"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "Joker"}[r-Ace]
}

// Suit is a card's suit.
type Suit uint8

// The suits. A joker has NoSuit, as has a card that was written by its rank alone.
const (
	NoSuit Suit = iota
	Clubs
	Diamonds
	Hearts
	Spades
)

// String writes the suit's symbol, or nothing for NoSuit.
func (s Suit) String() string {
	if s > Spades {
		return "?"
	}
	return [...]string{"", "♣", "♦", "♥", "♠"}[s]
}

// Card is one playing card.
type Card struct {
	Rank Rank
	Suit Suit
}

// Bare reports whether the card has a suit that was not given.
func (c Card) Bare() bool { return c.Suit == NoSuit && c.Rank != Joker }

// InSuit returns a copy of the cards, in which every bare rank has the one suit.
func InSuit(cards []Card, suit Suit) []Card {
	suited := slices.Clone(cards)
	for i, c := range suited {
		if c.Bare() {
			suited[i].Suit = suit
		}
	}
	return suited
}

// String writes the card for people: Q♥, 10♦, K, Joker.
func (c Card) String() string { return c.Rank.String() + c.Suit.String() }

// Code writes the card in ASCII, for programs: Qh, Td, K, JK.
func (c Card) Code() string {
	return strings.ReplaceAll(Plain(c.String()), "Joker", "JK")
}

// Plain rewrites the cards in a text in ASCII: Q♥ as Qh, and 10♦ as Td.
func Plain(text string) string { return plain.Replace(text) }

var plain = strings.NewReplacer(
	"10♣", "Tc", "10♦", "Td", "10♥", "Th", "10♠", "Ts",
	"♣", "c", "♦", "d", "♥", "h", "♠", "s",
)

// Join writes groups of cards for people: 5♠ 6♠ 7♠ / K♥ K♣ K♦.
func Join(groups ...[]Card) string {
	var text strings.Builder
	for g, group := range groups {
		if g > 0 {
			text.WriteString(" / ")
		}
		for i, c := range group {
			if i > 0 {
				text.WriteByte(' ')
			}
			text.WriteString(c.String())
		}
	}
	return text.String()
}
