package card

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Notation is how one table's cards are written.
type Notation struct {
	Deck Deck
	Pack Pack
	Most int // cards in a hand; 0 for the usual 60
}

func (n Notation) most() int { return cmp.Or(n.Most, 60) }

// Pack says whether the pack has jokers, which decides what JK means.
type Pack bool

// With jokers JK is a joker. Without, it is a jack and a king.
const (
	WithJokers Pack = true
	NoJokers   Pack = false
)

// Written is a card, with what its spelling adds.
type Written struct {
	Card
	AsOne bool // an ace written as 1, which some games count low
}

// Error is a word that could not be read as cards.
type Error struct {
	Word   string
	advice string
}

// Error names the word, and says what to type instead.
func (e *Error) Error() string {
	word := []rune(e.Word)
	if len(word) > 24 {
		word = append(word[:24], '…')
	}
	return fmt.Sprintf("%q %s", string(word), e.advice)
}

const (
	notACard    = "is not a card. Type cards like {cards}."
	strayDigits = "is not cards, and points cannot be mixed with cards. Put spaces between the cards (A 2, 10 J), or type only points."
	straySuit   = "is a suit with no rank. Type cards like {cards}."
	loneStar    = "is the suit of stars here, and never a joker. Put it straight after its rank, as in 7*, or type joker."
	jokerOrNot  = "could hold a joker, or a jack and a king. Put spaces in: JK for a joker, J K for the two cards."
	tooMany     = "takes the hand past the limit of {most} cards."
	whichWay    = "could be a range upward or downward. Type each card."
)

func (n Notation) refuse(word, advice string) error {
	return &Error{word, strings.NewReplacer("{cards}", n.Deck.Example(), "{most}", strconv.Itoa(n.most())).Replace(advice)}
}

// Parse reads up to 60 cards, however they are written: "Qh", "♥Q", "queen of hearts", "k94", "8-9-10♦", "9s-Js".
func Parse(text string, pack Pack) ([]Card, error) { return Notation{Pack: pack}.Parse(text) }

// Parse is [Parse] for any deck: "7 of stars", "red 7", "4-9b", "skip". It reads a card that the deck lacks too.
func (n Notation) Parse(text string) ([]Card, error) {
	written, err := n.scan(text)
	if err != nil {
		return nil, err
	}
	return Cards(written), nil
}

// Cards returns the cards without their spelling.
func Cards(written []Written) []Card {
	cards := make([]Card, len(written))
	for i, w := range written {
		cards[i] = w.Card
	}
	return cards
}

// MustParse is Parse, with jokers, for cards that a program spells out. It panics on a mistake.
func MustParse(text string) []Card {
	cards, err := Parse(text, WithJokers)
	if err != nil {
		panic(err)
	}
	return cards
}

// ScanGroups is Parse for groups of cards with / between them, and keeps how each ace was written.
// It leaves out empty groups.
func ScanGroups(text string, pack Pack) ([][]Written, error) {
	return Notation{Pack: pack}.ScanGroups(text)
}

// ScanGroups is [ScanGroups] for any deck.
func (n Notation) ScanGroups(text string) (groups [][]Written, err error) {
	count := 0
	for part := range strings.SplitSeq(Fold(text), "/") {
		group, err := n.scan(part)
		if err != nil {
			return nil, err
		}
		count += len(group)
		if count > n.most() {
			return nil, n.refuse(strings.TrimSpace(part), tooMany)
		}
		if len(group) > 0 {
			groups = append(groups, group)
		}
	}
	return groups, nil
}

func (n Notation) scan(text string) ([]Written, error) {
	var hand suiter
	var pairs []pair
	words := strings.FieldsFunc(Fold(text), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;、", r) })
	for i, word := range words {
		if i+1 < len(words) && n.leadsUpTo(strings.ToLower(word), strings.ToLower(words[i+1])) {
			continue
		}
		before := len(hand.cards)
		if advice := n.readWord(&hand, strings.ToLower(word)); advice != "" {
			return nil, n.refuse(word, advice)
		}
		if len(hand.cards) > n.most() {
			return nil, n.refuse(word, tooMany)
		}
		if len(hand.cards) == before+2 && strings.Count(word, "-") == 1 {
			pairs = append(pairs, pair{word, before})
		}
	}
	if hand.waiting {
		return nil, n.refuse(words[len(words)-1], straySuit)
	}
	return n.fillRanges(hand.cards, pairs)
}

// leadsUpTo is true of the "of" in "of hearts", and in a deck with no ace, of the "a" in "a king".
func (n Notation) leadsUpTo(word, next string) bool {
	isSpelt := len(next) > 2 && strings.Trim(next, "abcdefghijklmnopqrstuvwxyz") == ""
	return word == "of" && n.Deck.SuitNamed(next) != NoSuit || word == "a" && isSpelt && n.Deck.Copies(Card{Rank: Ace}) == 0
}

// Fold turns full-width letters and digits, and every kind of dash, into the plain ones.
func Fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return text // as nearly all is, and width would copy it
	}
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Dash, r):
			return '-'
		case unicode.Is(unicode.Variation_Selector, r):
			return -1
		}
		return r
	}, width.Fold.String(text))
}

// readWord adds one word to the hand, or says what is wrong with it.
func (n Notation) readWord(hand *suiter, word string) (advice string) {
	if c, isNamed := n.Deck.record().cardWords[word]; isNamed {
		hand.add(Written{Card: c})
		return ""
	}
	if word == "*" && n.Deck.SuitNamed(word) != NoSuit {
		return loneStar
	}
	if suit := n.Deck.SuitNamed(word); suit != NoSuit {
		return hand.suit(suit)
	}
	var own suiter
	pieces := strings.Split(word, "-")
	for _, piece := range pieces {
		if advice := n.readPiece(&own, piece); advice != "" {
			return advice
		}
	}
	switch {
	case own.waiting:
		return straySuit
	case own.crowdedJK && slices.ContainsFunc(own.cards, Written.Bare):
		return jokerOrNot
	case len(pieces) == len(own.cards):
		lendFirstSuit(own.cards)
	}
	hand.add(own.cards...)
	return ""
}
