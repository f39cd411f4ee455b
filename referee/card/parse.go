package card

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// maxCards is the most cards that one hand may hold.
const maxCards = 60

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
	notACard    = "is not a card. Type cards like Qh 10d As, or ranks alone like K 9 4."
	strayDigits = "is not cards, and points cannot be mixed with cards. Put spaces between the cards (A 2, 10 J), or type only points."
	straySuit   = "is a suit with no rank. Type a card like Qh or Q♥."
	jokerOrNot  = "could hold a joker, or a jack and a king. Put spaces in: JK for a joker, J K for the two cards."
	tooMany     = "takes the hand past the limit of 60 cards."
	whichWay    = "could be a range upward or downward. Type each card."
)

// Parse reads up to 60 cards, however they are written: "Qh", "♥Q", "queen of hearts", "k94", "8-9-10♦", "9s-Js".
func Parse(text string, pack Pack) ([]Card, error) {
	written, err := scan(text, pack)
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
func ScanGroups(text string, pack Pack) (groups [][]Written, err error) {
	count := 0
	for part := range strings.SplitSeq(Fold(text), "/") {
		group, err := scan(part, pack)
		if err != nil {
			return nil, err
		}
		count += len(group)
		if count > maxCards {
			return nil, &Error{strings.TrimSpace(part), tooMany}
		}
		if len(group) > 0 {
			groups = append(groups, group)
		}
	}
	return groups, nil
}

func scan(text string, pack Pack) ([]Written, error) {
	var hand suiter
	var pairs []pair
	words := strings.FieldsFunc(Fold(text), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;、", r) })
	for i, word := range words {
		if strings.EqualFold(word, "of") && i+1 < len(words) && suitNamed(strings.ToLower(words[i+1])) != NoSuit {
			continue
		}
		before := len(hand.cards)
		if advice := readWord(&hand, strings.ToLower(word), pack); advice != "" {
			return nil, &Error{word, advice}
		}
		if len(hand.cards) > maxCards {
			return nil, &Error{word, tooMany}
		}
		if len(hand.cards) == before+2 && strings.Count(word, "-") == 1 {
			pairs = append(pairs, pair{word, before})
		}
	}
	if hand.waiting {
		return nil, &Error{words[len(words)-1], straySuit}
	}
	return fillRanges(hand.cards, pairs)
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
func readWord(hand *suiter, word string, pack Pack) (advice string) {
	if suit := suitNamed(word); suit != NoSuit {
		return hand.suit(suit)
	}
	var own suiter
	pieces := strings.Split(word, "-")
	for _, piece := range pieces {
		if advice := readPiece(&own, piece, pack); advice != "" {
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

// A suiter shares suits out among ranks. A suit belongs to the bare ranks before it (8 9 10 ♦),
// unless the text began with a suit, when each belongs to the ranks after it (♦ 8 9 10).
type suiter struct {
	cards     []Written
	leading   Suit // the suit in force, when suits come first
	waiting   bool // that suit has no rank yet
	crowdedJK bool // JK was read as a joker, with no space or hyphen to set it off
}

func (s *suiter) add(cards ...Written) {
	for _, c := range cards {
		if c.Bare() && s.leading != NoSuit {
			c.Suit, s.waiting = s.leading, false
		}
		s.cards = append(s.cards, c)
	}
}

func (s *suiter) suit(suit Suit) (advice string) {
	if s.waiting {
		return notACard
	}
	if s.leading != NoSuit || !slices.ContainsFunc(s.cards, func(c Written) bool { return c.Rank != Joker }) {
		s.leading, s.waiting = suit, true
		return ""
	}
	if !s.cards[len(s.cards)-1].Bare() {
		return notACard
	}
	for i := len(s.cards) - 1; i >= 0 && s.cards[i].Suit == NoSuit; i-- {
		if s.cards[i].Bare() {
			s.cards[i].Suit = suit
		}
	}
	return ""
}
