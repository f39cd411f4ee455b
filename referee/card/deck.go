package card

import "slices"

// Deck is a kind of pack: which suits and ranks it has, and how they are written.
type Deck uint8

// The decks.
const (
	Standard  Deck = iota // ace to king in four suits
	FiveSuits             // 3 to king in five suits, the fifth being stars
	Phases                // 1 to 12 in four colours, with skips, and wild cards for jokers
	Tiles                 // 1 to 13 in four colours
)

type deck struct {
	suits           []Suit
	lowest, highest Rank
	bare            Suit // of a card that is written by its rank alone
	joker           Card
	example         string
	skips           int             // in each pack
	suitWords       map[string]Suit // beside the four suits' own
	cardWords       map[string]Card // beside the ranks' names
}

var decks = [...]deck{
	Standard: {
		suits: []Suit{Clubs, Diamonds, Hearts, Spades}, lowest: Ace, highest: King, joker: Card{Rank: Joker},
		example: "Qh 10d As, or ranks alone like K 9 4",
	},
	FiveSuits: {
		suits: []Suit{Clubs, Diamonds, Hearts, Spades, stars}, lowest: Three, highest: King, joker: Card{Rank: Joker},
		suitWords: map[string]Suit{"*": stars, "★": stars, "☆": stars, "⭐": stars, "star": stars, "stars": stars},
		example:   "Qh 10d 7*, or ranks alone like K 9 3",
	},
	Phases: {
		suits: []Suit{red, blue, green, yellow}, lowest: Ace, highest: Queen, bare: anyColour, joker: wildCard, skips: 2,
		suitWords: colourWords(yellow, "black"),
		cardWords: map[string]Card{"wild": wildCard, "w": wildCard, "skip": skipCard, "s": skipCard},
		example:   "1r 12b 3g 9y skip wild, or numbers alone like 3 11",
	},
	Tiles: {
		suits: []Suit{red, blue, orange, black}, lowest: Ace, highest: King, bare: anyColour, joker: Card{Rank: Joker},
		suitWords: colourWords(orange, "black", "k"), // some sets are printed nearer to yellow
		cardWords: map[string]Card{"wild": {Rank: Joker}, "j": {Rank: Joker}, "skip": skipCard},
		example:   "1r 13b 7o 7k joker, or numbers alone like 3 11",
	},
}

// colourWords has every colour, so that a green tile is refused as no tile of the deck, and not as a slip.
func colourWords(yellowIs Suit, forBlack ...string) map[string]Suit {
	words := map[string]Suit{
		"r": red, "red": red, "b": blue, "blue": blue, "g": green, "green": green,
		"y": yellowIs, "yellow": yellowIs, "o": orange, "orange": orange,
	}
	for _, word := range forBlack {
		words[word] = black
	}
	return words
}

func (d Deck) record() *deck { return &decks[min(int(d), len(decks)-1)] }

// Suits returns the deck's suits, or its colours. The list is shared, and must not be changed.
func (d Deck) Suits() []Suit { return d.record().suits }

// Ranks returns the lowest and the highest rank that have suits.
func (d Deck) Ranks() (lowest, highest Rank) { return d.record().lowest, d.record().highest }

// IsNumbered reports whether the cards have numbers and colours, in place of ranks and suits.
func (d Deck) IsNumbered() bool { return d.record().bare == anyColour }

// Bare returns the card that is written by its rank alone. A joker is the deck's own, and so is a skip, whose rank is [King].
func (d Deck) Bare(rank Rank) Card {
	switch deck := d.record(); {
	case rank == Joker:
		return deck.joker
	case rank == skipCard.Rank && deck.skips > 0:
		return skipCard
	default:
		return Card{rank, deck.bare}
	}
}

// Copies returns how many of a card one pack holds. Of a bare rank that is one for each suit. Jokers are no part of a pack.
func (d Deck) Copies(c Card) int {
	switch deck := d.record(); {
	case c == skipCard:
		return deck.skips
	case c.Rank < deck.lowest || c.Rank > deck.highest:
		return 0
	case c.Suit == deck.bare:
		return len(deck.suits)
	case slices.Contains(deck.suits, c.Suit):
		return 1
	}
	return 0
}

// Size returns how many cards one pack holds, without jokers.
func (d Deck) Size() int {
	deck := d.record()
	return len(deck.suits)*int(deck.highest-deck.lowest+1) + deck.skips
}

// SuitNamed returns the suit or the colour that a word in lower case names, or NoSuit.
func (d Deck) SuitNamed(word string) Suit {
	if suit, isOwn := d.record().suitWords[word]; isOwn {
		return suit
	}
	switch word {
	case "c", "♣", "♧", "club", "clubs":
		return Clubs
	case "d", "♦", "♢", "diamond", "diamonds":
		return Diamonds
	case "h", "♥", "♡", "❤", "heart", "hearts":
		return Hearts
	case "s", "♠", "♤", "spade", "spades":
		return Spades
	}
	return NoSuit
}

// Example writes a few of the deck's cards, for advice on what to type.
func (d Deck) Example() string {
	return d.record().example
}
