package phrase

import (
	"slices"

	"github.com/example/rummy/referee/card"
)

// This file reads a list: [suit] item {[and] item} [suit], where an item is a card, a rank, or a range of either.

func (r *reader) readList(i int) span {
	s, leading := span{from: i}, r.at(i).suit
	if leading != card.NoSuit {
		i++
	}
	for ; i >= 0; i = r.nextInList(s.to) {
		s.cards, s.to = append(s.cards, r.at(i).cards...), i+1
		r.readRange(&s)
		if at := r.suitAfter(s.to, leading != card.NoSuit); at > 0 && s.hasBare() {
			s.cards, s.to = card.InSuit(s.cards, r.at(at).suit), at+1
			if !r.readRange(&s) {
				r.readMoreSuits(&s)
			}
			s.to = r.skip(s.to, "suit")
			return s
		}
	}
	if leading != card.NoSuit {
		s.cards = card.InSuit(s.cards, leading)
	}
	return s
}

// isItem tells a card from the number in "three kings".
func (r *reader) isItem(i int) bool { return r.at(i).isCard() && !r.startsCount(i) }

// nextInList returns the place of the next item, or -1. After "and", a card with its suit begins another phrase,
// and so do three ranks: "7 7 7 and 4 5 6 of hearts".
func (r *reader) nextInList(i int) int {
	at := r.skip(i, "lists")
	if r.at(at).word == "-" || r.is(at, "wild", "to-plural") && !r.is(at, "to-suit") { // "two, three and a printed joker"
		at++
	}
	if r.at(at).isMeld() && r.at(i-1).isMeld() && (r.at(at).kind == coded || r.at(at).typed != r.at(i-1).typed) { // "KKK 444"
		return -1
	}
	hasSuit := r.at(at).kind == coded || r.at(i-1).kind == coded
	if !r.isItem(at) || at > i && (hasSuit || r.at(at+1).kind == rank && r.at(at+2).kind == rank && r.isItem(at+2)) {
		return -1
	}
	return at
}

// readRange adds the rest of a range to its first card, and reports whether there was one.
func (r *reader) readRange(s *span) bool {
	link := r.skip(s.to, "to-range")
	at := r.skip(link+1, "article")
	first, end := s.cards[len(s.cards)-1], r.at(at)
	if !r.linksRange(link) || !r.isItem(at) || end.rank() == 0 || end.isJoker() || first.Rank == card.Joker {
		return false
	}
	last, after := end.cards[0], at+1
	suitAt := r.suitAfter(after, false)
	if suitAt > 0 && !first.Bare() {
		last.Suit, after = r.at(suitAt).suit, suitAt+1
	}
	ranks := r.between(first.Rank, last.Rank)
	switch word := r.at(link).word; {
	case word == "to" && (len(ranks) < 2 || r.leadsToMeld(link, after)): // "add the 7 to 4 5 6"
		return false
	case word == "-" && suitAt < 0 && !r.is(after, "same"): // K-9 is two cards
		return false
	case ranks == nil || !first.Bare() && !last.Bare() && first.Suit != last.Suit:
		r.doubtOf(link, "makes no range of those cards. Type each card.")
		return false
	case !first.Bare():
		last.Suit = first.Suit
	}
	s.cards[len(s.cards)-1].Suit, s.to = last.Suit, after
	for _, rank := range ranks {
		s.cards = append(s.cards, card.Card{Rank: rank, Suit: last.Suit})
	}
	return true
}

func (r *reader) linksRange(i int) bool { return r.is(i, "range") || r.at(i).word == "to" }

// leadsToMeld tells the "to" of a lay-off from that of a range. It is a lay-off's if more cards follow, as in "7 to 4 5 6", or "add" comes before.
func (r *reader) leadsToMeld(link, after int) bool {
	if r.isItem(r.skip(after, "article")) || r.linksRange(after) && r.isItem(after+1) {
		return true
	}
	from := 0
	if r.found != nil {
		from = r.found[len(r.found)-1].to
	}
	isAdded := slices.ContainsFunc(r.tokens[from:link], func(t token) bool { return listed(t.word, "adds") })
	return isAdded && !r.is(max(after, r.suitAfter(after, false)+1), "onto")
}

// between returns the ranks after the first, up to the last. Queen to ace runs up, and nine to five down.
// King to two and ace to jack could go either way, and have none.
func (r *reader) between(first, last card.Rank) (ranks []card.Rank) {
	const longestDown = 6
	switch {
	case r.notation.Deck.IsNumbered():
	case last == card.Ace && first > longestDown:
		return append(r.between(first, card.King), card.Ace)
	case first == card.Ace && last >= card.Ten && last < card.King:
		return nil
	}
	for rank := first + 1; rank <= last; rank++ {
		ranks = append(ranks, rank)
	}
	for rank := first - 1; rank >= last && first-last <= longestDown; rank-- {
		ranks = append(ranks, rank)
	}
	return ranks
}
