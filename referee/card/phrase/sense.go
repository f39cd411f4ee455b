package phrase

import (
	"slices"
	"strings"

	"github.com/example/rummy/referee/card"
)

// This file settles, by their neighbours, the words that may or may not be cards.

// tellSuitsFromLetters takes a lone letter for a suit only next to a rank: "8 9 10 d".
func (r *reader) tellSuitsFromLetters() {
	for i, t := range r.tokens {
		if t.kind == suit && len(t.word) == 1 && r.at(i-1).kind != rank && (r.at(i+1).kind != rank || t.word == "r") {
			r.tokens[i].kind, r.tokens[i].suit = ordinary, card.NoSuit
		}
	}
}

// findWildCards tells the jokers in "two kings and a wild" and "5 wild 7" from the words in "a wild five" and "what is wild".
func (r *reader) findWildCards() {
	for i, t := range r.tokens {
		before, next := r.at(i-1), r.at(i+1)
		if !r.is(i, "wild") || next.word == "rank" || r.at(i-2).word == "as" || before.word == "as" {
			continue
		}
		isCounted := r.number(i-1) > 0 && strings.HasSuffix(t.word, "s") || r.number(i-1) > 0 && next.word == "cards"
		isNamed := r.is(i-1, "names-wild") || before.word == "the" && r.is(i-2, "names-wild")
		switch wild := []card.Card{r.notation.Deck.Bare(card.Joker)}; {
		case isCounted:
			r.tokens[i].kind, r.tokens[i].cards = plural, wild
			r.tokens[i-1] = r.classify(before.word)
		case isNamed && !next.isCard(), before.isCard() && (next.isCard() || next.kind == suit || r.is(i+1, "wild") || r.notation.Deck.IsNumbered()), next.isCard() && r.notation.Deck.IsNumbered():
			r.tokens[i].kind, r.tokens[i].cards, r.tokens[i].word = rank, wild, "wild card"
		case before.isCard():
			r.doubtOf(i, "could be one more card there. Type joker for that, or leave the word out.")
		}
	}
}

// hearHomophones reads "three for five of hearts" and "to jacks" as they were spoken.
func (r *reader) hearHomophones() {
	for range 2 { // in "ace to tree for", each word waits for the one beside it
		for i, t := range r.tokens {
			heard := meant(t.word, "sounds-like")
			if small := meant(t.word, "misheard"); t.kind == rank && small != "" && r.isMisheard(i, small) {
				r.tokens[i] = token{word: small, typed: t.typed, isBound: true}
			}
			if t.word == "one" || t.word == "1" || heard == "one" {
				r.hearOne(i)
			} else if as := r.classify(heard); t.kind == ordinary && !t.isBound && heard != "" && r.soundsLike(i, as) {
				as.typed = t.typed
				r.tokens[i] = as
			}
		}
	}
}

// isMisheard reports whether a number is the small word that sounds like it: "enough two open", "swap it four the joker".
func (r *reader) isMisheard(i int, small string) bool {
	t, before, next := r.at(i), r.at(i-1), r.at(i+1)
	if r.is(i-1, "an", "lists", "before-number") || before.kind == rank && before.rank()+1 == t.rank() || before.rank() == t.rank() && !r.startsCount(i+1) {
		return false
	}
	if small == "for" {
		return r.is(i+1, "article") && (r.is(i+2, "meld") || r.at(i+2).isJoker() && next.word != "a" && before.kind != rank || r.at(i+2).isJoker() && r.hasSaid(i, "swaps")) || r.is(i+1, "after-for")
	}
	leadsToMeld := r.startsCount(i+1) || r.ranksFrom(i+1) > 2 && next.rank() != card.Three || r.is(i+1, "article") && r.ranksFrom(i+2) > 2
	return r.is(i+1, "after-to") || (before.isCard() || before.kind == suit) && r.hasSaid(i, "adds") && leadsToMeld
}

// hearOne takes the one of "one two three" for the lowest card. Elsewhere it is an article.
func (r *reader) hearOne(i int) {
	switch next := r.skip(i+1, "range"); {
	case r.notation.Deck.IsNumbered() && (r.at(i-1).kind == suit && !r.at(i+1).isCard() || r.at(i+1).word == "of" && r.at(i+2).kind == suit),
		r.at(i+1).rank() == card.Two && r.at(i+2).isCard(), next > i+1 && r.at(next).kind == rank:
		r.tokens[i].kind, r.tokens[i].cards, r.tokens[i].word = rank, r.parse("1"), "01"
	case r.at(i + 1).isCard():
		r.tokens[i].word = "one"
	}
}

