package card

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

func rankNamed(word string) Rank {
	switch word {
	case "deuce":
		return Two
	case "knave":
		return Jack
	}
	for i, name := range [...]string{
		"ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king",
	} {
		if word == name {
			return Ace + Rank(i)
		}
	}
	return 0
}

// cardNamed reads a word that is one whole card, with no suit: "king", or among numbers "twelve".
func (n Notation) cardNamed(word string) (c Card, isNamed bool) {
	numbers := []string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"}
	if i := slices.Index(numbers, word); i >= 0 && n.Deck.IsNumbered() {
		return Card{Ace + Rank(i), anyColour}, true
	}
	c.Rank = rankNamed(word)
	return c, c.Rank != 0
}

// readPiece reads lower-case text with no space or hyphen in it, such as "king", "ahkd10c" or "1010q".
func (n Notation) readPiece(own *suiter, piece string) (advice string) {
	if piece == "" {
		return notACard
	}
	if c, isNamed := n.cardNamed(piece); isNamed {
		own.add(Written{Card: c})
		return ""
	}
	for rest := piece; rest != "" && advice == ""; {
		digits := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
		_, size := utf8.DecodeRuneInString(rest)
		letters := rest[:len(rest)-len(strings.TrimLeftFunc(rest, unicode.IsLetter))]
		switch suit, isSuit := n.Deck.record().suitWords[letters]; {
		case isSuit: // 7star, red7
			size = len(letters)
			advice = own.suit(suit)
		case digits != "" && n.Deck.IsNumbered():
			size = len(digits)
			advice = readNumber(own, digits)
		case digits != "":
			size = len(digits)
			advice = readDigits(own, digits, own.waiting || n.startsWithSuit(rest[size:]))
		case strings.HasPrefix(rest, "joker"):
			size = len("joker")
			own.add(Written{Card: n.Deck.Bare(Joker)})
		case n.Pack == WithJokers && strings.HasPrefix(rest, "jk") && !own.waiting && !n.startsWithSuit(rest[2:]):
			size = len("jk")
			own.add(Written{Card: n.Deck.Bare(Joker)})
			own.crowdedJK = own.crowdedJK || piece != "jk"
		case n.Deck.IsNumbered() && isStrayLetter(rest[:size], rest == piece):
			advice = notACard
		default:
			advice = n.readSymbol(own, rest[:size])
		}
		rest = rest[size:]
	}
	return advice
}

// isStrayLetter reports whether a rank's letter is only part of a word, in a numbered deck: the t of "to", the k of "ok", the x of 7x2.
func isStrayLetter(letter string, beginsWord bool) bool {
	return letter == "t" || !beginsWord && strings.ContainsAny(letter, "ajqkx")
}

func (n Notation) startsWithSuit(text string) bool {
	_, size := utf8.DecodeRuneInString(text)
	return n.Deck.SuitNamed(text[:size]) != NoSuit
}

// readDigits reads 1 alone as an ace, and 0 with a suit as a ten. Among other digits they are cards only as 10.
func readDigits(own *suiter, digits string, suited bool) (advice string) {
	switch {
	case digits == "1":
		own.add(Written{Card{Rank: Ace}, true})
		return ""
	case digits == "0" && suited:
		digits = "10"
	}
	for _, digit := range strings.ReplaceAll(digits, "10", "t") {
		switch {
		case digit == 't':
			own.add(Written{Card: Card{Rank: Ten}})
		case digit >= '2':
			own.add(Written{Card: Card{Rank: Rank(digit - '0')}})
		case suited:
			return notACard
		default:
			return strayDigits
		}
	}
	return ""
}

// readNumber reads the digits as one card of a numbered deck.
func readNumber(own *suiter, digits string) (advice string) {
	number, err := strconv.Atoi(digits)
	if err != nil || number < int(Ace) || number > int(King) {
		return notACard
	}
	own.add(Written{Card: Card{Rank(number), anyColour}})
	return ""
}

// readSymbol reads one character: a suit, a rank's letter or the picture of a card.
func (n Notation) readSymbol(own *suiter, symbol string) (advice string) {
	if suit := n.Deck.SuitNamed(symbol); suit != NoSuit {
		return own.suit(suit)
	}
	c := pictured([]rune(symbol)[0])
	if i := strings.Index("atjqkx*", symbol); i >= 0 {
		c.Rank = [...]Rank{Ace, Ten, Jack, Queen, King, Joker, Joker}[i]
	}
	switch c.Rank {
	case 0:
		return notACard
	case Joker:
		c = n.Deck.Bare(Joker)
	}
	own.add(Written{Card: c})
	return ""
}

// pictured reads Unicode's playing cards. They come in rows of 16, with a knight between the jack and the queen.
func pictured(r rune) Card {
	if r < '🂡' || r > '🃟' {
		return Card{}
	}
	suit := [...]Suit{Spades, Hearts, Diamonds, Clubs}[(r-'🂠')/16]
	switch place := Rank(r % 16); {
	case place >= Ace && place <= Jack:
		return Card{place, suit}
	case place == 13 || place == 14:
		return Card{place - 1, suit}
	case place == 15 && suit != Spades:
		return Card{Rank: Joker}
	}
	return Card{}
}
