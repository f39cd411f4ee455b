package phrase

import (
	"slices"

	"github.com/example/rummy/referee/card"
)

// This file gives the cards their suits.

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
// It is a part of the set if it says so, as "two of them hearts" does.
func (r *reader) listOfSuits(i int) (suits []card.Suit, end int, isPart bool) {
	for end = i; ; {
		at, n, saysPart := end, 1, false
		for ; r.is(at, "in-suits") || r.number(at) > 1 && r.number(at) < 5 && n == 1 && !r.startsCount(at); at++ {
			n = max(n, r.number(at))
			saysPart = saysPart || (n > 1 || r.at(at-1).word == "one" || r.at(at-2).word == "one") && r.is(at, "of-unit", "is")
		}
		leadsRanks := r.at(at+1).kind == rank && !r.startsCount(at+1) && r.at(r.skip(at+2, "in-suits")).kind != suit && r.at(at-1).word != "of"
		if r.at(at).kind != suit || leadsRanks && !r.at(at+1).isJoker() || r.at(at+1).kind == rank && r.at(at+2).kind == suit && r.at(at+3).kind == rank && suits == nil && !r.is(end, "to-suit") {
			return suits, end, isPart
		}
		suits, end, isPart = append(suits, slices.Repeat([]card.Suit{r.at(at).suit}, n)...), at+1, isPart || saysPart
	}
}

// readSuitsOfSet reads any suits after a count. It stops short of another card, as in "two kings and the four of hearts".
func (r *reader) readSuitsOfSet(s *span) {
	start := r.skip(s.to, "to-suit")
	if first := r.at(s.to); r.is(s.to, "to-suit") && r.at(start).kind == suit && r.at(r.skip(start+1, "in-suits")).kind != suit && first.word != "" {
		s.cards, s.to = card.InSuit(s.cards, r.at(start).suit), start+1
		return
	}
	suits, end, isPart := r.listOfSuits(s.to)
	hasNumber := slices.ContainsFunc(r.tokens[s.to:end], token.isCard)
	switch {
	case len(suits) == len(s.cards) && (!hasNumber || r.at(s.to).word != "and"), isPart && len(suits) < len(s.cards):
		for i, suit := range suits {
			s.cards[i].Suit = suit
		}
		s.to = end
	case len(suits) == 1 && end == s.to+1:
		s.cards, s.to = card.InSuit(s.cards, suits[0]), end
	case suits != nil && !hasNumber:
		r.doubtOf(end-1, "does not give each of those cards a suit. Type them one by one, like Kh Ks Kd.")
	}
}

// readMoreSuits reads the rest of "the seven of hearts, clubs and spades".
func (r *reader) readMoreSuits(s *span) {
	for first := s.cards[0].Rank; !slices.ContainsFunc(s.cards, func(c card.Card) bool { return c.Rank != first }); {
		at := r.skip(s.to, "more-suits")
		if r.at(at).kind != suit || r.at(at+1).kind == rank && r.at(at-1).word != "of" && !r.at(at+1).isJoker() {
			return
		}
		s.cards, s.to = append(s.cards, card.Card{Rank: first, Suit: r.at(at).suit}), at+1
	}
}

// shareLooseSuits finds the cards that are meant by a suit outside any phrase: "is 7 8 9 a run if they are all clubs".
func (r *reader) shareLooseSuits() {
	from := 0
	for next := 0; next <= len(r.found); next++ {
		to := len(r.tokens)
		if next < len(r.found) {
			to = r.found[next].from
		}
		for i := from; i < to; i++ {
			isDenied := slices.ContainsFunc(r.tokens[max(from, i-5):i], func(t token) bool { return listed(t.word, "not") })
			isOfSome := slices.ContainsFunc(r.tokens[max(from, i-6):i], func(t token) bool { return listed(t.word, "some") })
			if said := r.saidOfSuits(i); said != 0 {
				r.markSuits(i, next, said, isDenied, isOfSome && r.at(i-1).word != "each" && r.at(i-1).word != "one")
			} else if end := r.shareSuitsOfSet(i, next); end > i {
				i = end - 1
			} else if r.at(i).kind == suit {
				r.shareSuit(i, next, isDenied || isOfSome)
			}
		}
		if next < len(r.found) {
			from = r.found[next].to
		}
	}
}

