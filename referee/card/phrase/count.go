package phrase

import (
	"slices"
	"strconv"
	"strings"

	"github.com/example/rummy/referee/card"
)

// This file reads several cards of one rank:
//
//	three kings · a pair of nines · kings, three of them · the king twice; any of these with suits after it
//	kings of hearts, clubs and spades

// number returns the value of a word such as 3, three or trio, or 0.
func (r *reader) number(i int) int {
	if n, err := strconv.Atoi(strings.TrimSuffix(r.at(i).word, "x")); err == nil {
		return max(n, 0)
	}
	if n := slices.IndexFunc([]string{"two", "three", "four"}, func(list string) bool { return r.is(i, list) }); n >= 0 {
		return n + 2
	}
	return r.at(i).count
}

// countedRank returns the place of the plural that a count is of, as in "a pair of black nines", or -1.
func (r *reader) countedRank(i int) int {
	if r.number(i) == 0 || r.is(i-1, "tens") {
		return -1
	}
	at := r.skip(i+1, "to-plural", "colour", "rank-rule")
	if r.at(at).kind == suit && !r.is(i+1, "to-suit") && !r.at(i-1).isCard() { // "two heart kings"
		at++
	}
	if r.at(at).kind != plural {
		return -1
	}
	return at
}

func (r *reader) startsCount(i int) bool { return r.countedRank(i) >= 0 }

func copies(c card.Card, n int) []card.Card { return slices.Repeat([]card.Card{c}, min(n, maxWords)) }

func (r *reader) readCount(i int) span {
	at := r.countedRank(i)
	c := r.at(at).cards[0]
	if before := r.at(at - 1); before.kind == suit && c.Bare() {
		c.Suit = before.suit
	}
	s := span{from: i, to: at + 1, cards: copies(c, r.number(i)), suits: Counted}
	for between := i + 1; between < at; between++ {
		switch {
		case r.is(between, "same"):
			s.suits = Same
		case r.is(between, "colour") && c.Bare() && len(s.cards) > 2: // a colour has only two suits, so they cannot all differ
			s.suits = 0
		}
	}
	if c.Bare() {
		r.readSuitsOfSet(&s)
	}
	return s
}

// readPlural reads a plural whose count comes after it, or follows from its suits.
func (r *reader) readPlural(i int) span {
	c := r.at(i).cards[0]
	if n := r.skip(i+1, "before-count"); r.number(n) > 0 && r.at(n).kind == ordinary {
		s := span{from: i, to: r.skip(n+1, "after-count"), cards: copies(c, r.number(n)), suits: Counted}
		r.readSuitsOfSet(&s)
		return s
	}
	suits, end, _ := r.listOfSuits(i + 1)
	if len(suits) < 2 || !c.Bare() {
		r.doubtOf(i, "does not say how many. Type the number too, as in three kings.")
		return span{to: i + 1}
	}
	s := span{from: i, to: end}
	for _, suit := range suits {
		s.cards = append(s.cards, card.Card{Rank: c.Rank, Suit: suit})
	}
	return s
}

// readRepeat reads the rest of "the ten of spades twice", and of "seven x 3".
func (r *reader) readRepeat(s *span) {
	at := r.skip(s.to, "before-repeat")
	word, end := r.at(at).word, at+1
	times, _ := strconv.Atoi(lists()["times"][word])
	switch {
	case word == "x":
		times, end = r.number(at+1), at+2
	case strings.HasPrefix(word, "x"):
		times, _ = strconv.Atoi(word[1:])
	case r.at(at+1).word == "times":
		times, end = r.number(at), at+2
	}
	switch {
	case times < 2:
	case len(s.cards) == 1:
		s.cards, s.to, s.suits = copies(s.cards[0], times), end, Counted
	default:
		r.doubtOf(at, "repeats a card, but which? Name it each time.")
	}
}
