package card

import (
	"strings"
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
		"ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "joker",
	} {
		if word == name {
			return Ace + Rank(i)
		}
	}
	return 0
}

func suitNamed(word string) Suit {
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

// readPiece reads lower-case text with no space or hyphen in it, such as "king", "ahkd10c" or "1010q".
func readPiece(own *suiter, piece string, pack Pack) (advice string) {
	if piece == "" {
		return notACard
	}
	if rank := rankNamed(piece); rank != 0 {
		own.add(Written{Card: Card{Rank: rank}})
		return ""
	}
	for rest := piece; rest != "" && advice == ""; {
		digits := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
		_, size := utf8.DecodeRuneInString(rest)
		switch {
		case digits != "":
			size = len(digits)
			advice = readDigits(own, digits, own.waiting || startsWithSuit(rest[size:]))
		case strings.HasPrefix(rest, "joker"):
			size = len("joker")
			own.add(Written{Card: Card{Rank: Joker}})
		case pack == WithJokers && strings.HasPrefix(rest, "jk") && !own.waiting && !startsWithSuit(rest[2:]):
			size = len("jk")
			own.add(Written{Card: Card{Rank: Joker}})
			own.crowdedJK = own.crowdedJK || piece != "jk"
		default:
			advice = readSymbol(own, rest[:size])
		}
		rest = rest[size:]
	}
	return advice
}

func startsWithSuit(text string) bool {
	_, size := utf8.DecodeRuneInString(text)
	return suitNamed(text[:size]) != NoSuit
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

// readSymbol reads one character: a suit, a rank's letter or the picture of a card.
func readSymbol(own *suiter, symbol string) (advice string) {
	if suit := suitNamed(symbol); suit != NoSuit {
		return own.suit(suit)
	}
	c := pictured([]rune(symbol)[0])
	if i := strings.Index("atjqkx*", symbol); i >= 0 {
		c.Rank = [...]Rank{Ace, Ten, Jack, Queen, King, Joker, Joker}[i]
	}
	if c.Rank == 0 {
		return notACard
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
