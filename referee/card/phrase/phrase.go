// Package phrase finds the cards in everyday English: "three jacks", "4, 5 and 6 of hearts", "five through nine of spades".
// It reads no word as a card that may not be one, and drops none that may: where it cannot tell, it says so.
package phrase

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/example/rummy/referee/card"
)

// maxCards is the most cards that a text may name.
const maxCards = 250

// A Phrase is some cards that are named together, and the words that lead up to them.
type Phrase struct {
	Before []string // the ordinary words since the last phrase, in lower case and without apostrophes
	Words  []string // the phrase's own
	Cards  []card.Card
	Suits  Suits // what is said of those that have no suit
}

// Suits is what a phrase says of suits that it does not name.
type Suits uint8

// What may be said. Zero is nothing.
const (
	Counted   Suits = iota + 1 // the cards are a count of one rank, as in "three jacks"
	Same                       // "J Q K of the same suit"
	Different                  // "7 8 9 in mixed suits"
	TwoAlike                   // "three kings, two of them of the same suit"
)

// Read divides a text into phrases. The last has no cards, and only the words that end the text.
// The error is about the first word that is in doubt, and then the phrases are only those that could be read.
func Read(text string, n card.Notation) ([]Phrase, error) {
	r := &reader{notation: n, hasCase: text != strings.ToUpper(text)}
	r.split(text)
	r.tellSuitsFromLetters()
	r.hearHomophones()
	r.tellAcesFromWords()
	r.tellCardsFromNumbers()
	r.findWildCards()
	r.refuseSlips()
	r.readPhrases()
	r.shareLooseSuits()
	return r.phrases(), r.doubt
}

// Hand reads a text that is nothing but cards, with / between any groups. The notation of [card.Notation.ScanGroups] comes first,
// so "a king" is an ace and a king. If the words would be other cards than the notation, it returns those too.
func Hand(text string, n card.Notation) (groups [][]card.Written, inWords []card.Card, err error) {
	written, notNotation := n.ScanGroups(text)
	if notNotation == nil && !mayBeWords(text) {
		return written, nil, nil
	}
	for part := range strings.SplitSeq(card.Fold(text), "/") {
		cards, err := onlyCards(part, n)
		switch {
		case err == nil:
		case notNotation == nil && !hasPlural(text, n):
			return written, nil, nil
		case errors.Is(err, errNoHand) && notNotation != nil:
			return nil, nil, notNotation
		default:
			return nil, nil, err
		}
		var group []card.Written
		for _, c := range cards {
			group = append(group, card.Written{Card: c})
		}
		groups, inWords = append(groups, group), append(inWords, cards...)
	}
	switch {
	case len(inWords) > cmp.Or(n.Most, 60):
		return nil, nil, fmt.Errorf("%.24q takes the hand past the limit of %d cards.", text, cmp.Or(n.Most, 60))
	case notNotation != nil || hasPlural(text, n):
		return groups, nil, nil
	case slices.Equal(inWords, card.Cards(slices.Concat(written...))):
		return written, nil, nil
	}
	return written, inWords, nil
}

// mayBeWords passes over the many texts that have no name of a card in them, nor a count.
func mayBeWords(text string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(text, isNoLetter), func(word string) bool { return len(word) > 2 })
}

// hasPlural reports whether a text has a word such as "jacks", which the notation would take for J A♣ K♠.
func hasPlural(text string, n card.Notation) bool {
	r := reader{notation: n}
	r.split(text)
	return slices.ContainsFunc(r.tokens, func(t token) bool { return t.kind == plural })
}

var errNoHand = errors.New("that is not only cards. Type them as in K 9 4, or two kings and a four.")

func onlyCards(text string, n card.Notation) (cards []card.Card, err error) {
	phrases, err := Read(text, n)
	for _, p := range phrases {
		cards = append(cards, p.Cards...)
		if slices.ContainsFunc(p.Before, func(word string) bool { return !listed(word, "lists", "in-hand") }) {
			return nil, errNoHand
		}
	}
	if last := phrases[len(phrases)-1].Before; err == nil && (cards == nil || len(last) > 0 && !listed(last[len(last)-1], "ends-hand")) {
		return nil, errNoHand
	}
	return cards, err
}

// A reader takes one text through the steps of [Read].
type reader struct {
	notation card.Notation
	hasCase  bool // the text is not all in capitals
	tokens   []token
	found    []span
	doubt    error
}

// A span is a phrase, and which tokens it takes up.
type span struct {
	from, to int
	cards    []card.Card
	suits    Suits
}

// doubtOf notes what is wrong with a word, unless an earlier step has found something.
func (r *reader) doubtOf(i int, format string, args ...any) {
	if r.doubt == nil {
		r.doubt = fmt.Errorf("%.24q %s", r.at(i).typed, fmt.Sprintf(format, args...))
	}
}

func (r *reader) phrases() (phrases []Phrase) {
	words := func(from, to int) (words []string) {
		for _, t := range r.tokens[from:to] {
			words = append(words, t.word)
		}
		return words
	}
	from, cards := 0, 0
	for _, s := range r.found {
		if cards += len(s.cards); cards > maxCards {
			r.doubtOf(s.from, "takes the cards past the limit of %d.", maxCards)
			break
		}
		phrases = append(phrases, Phrase{words(from, s.from), words(s.from, s.to), s.cards, s.suits})
		from = s.to
	}
	return append(phrases, Phrase{Before: words(from, len(r.tokens))})
}