func (r *reader) soundsLike(i int, as token) bool {
	before, next, word := r.at(i-1), r.at(i+1), r.at(i).word
	isPreposition := word == "to" || word == "for"
	follows := before.kind == rank && before.rank()+1 == as.rank() || r.is(i-1, "lists") && r.at(i-2).rank()+1 == as.rank() && as.rank() > 1
	leads := next.kind == rank && next.rank() == as.rank()+1 && !r.startsCount(i+1)
	switch {
	case as.kind == suit:
		return before.isCard() || r.is(i-1, "to-suit") || next.isCard()
	case as.kind == plural:
		return r.number(i-1) > 0 || before.word == "of" && r.number(i-2) > 0 || meant(before.word, "sounds-like") != ""
	case next.word == "of" && r.at(i+2).kind == suit, r.is(i-1, "article") && !r.is(i-1, "pronoun") && (isPreposition || !next.isJoker()):
		return true
	case next.kind == plural:
		return !(word == "to" && (before.isCard() || r.hasSaid(i, "adds") && before.word != "to" && !r.is(i-1, "lists"))) && !(word == "for" && r.is(i-1, "takes-for"))
	case (r.is(i+1, "range") || next.word == "to") && r.at(i+2).kind == rank && !before.isCard() && before.kind != suit:
		return word != "to" || !r.hasSaid(i, "adds")
	case !isPreposition && word != "too":
		return follows || leads || before.isCard() && (next.isCard() || next.kind == suit) || next.word == "and" && r.at(r.skip(i+1, "lists")).isCard()
	case follows && leads:
		return word != "to" || !r.hasSaid(i, "adds") || r.ranksFrom(i+1) < 3
	case follows:
		return next.isJoker() || next.word == "" || next.kind == suit || r.is(i+1, "to-suit", "same") || next.word == "and" || next.word == "on"
	case leads && word == "to":
		return r.ranksFrom(i+1) == 2 || r.ranksFrom(i+1) > 2 && (before.word == "to" || !r.hasSaid(i, "adds") && !slices.ContainsFunc(r.tokens[:i], token.isCard))
	case leads:
		return r.ranksFrom(i+1) > 1 && !r.is(i-1, "takes-for")
	}
	return next.isJoker() && r.at(i+2).rank() == as.rank()+2 && !r.is(i-1, "takes-for") && !before.isCard() && before.kind != suit
}

// hasSaid reports whether a word of the list comes before a place.
func (r *reader) hasSaid(i int, list string) bool {
	return slices.ContainsFunc(r.tokens[:i], func(t token) bool { return listed(t.word, list) })
}

// ranksFrom counts the ranks that stand side by side from a place, or with "and" before the last.
func (r *reader) ranksFrom(i int) (n int) {
	for r.at(i+n).kind == rank && !r.startsCount(i+n) {
		n++
	}
	if n > 0 && r.at(i+n).word == "and" && r.at(i+n+1).kind == rank && !r.startsCount(i+n+1) {
		return n + 1
	}
	return n
}

// tellAcesFromWords settles a, as, ah and the like.
func (r *reader) tellAcesFromWords() {
	for i, t := range r.tokens {
		isCard, isSure := true, true
		switch {
		case t.isBound:
		case t.word == "a" && t.kind == rank:
			isCard, isSure = r.isLoneAce(i)
		case t.isCard() && r.is(i, "also-word"):
			isCard, isSure = r.isBriefCard(i)
		}
		if !isSure {
			r.doubtOf(i, "could be a word or a card there. Type the card in full, or leave the word out.")
		}
		if !isCard {
			r.tokens[i].kind, r.tokens[i].cards = ordinary, nil
		} else if t.word == "a" && t.kind == rank {
			r.tokens[i].word = "A" // which no list has, as it is no article
		}
	}
}

func (t token) isBriefRank() bool { return t.kind == rank && !t.isSpelt() }

// isCapital reports whether a word is set off as a card by its capital, which decides only what would else be asked.
func (r *reader) isCapital(i int) bool {
	return r.hasCase && r.at(i).typed != r.at(i).word && i > 0 && !r.startsCount(i+1)
}

