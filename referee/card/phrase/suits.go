package phrase

import (
	"slices"

	"github.com/example/rummy/referee/card"
)

// This file reads the suits that stand next to their cards.

// suitAfter returns the place of the suit of the ranks that end at i, or -1.
// Where suits come first, as in "heart 5 spade 6", one with nothing before it belongs to the next card.
func (r *reader) suitAfter(i int, suitsLead bool) int {
	at := i
	if r.is(i, "to-suit") {
		at = r.skip(i, "to-suit", "then-suit")
	}
	if r.at(at).kind != suit || at == i && suitsLead && r.at(at+1).kind == rank {
		return -1
	}
	return at
}

// listOfSuits reads "of hearts, clubs and spades" or "two hearts and a club". A suit is there once for each card that has it.
// The list is of a part of the set if it says so, as "two of them hearts" does.
func (r *reader) listOfSuits(i int) (suits []card.Suit, end int, isPart bool) {
	for end = i; ; {
		at, n, saysPart := end, 1, false
		for ; r.is(at, "in-suits") || n == 1 && r.mayCountSuit(at); at++ {
			n = max(n, r.number(at))
			isCounted := n > 1 || r.at(at-1).word == "one" || r.at(at-2).word == "one"
			saysPart = saysPart || isCounted && r.is(at, "of-unit", "is")
		}
		if r.at(at).kind != suit || r.leadsRanks(at) && !r.isCountOfSuit(at+1) {
			return suits, end, isPart
		}
		suits, end, isPart = append(suits, slices.Repeat([]card.Suit{r.at(at).suit}, n)...), at+1, isPart || saysPart
	}
}

// mayCountSuit tells the two of "three kings, two of them hearts" from the card in "two kings, the 2 of diamonds".
func (r *reader) mayCountSuit(i int) bool {
	return r.is(i, "few") && !r.startsCount(i) && !r.is(i-1, "article")
}

// leadsRanks reports whether a suit belongs to what follows it, as in "three kings and spade 4 5 6".
func (r *reader) leadsRanks(i int) bool {
	return r.at(i-1).word != "of" && r.at(i+1).kind == rank && r.isItem(i+1) && !r.at(i+1).isJoker()
}

// isCountOfSuit tells the two of "one heart, two clubs" from that of "heart two, heart three".
func (r *reader) isCountOfSuit(i int) bool {
	at := r.skip(i+1, "in-suits")
	return r.at(at).kind == suit && !r.leadsRanks(at)
}

// readSuitsOfSet reads any suits after a count. It stops short of another card, as in "two kings and the four of hearts".
func (r *reader) readSuitsOfSet(s *span) {
	suits, end, isPart := r.listOfSuits(s.to)
	hasNumber := slices.ContainsFunc(r.tokens[s.to:end], token.isCard)
	switch {
	case len(suits) == 1 && end == r.skip(s.to, "to-suit")+1: // "two sevens of hearts"
		s.cards, s.to = card.InSuit(s.cards, suits[0]), end
	case len(suits) == len(s.cards) && (!hasNumber || r.at(s.to).word != "and"), isPart && len(suits) < len(s.cards):
		for i, suit := range suits {
			s.cards[i].Suit = suit
		}
		s.to = end
	case suits != nil && !hasNumber:
		r.doubtOf(end-1, "does not give each of those cards a suit. Name them one by one.")
	}
}

// readMoreSuits reads the rest of "the seven of hearts, clubs and spades".
func (r *reader) readMoreSuits(s *span) {
	first := s.cards[0].Rank
	if slices.ContainsFunc(s.cards, func(c card.Card) bool { return c.Rank != first }) {
		return
	}
	for at := r.skip(s.to, "more-suits"); r.at(at).kind == suit && !r.leadsRanks(at); at = r.skip(s.to, "more-suits") {
		s.cards, s.to = append(s.cards, card.Card{Rank: first, Suit: r.at(at).suit}), at+1
	}
}
