package phrase

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/example/rummy/referee/card"
)

// This file splits a text into tokens, and asks the card package what each could be.

// A token is one word.
type token struct {
	word, typed string // in lower case with no apostrophe, and as it was
	kind        kind
	cards       []card.Card // one, unless the token is coded
	suit        card.Suit
	count       int // its value, if it is a number from two to ten in words
}

type kind uint8

const (
	ordinary kind = iota
	rank          // 7, queen, K, joker
	plural        // sevens, 7's
	coded         // 7h, 4-7♠
	suit          // hearts, ♥
)

// at returns the token at a place, or an empty one for a place outside the text.
func (r *reader) at(i int) token {
	if i < 0 || i >= len(r.tokens) {
		return token{}
	}
	return r.tokens[i]
}

// is reports whether the word at a place is in one of the lists of words.txt.
func (r *reader) is(i int, lists ...string) bool { return listed(r.at(i).word, lists...) }

// skip returns the first place from i whose word is in none of the lists.
func (r *reader) skip(i int, lists ...string) int {
	for r.is(i, lists...) {
		i++
	}
	return i
}

func (t token) isCard() bool { return t.kind == rank || t.kind == coded }

// isJoker reports whether the token is a card that takes no suit: a joker, a wild or a skip.
func (t token) isJoker() bool { return t.kind == rank && !t.cards[0].Bare() }

// rank returns the rank of a token that is one card, or 0.
func (t token) rank() card.Rank {
	if len(t.cards) != 1 {
		return 0
	}
	return t.cards[0].Rank
}

// isMeld reports whether the token was typed as a whole meld in one word, such as 4-6h or KKK. KKK makes three such tokens.
func (t token) isMeld() bool {
	return len(t.cards) > 2 || t.kind == rank && len(t.word) < 3 && len(t.typed) > 2 && !strings.Contains(t.typed, "'")
}

// isSpelt tells "queen" and "seven" from Q and 7.
func (t token) isSpelt() bool { return len(t.word) > 2 && !strings.ContainsFunc(t.word, isNoLetter) }

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) }

func hasDigit(word string) bool { return strings.ContainsFunc(word, unicode.IsDigit) }

func (r *reader) split(text string) {
	text = strings.NewReplacer("/", " / ", "&", " and ", "+", " plus ", "’", "'", "‘", "'", "×", " x ", "=", " equals ").Replace(card.Fold(text))
	endsWord := func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(`,;:?!."()[]“”…、`, c) }
	for _, typed := range strings.FieldsFunc(text, endsWord) {
		typed = strings.Trim(typed, "'-")
		whole, pieces := r.classify(typed), strings.Split(typed, "-")
		switch {
		case whole.kind == coded || len(pieces) == 1 || whole.kind == rank && len(pieces) > 2:
			r.add(whole)
		case len(pieces) == 2 && r.classify(pieces[0]).kind == rank && r.classify(pieces[1]).kind == rank:
			r.add(r.classify(pieces[0]), token{word: "-", typed: typed}, r.classify(pieces[1]))
		default:
			for _, piece := range pieces {
				r.add(r.classify(piece))
			}
		}
	}
}

// add leaves out fillers, and makes a token of each rank in a word such as QKA or 4-5-6.
// Their words are in capitals, so that an A is not taken for the article.
func (r *reader) add(tokens ...token) {
	for _, t := range tokens {
		switch {
		case t.word == "" || listed(t.word, "filler"):
		case t.kind == rank && len(t.cards) > 1:
			for _, c := range t.cards {
				r.tokens = append(r.tokens, token{word: c.String(), typed: t.typed, kind: rank, cards: []card.Card{c}})
			}
		default:
			r.tokens = append(r.tokens, t)
		}
	}
}

func (r *reader) classify(typed string) token {
	lower := strings.ToLower(typed)
	t := token{word: strings.ReplaceAll(lower, "'", ""), typed: typed}
	name := cmp.Or(lists()["other-name"][t.word], t.word)
	if single := r.singular(name, strings.HasSuffix(lower, "'s")); single != nil {
		t.kind, t.cards = plural, single
		return t
	}
	if t.suit = r.suitNamed(name); t.suit != card.NoSuit {
		t.kind = suit
		return t
	}
	if cards := r.parse(name); len(cards) > 0 && r.isMeantAsCards(name, cards) {
		t.kind, t.cards = rank, cards
		if slices.ContainsFunc(cards, r.hasSuit) {
			t.kind = coded
		}
		if t.kind == rank && t.isSpelt() && t.rank() >= card.Two && t.rank() <= card.Ten {
			t.count = int(t.rank())
		}
	}
	return t
}

// parse returns the cards that a word is in the notation, if any.
func (r *reader) parse(text string) []card.Card {
	cards, _ := r.notation.Parse(text)
	return cards
}

// singular returns the card of which a word is the plural. With no apostrophe, 8s is not yet taken for one.
func (r *reader) singular(word string, hasApostrophe bool) []card.Card {
	for _, ending := range []string{"s", "es"} {
		stem, isCut := strings.CutSuffix(word, ending)
		if !isCut || listed(word, "wild") || word == "ones" || !hasApostrophe && !(token{word: stem}).isSpelt() {
			continue
		}
		if cards := r.parse(cmp.Or(lists()["other-name"][stem], stem)); len(cards) == 1 && !r.hasSuit(cards[0]) {
			return cards
		}
	}
	return nil
}

// suitNamed returns the suit or the colour that a word names, with or without an s.
func (r *reader) suitNamed(word string) card.Suit {
	if stem := strings.TrimSuffix(word, "s"); len(stem) > 2 {
		word = stem
	}
	return r.notation.Deck.SuitNamed(word)
}

// hasSuit is false of a king in a numbered deck too, so that it is read, and then refused as a card that the deck lacks.
func (r *reader) hasSuit(c card.Card) bool {
	return c != r.notation.Deck.Bare(c.Rank) && c.Suit != card.NoSuit
}

// isMeantAsCards tells JQK, 456 and 7h from "that", 45 and 4th, all of which the notation could read.
func (r *reader) isMeantAsCards(word string, cards []card.Card) bool {
	switch isNumbered := r.notation.Deck.IsNumbered(); {
	case listed(word, "wild") || word == "one": // senses.txt decides
		return false
	case listed(word, "relative"):
		return false
	case isNumbered && !hasDigit(word): // "to" is no orange ten
		return (token{word: word}).isSpelt() && len(cards) == 1 && !r.hasSuit(cards[0])
	case word == "1":
		return isNumbered
	case len(word) == 2 && word[0] == 'x' && hasDigit(word):
		return false
	case len(cards) == 1:
		return true
	case strings.Trim(word, "0123456789") == "":
		step := cards[1].Rank - cards[0].Rank
		for i := range cards[1:] {
			if cards[i+1].Rank-cards[i].Rank != step {
				return false
			}
		}
		return len(cards) > 2 && step <= 1
	case strings.ContainsFunc(word, isNoLetter):
		return !listed(strings.TrimLeft(word, "0123456789"), "after-number")
	}
	return strings.Contains(word, "q") || strings.Contains(word, "kk") || strings.Contains(word, "jj") || strings.Contains(word, "jk") || word == "aaa"
}