// hasBriefCards reports whether other cards are written as 7 or K, beside which a lone a may be one.
func (r *reader) hasBriefCards(but int) bool {
	return r.isCapital(but) || slices.ContainsFunc(r.tokens, func(t token) bool { return (t.isBriefRank() || t.kind == coded) && t.word != "a" })
}

func (r *reader) isLoneAce(i int) (isAce, isSure bool) {
	before, next := r.at(i-1), r.at(i+1)
	inList := before.isBriefRank() && !r.is(i-2, "article") || before.isJoker() || before.kind == suit && r.at(i-2).word != "of"
	following := r.ranksFrom(i + 1)
	fits := next.rank() == card.Two || next.rank() == card.King || next.word == "a"
	switch {
	case next.word == "of" || next.word == "-" || before.word == "-" || next.word == "" && (before.isCard() || r.is(i-1, "lists", "article", "in-hand") || r.hasBriefCards(i)) || r.is(i+1, "range", "after-ace") && r.hasBriefCards(i):
		return true, true
	case next.kind == suit:
		return inList, true
	case next.word == "a":
		return inList || !r.at(i+2).isSpelt(), true
	case r.startsCount(i+1) || next.kind == coded:
		return false, true
	case following == 0:
		noun := slices.IndexFunc(r.tokens[i+1:min(i+4, len(r.tokens))], func(t token) bool { return listed(t.word, "meld", "article") })
		isArticle := noun >= 0 && (r.is(i+1+noun, "meld") || r.at(i+1+noun).word == "one")
		if !inList || !isArticle || r.isCapital(i) {
			return inList && (before.isBriefRank() || !isArticle) || r.isCapital(i) && !isArticle && (r.is(i+1, "lists") || r.is(i-1, "lists", "in-hand")), true
		}
		return false, r.at(i-2).kind == rank && r.at(i-3).kind == rank || before.rank() != card.King && before.rank() != card.Ace
	case inList && before.kind == rank && next.isBriefRank() && (fits || before.rank() == card.King || r.isCapital(i)):
		return true, true
	case following == 1 || r.at(i+2).word == "and":
		isAce = r.isCapital(i) && next.isBriefRank() || next.word == "2" && r.at(i+3).word == "3"
		return isAce, true
	case next.isSpelt():
		return false, !fits || following > 2 || next.rank() == card.King && !r.at(i+2).isJoker() && r.at(i+2).rank() != card.Queen
	case r.isCapital(i), fits && (following == 2 || i == 0):
		return true, true
	}
	return false, !fits && following > 2
}

// isBriefCard settles a word such as "as" in "Qs Ks as" and in "use 4h 5h 6h as a run".
func (r *reader) isBriefCard(i int) (isCard, isSure bool) {
	t, before, next := r.at(i), r.at(i-1), r.at(i+1)
	if t.kind == rank {
		return before.isBriefRank() && (next.isBriefRank() || next.word == "of") || t.word == "t" && next.isBriefRank(), true
	}
	if r.number(i-1) > 0 && before.isSpelt() && t.word != "as" {
		return true, true
	}
	isCoded := func(t token) bool { return t.kind == coded }
	others := slices.DeleteFunc(slices.Concat(r.tokens[:i], r.tokens[i+1:]), func(t token) bool { return !isCoded(t) || listed(t.word, "also-word") && t.typed == t.word })
	fits := slices.ContainsFunc(others, func(other token) bool {
		c := other.cards[len(other.cards)-1]
		return c.Rank == t.rank() || c.Suit == t.cards[0].Suit && (c.Rank == card.King || c.Rank == card.Two)
	})
	switch {
	case len(others) == 0:
		return false, true
	case r.isCapital(i) || t.word != "as" && (i > 0 || fits):
		return true, true
	case t.word != "as":
		return true, !isCoded(next) || t.rank() != card.Ace || strings.HasPrefix(t.typed, "A")
	case before.isJoker() && !fits:
		return false, true
	case r.is(i+1, "after-as", "meld"):
		return fits && isCoded(before) && len(others) < 3, !fits || !isCoded(before) || len(others) < 3
	}
	return isCoded(before) || isCoded(next) || fits && (r.is(i+1, "after-ace") || next.word == ""), true
}
