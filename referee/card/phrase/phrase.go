// Package phrase finds the cards in everyday English: "three jacks", "4, 5 and 6 of hearts", "five through nine of spades".
// It reads no word as a card that may not be one, and drops none that may: where it cannot tell, it says so.
package phrase

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/example/rummy/referee/card"
)

// maxWords bounds the work of the rules that look along the whole text.
const maxWords = 300

func mostCards(n card.Notation) int { return cmp.Or(n.Most, 60) }

// A Phrase is some cards that are named together, and the words that lead up to them.
type Phrase struct {
	Before []string // the ordinary words since the last phrase, in lower case and without apostrophes
	Words  []string // the phrase's own
	Cards  []card.Card
	Suits  Suits // what is said of those that have no suit
}

// Suits is what a phrase says of suits that it does not name.
type Suits uint8

// What a phrase may say of its suits. Zero is that it says nothing.
const (
	Counted   Suits = iota + 1 // the cards are a count of one rank, as in "three jacks"
	Same                       // "J Q K of the same suit"
	Different                  // "7 8 9 in mixed suits"
)

// Read divides a text into phrases. The last has no cards, and only the words that end the text.
// The error is about the first word that is in doubt, and then the phrases are only those that could be read.
func Read(text string, n card.Notation) ([]Phrase, error) {
	r := &reader{notation: n, hasCase: text != strings.ToUpper(text)}
	r.split(text)
	if len(r.tokens) > maxWords {
		return []Phrase{{}}, fmt.Errorf("That is past the limit of %d words. Name just the cards.", maxWords)
	}
	for _, rules := range passes() {
		r.settle(rules)
	}
	r.refuseSlips()
	r.readPhrases()
	r.shareLooseSuits()
	return r.phrases(), r.doubt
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

func (s span) hasBare() bool { return slices.ContainsFunc(s.cards, card.Card.Bare) }

func (r *reader) readPhrases() {
	for i := 0; i < len(r.tokens); {
		var s span
		switch t := r.at(i); {
		case r.startsCount(i):
			s = r.readCount(i)
		case t.kind == plural:
			s = r.readPlural(i)
		case t.isCard(), t.kind == suit && r.at(i+1).kind == rank && r.isItem(i+1):
			s = r.readList(i)
		}
		if s.cards != nil {
			r.readRepeat(&s)
			r.found = append(r.found, s)
		}
		i = max(s.to, i+1)
	}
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
			words = append(words, strings.ToLower(t.word))
		}
		return words
	}
	from, cards := 0, 0
	for _, s := range r.found {
		if cards += len(s.cards); cards > mostCards(r.notation) {
			r.doubtOf(s.from, "takes the hand past the limit of %d cards.", mostCards(r.notation))
			break
		}
		phrases = append(phrases, Phrase{words(from, s.from), words(s.from, s.to), s.cards, s.suits})
		from = s.to
	}
	return append(phrases, Phrase{Before: words(from, len(r.tokens))})
}
