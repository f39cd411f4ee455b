package claim

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/cue"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/referee/card/phrase"
)

// A claim in a sentence is read in steps, which spoken.go takes in turn. Package phrase finds the cards; mention.go leaves out
// those that are only spoken of; play.go and swap.go say which are played and which are on the table; and doubt.go says when to ask.

//go:embed cues.txt
var cuesFile string

var cues = sync.OnceValue(func() cue.Lists { return cue.Parse(cuesFile) })

func says(list string, words []string) bool { return cues().Has(list, words) }

// A sentence is phrases of cards, and the words around them.
type sentence struct {
	rules     *referee.Rules
	phrases   party
	after     []string
	words     []string  // all of them, with # for a phrase, but "joker" for one that is spoken of
	standsFor card.Card // what a wild card is said to be, if anything
}

// parse returns what it could read, even with an error.
func parse(text string, r *referee.Rules) (*sentence, error) {
	phrases, err := phrase.Read(text, r.Notation())
	s := &sentence{rules: r, phrases: phrases[:len(phrases)-1], after: phrases[len(phrases)-1].Before}
	s.splitSwap()
	for i, p := range s.phrases {
		mark := "#"
		if isLoneJoker(p) && (says("names-the-joker", p.Before) || says("out-of", s.following(i))) {
			mark = "joker"
		}
		s.words = append(append(s.words, p.Before...), mark)
	}
	s.words = append(s.words, s.after...)
	return s, err
}

func (s *sentence) says(list string) bool { return says(list, s.words) }

// following returns the words after a phrase, up to the next.
func (s *sentence) following(i int) []string {
	if i+1 < len(s.phrases) {
		return s.phrases[i+1].Before
	}
	return s.after
}

// A party is the phrases that are named in one breath, with only words such as "and" between them: "two kings and a joker".
type party []phrase.Phrase

func (s *sentence) parties() (parties []party) {
	for i, p := range s.phrases {
		if s.isJoined(i) {
			parties[len(parties)-1] = append(parties[len(parties)-1], p)
		} else {
			parties = append(parties, party{p})
		}
	}
	return parties
}

// isJoined reports whether a phrase is of one party with the one before it.
func (s *sentence) isJoined(i int) bool {
	if i == 0 || i >= len(s.phrases) {
		return false
	}
	between := s.phrases[i].Before
	if len(s.phrases[i-1].Cards) >= smallestMeld && i+1 < len(s.phrases) && says("is-on", s.following(i)) {
		return false // "…on 5 6 7 of hearts, and a king on three kings"
	}
	return cues().Covers("joins", between) && !says("within", between) || says("enumerates", between) && len(s.phrases[i-1].Cards) == 1
}

func (p party) cards() (cards []card.Card) {
	for _, ph := range p {
		cards = append(cards, ph.Cards...)
	}
	return cards
}

// lead returns the words before a party.
func (p party) lead() []string { return p[0].Before }

// smallestMeld tells cards that are a meld from those that are added to one.
const smallestMeld = 3

func (p party) isMeldSized() bool { return len(p.cards()) >= smallestMeld }

func isJoker(c card.Card) bool { return c.Rank == card.Joker }

func isLoneJoker(p phrase.Phrase) bool { return len(p.Cards) == 1 && isJoker(p.Cards[0]) }

// isLoneNumber is true of a 7 with no suit, which may be no card at all.
func isLoneNumber(p phrase.Phrase) bool {
	return len(p.Cards) == 1 && p.Cards[0].Bare() && p.Cards[0].Rank > card.Ace && p.Cards[0].Rank < card.Jack
}

func hasWild(r *referee.Rules, cards []card.Card) bool {
	return slices.ContainsFunc(cards, func(c card.Card) bool { return isJoker(c) || r.Wild[c.Rank] })
}

// IsSentence tells "can I lay off on a joker" from a hand with a slip in it, such as "Bob king nine fuor".
// The players' names are no words of a sentence.
func IsSentence(line string, r *referee.Rules, isName func(word string) bool) bool {
	s, doubt := parse(line, r)
	plain := len(pie.FilterNot(s.words, func(word string) bool {
		return word == "#" || word == "joker" || says("joins", []string{word}) || isName(word) || strings.ContainsAny(word, "0123456789")
	}))
	if strings.HasSuffix(line, "?") {
		return plain > 0 || s.phrases.isMeldSized()
	}
	return plain > 2 || plain == 2 && (doubt == nil || len(s.phrases) == 0)
}
