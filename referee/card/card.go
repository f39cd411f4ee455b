// Package card is a playing card, and the ways that people write one.
package card

import (
	"slices"
	"strconv"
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

// The suits of the other decks, which [Deck.Suits] gives out. Each card says how it is written, whatever deck it is from.
const (
	stars Suit = Spades + 1 + iota
	red
	blue
	green
	yellow
	orange
	black
	anyColour // of a number that was written with no colour
	action    // of a skip or a wild card, which has none
)

var symbols = [...]string{"", "♣", "♦", "♥", "♠", "★", "r", "b", "g", "y", "o", "k", "", ""}

// A skip has the rank that its deck's numbers leave free.
var skipCard, wildCard = Card{King, action}, Card{Joker, action}

// String writes the suit's symbol, a colour's letter, or nothing for NoSuit.
func (s Suit) String() string {
	if int(s) >= len(symbols) {
		return "?"
	}
	return symbols[s]
}

// Card is one playing card.
type Card struct {
	Rank Rank
	Suit Suit
}

// Bare reports whether the card has a suit that was not given.
func (c Card) Bare() bool { return (c.Suit == NoSuit || c.Suit == anyColour) && c.Rank != Joker }

func (c Card) hasSuit() bool { return c.Suit != NoSuit && c.Suit < anyColour }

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

// String writes the card for people: Q♥, 10♦, K, Joker, 12r, Skip.
func (c Card) String() string {
	switch {
	case c == skipCard:
		return "Skip"
	case c == wildCard:
		return "Wild"
	case c.Suit >= red && c.Suit <= anyColour:
		return strconv.Itoa(int(c.Rank)) + c.Suit.String()
	}
	return c.Rank.String() + c.Suit.String()
}

// Code writes the card in ASCII, for programs: Qh, Td, K, JK, 7*, 12r, Skip.
func (c Card) Code() string {
	return strings.ReplaceAll(Plain(c.String()), "Joker", "JK")
}

// Plain rewrites the cards in a text in ASCII: Q♥ as Qh, and 10♦ as Td.
func Plain(text string) string { return plain.Replace(text) }

var plain = strings.NewReplacer(
	"10♣", "Tc", "10♦", "Td", "10♥", "Th", "10♠", "Ts", "10★", "T*",
	"♣", "c", "♦", "d", "♥", "h", "♠", "s", "★", "*",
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
