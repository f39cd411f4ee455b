package phrase

import (
	"slices"
	"strconv"
	"strings"

	"github.com/example/rummy/referee/card"
)

// This file has the grammar of a phrase:
//
//	count   three kings · a pair of nines · kings, three of them; any of these with suits after it
//	plural  kings of hearts, clubs and spades
//	list    [suit] item {[and] item} [suit], where an item is a card, a rank, or a range of either

func (r *reader) readPhrases() {
	for i := 0; i < len(r.tokens); {
		s := span{from: i, to: i}
		switch t := r.at(i); {
		case r.startsCount(i):
			s = r.readCount(i)
		case t.kind == plural:
			s = r.readPlural(i)
		case t.isCard(), t.kind == suit && r.at(i+1).kind == rank && !r.startsCount(i+1):
			s = r.readList(i)
		}
		if s.cards != nil {
			r.readRepeat(&s)
			r.found = append(r.found, s)
		}
		i = max(s.to, i+1)
	}
}

// readRepeat reads the rest of "the ten of spades twice", and of "7 x 3".
func (r *reader) readRepeat(s *span) {
	at := r.skip(s.to, "before-repeat")
	times, end := 0, at+1
	switch n, err := strconv.Atoi(strings.TrimPrefix(r.at(at).word, "x")); {
	case meant(r.at(at).word, "times") != "":
		times, _ = strconv.Atoi(meant(r.at(at).word, "times"))
	case r.at(at).word == "x" && r.number(at+1) > 0:
		times, end = r.number(at+1), at+2
	case r.number(at) > 0 && r.at(at+1).word == "times":
		times, end = r.number(at), at+2
	case err == nil && r.at(at).word[0] == 'x':
		times = n
	}
	switch {
	case times < 2 || times > maxCards:
	case len(s.cards) == 1:
		s.cards, s.to, s.suits = slices.Repeat(s.cards, times), end, Counted
	default:
		r.doubtOf(at, "repeats a card, but which? Name it each time.")
	}
}