// saidOfSuits returns what a word such as the "suit" of "same suit" says, if anything.
func (r *reader) saidOfSuits(i int) Suits {
	switch {
	case r.is(i, "unsuited"), r.is(i, "suit") && (r.is(i-1, "different") || r.at(i-1).word == "off" || r.at(i-1).word == "two" || r.at(i-1).word == "three"):
		return Different
	case r.is(i, "different") && (r.at(i-1).word == "all" || r.at(i-1).word == "of" && r.at(i-2).word == "one") && !r.is(i+1, "suit", "colours"):
		return Different
	case r.is(i, "suit") && r.is(i+1, "is") && r.is(r.skip(i+1, "is", "all"), "different"):
		return Different
	case r.is(i, "suited"), r.is(i, "suit") && (r.is(i-1, "same", "one") || r.is(i+1, "is") && r.is(r.skip(i+1, "is", "all"), "same")):
		return Same
	}
	return 0
}

func (s span) hasBare() bool { return slices.ContainsFunc(s.cards, card.Card.Bare) }

// markSuits marks the phrases that "same suit" or "different suits" is said of: those before it that lack suits, or else the next.
func (r *reader) markSuits(i, next int, said Suits, isDenied, isOfSome bool) {
	if isDenied && said == Same {
		said, isDenied = Different, false
	}
	var lacking []*span
	for at := range r.found {
		if s := &r.found[at]; s.hasBare() && s.suits <= Counted && (at < next || lacking == nil) {
			lacking = append(lacking, s)
		}
	}
	for at, s := range lacking {
		switch isLast := at == len(lacking)-1; {
		case isLast && isOfSome && said == Same && s.suits == Counted && slices.ContainsFunc(r.tokens[min(s.to, i):i], func(t token) bool { return t.count == 2 }):
			s.suits = TwoAlike
		case isDenied || isOfSome && (said == Same || s.suits == Counted):
			r.doubtOf(i, "leaves it open which card has which suit. Type the suits, like Kh Ks Kd.")
		case isLast || said == Same && s.suits != Counted:
			s.suits = said
		}
	}
}

// shareSuitsOfSet reads a list of suits that comes some words after its set, and returns where it ends:
// "I have three kings here, a spade, a heart and a club".
func (r *reader) shareSuitsOfSet(i, next int) (end int) {
	if next == 0 || r.found[next-1].suits != Counted || !r.found[next-1].cards[0].Bare() {
		return i
	}
	cards := r.found[next-1].cards
	suits, end, _ := r.listOfSuits(i)
	if len(suits) != len(cards) || next < len(r.found) && end > r.found[next].from {
		return i
	}
	for at, suit := range suits {
		cards[at].Suit = suit
	}
	return end
}

// shareSuit gives a suit to the phrase before it or the one after. It may also just repeat one: "4h 5h 6h, my heart run".
func (r *reader) shareSuit(i, next int, isPartial bool) {
	last := next - 1
	for last > 0 && !slices.ContainsFunc(r.found[last].cards, func(c card.Card) bool { return c.Rank != card.Joker }) {
		last--
	}
	lead := i - 1
	for r.is(lead, "then-suit") && !r.is(lead, "of-unit") {
		lead--
	}
	looksBack := last >= 0 && r.found[last].hasBare() && (r.is(lead, "to-suit", "of-unit") || lead < r.found[next-1].to || r.is(i+1, "meld") && len(r.found[last].cards) > 2)
	looksOn := next < len(r.found) && r.found[next].hasBare() && r.found[next].suits != Counted
	isNamed := slices.ContainsFunc(r.found, func(s span) bool {
		return slices.ContainsFunc(s.cards, func(c card.Card) bool { return c.Suit == r.at(i).suit })
	})
	ofMeld := r.is(i+1, "meld") || r.is(lead-1, "meld")
	switch {
	case next > 0 && r.is(r.found[next-1].to, "corrects") && r.skip(r.found[next-1].to, "corrects", "to-suit") == i && r.is(i-2, "corrects") && r.at(i-2).word != "no":
		for at, c := range r.found[next-1].cards { // "of spades, sorry, of hearts"
			if r.hasSuit(c) {
				r.found[next-1].cards[at].Suit = r.at(i).suit
			}
		}
		return
	case isPartial:
	case looksBack && !(looksOn && ofMeld && r.found[next].from-i < 4):
		r.found[last].cards = card.InSuit(r.found[last].cards, r.at(i).suit)
		return
	case looksOn && (r.found[next].from-i < 6 || last < 0):
		r.found[next].cards = card.InSuit(r.found[next].cards, r.at(i).suit)
		return
	case isNamed:
		return
	}
	r.doubtOf(i, "is a suit, but of which cards? Type it after them, as in 4 5 6 of hearts.")
}