func (r *reader) readCount(i int) span {
	at := r.countedRank(i)
	c := r.notation.Deck.Bare(r.at(at).rank())
	if before := r.at(at - 1); before.kind == suit && c.Bare() {
		c.Suit = before.suit
	}
	s := span{from: i, to: at + 1, cards: slices.Repeat([]card.Card{c}, min(r.number(i), maxCards+1)), suits: Counted}
	for between := i + 1; between < at; between++ {
		if r.is(between, "same") {
			s.suits = Same
		}
		if r.is(between, "colour") && c.Bare() && len(s.cards) > 2 { // there are not three suits of a colour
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
		s := span{from: i, to: r.skip(n+1, "after-count"), cards: slices.Repeat([]card.Card{c}, min(r.number(n), maxCards+1)), suits: Counted}
		r.readSuitsOfSet(&s)
		return s
	}
	s := span{from: i, to: i + 1}
	suits, end, _ := r.listOfSuits(i + 1)
	if len(suits) > 1 {
		s.to = end
	} else { // "heart, club and spade kings"
		suits = nil
		for at := i - 1; r.at(at).kind == suit && !r.isTaken(at) || suits != nil && r.at(at).word == "and"; at-- {
			if r.at(at).kind == suit {
				suits, s.from = slices.Insert(suits, 0, r.at(at).suit), at
			}
		}
	}
	if len(suits) < 2 || !c.Bare() {
		r.doubtUncounted(i)
		return span{to: i + 1}
	}
	for _, suit := range suits {
		s.cards = append(s.cards, card.Card{Rank: c.Rank, Suit: suit})
	}
	return s
}

// doubtUncounted lets a plural pass only where it speaks of cards that are named elsewhere: "three kings… on the kings".
func (r *reader) doubtUncounted(i int) {
	isNamed := slices.ContainsFunc(r.found, func(s span) bool {
		return len(s.cards) > 1 && slices.ContainsFunc(s.cards, func(c card.Card) bool { return c.Rank == r.at(i).rank() })
	})
	same := 0
	for _, t := range r.tokens[i+1:] {
		if t.isCard() && t.rank() == r.at(i).rank() {
			same++
		}
	}
	if !isNamed && same < 2 || r.at(i-1).word == "and" && !r.is(i+1, "is") {
		r.doubtOf(i, "does not say how many. Type the number too, as in three %s.", r.at(i).word)
	}
}

func (r *reader) isTaken(i int) bool { return len(r.found) > 0 && i < r.found[len(r.found)-1].to }

// readList reads cards that stand side by side, up to their suit.
func (r *reader) readList(i int) span {
	s, leading := span{from: i}, r.at(i).suit
	if leading != card.NoSuit {
		i++
	}
	for {
		first := i
		s.cards, s.to = append(s.cards, r.at(i).cards...), i+1
		r.doubtLostPlural(&s, first)
		r.readRange(&s)
		if at := r.suitAfter(s.to, leading != card.NoSuit); at > 0 && slices.ContainsFunc(s.cards, card.Card.Bare) {
			s.cards, s.to = card.InSuit(s.cards, r.at(at).suit), at+1
			if !r.readRange(&s) {
				r.readMoreSuits(&s)
			}
			s.to = r.skip(s.to, "suit")
			return s
		}
		if i = r.nextInList(s.to); i < 0 {
			if leading != card.NoSuit {
				s.cards = card.InSuit(s.cards, leading)
			}
			return s
		}
	}
}

// doubtLostPlural doubts "three king" and "3 8s", which are more likely a set than two cards.
func (r *reader) doubtLostPlural(s *span, i int) {
	n, next := r.number(i), r.at(i+1)
	isAlone := i == s.from && !r.is(i-1, "an") && !r.at(i+2).isCard() && !r.at(i-1).isCard() && r.at(i).kind == rank
	inList := r.at(i+2).word == "and" && r.at(i+3).kind == rank && !r.at(i+3).isJoker() && !r.startsCount(i+3)
	isLikely := next.kind == rank && next.isSpelt() && int(next.rank()) != n+1 && !inList && !r.startsCount(i+1) || next.kind == coded && strings.HasSuffix(next.word, "s")
	if isAlone && n >= 2 && n <= 4 && isLikely {
		r.doubtOf(i+1, "could be one card or %d. For %[1]d, type the count and the plural in words, as in three eights.", n)
	}
}

// nextInList returns the place of the next item, or -1. After "and", three ranks begin another list: "7 7 7 and 4 5 6 of hearts".
func (r *reader) nextInList(i int) int {
	at := r.skip(i, "lists", "dash")
	if r.is(at, "wild", "to-plural") && r.at(at+1).isCard() && !r.is(at, "to-suit") {
		at++
	}
	t, last := r.at(at), r.at(i-1)
	switch {
	case !t.isCard() || r.startsCount(at):
		return -1
	case t.kind == coded || last.kind == coded:
		if at > i {
			return -1
		}
	case at > i && r.at(at+1).kind == rank && r.at(at+2).kind == rank && !r.startsCount(at+2):
		return -1
	}
	return at
}

// readRange adds the rest of a range to its first card. "To" leads to a meld instead in "add the 7 to 4 5 6".
func (r *reader) readRange(s *span) bool {
	link := r.skip(s.to, "to-range")
	at := r.skip(link+1, "article", "range", "to")
	first, end := s.cards[len(s.cards)-1], r.at(at)
	if !r.is(link, "range", "to") || end.rank() == 0 || !end.isCard() || end.isJoker() || first.Rank == card.Joker || r.startsCount(at) {
		return false
	}
	last, after := end.cards[0], at+1
	if suitAt := r.suitAfter(after, false); suitAt > 0 && !first.Bare() {
		last.Suit, after = r.at(suitAt).suit, suitAt+1
	}
	ranks := between(first.Rank, last.Rank, !r.notation.Deck.IsNumbered())
	leadsToMeld := r.at(after).isCard() && !r.startsCount(after) || r.is(after, "range", "to") && r.at(after+1).isCard() && !r.startsCount(after+1) ||
		r.at(after).word == "and" && r.at(after+1).isCard() && r.hasSaid(link, "adds")
	switch {
	case r.is(link, "to") && (leadsToMeld || len(ranks) < 2), r.is(link, "dash") && r.suitAfter(after, false) < 0 && !r.is(after, "same"):
		return false
	case ranks == nil || !first.Bare() && !last.Bare() && first.Suit != last.Suit:
		r.doubtOf(link, "makes no range of those cards. Type each card.")
		return false
	}
	if !first.Bare() {
		last.Suit = first.Suit
	}
	s.cards[len(s.cards)-1].Suit = last.Suit
	for _, rank := range ranks {
		s.cards = append(s.cards, card.Card{Rank: rank, Suit: last.Suit})
	}
	s.to = after
	return true
}

// between returns the ranks after the first, up to the last. Queen to ace runs up, and nine to five down. King to two could go either way.
func between(first, last card.Rank, hasAces bool) (ranks []card.Rank) {
	const longestDown = 6
	switch {
	case !hasAces:
	case last == card.Ace && first > longestDown:
		return append(between(first, card.King, false), card.Ace)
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
