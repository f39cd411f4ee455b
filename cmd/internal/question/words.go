package question

import (
	_ "embed"
	"slices"
	"sync"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/cue"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/referee/card/phrase"
)

// This file turns a question into words, with a mark for its cards, each number and each name.

//go:embed cues.txt
var cuesFile string

var cues = sync.OnceValue(func() cue.Lists { return cue.Parse(cuesFile) })

// The marks that stand among the words for cards, numbers and names.
const (
	cardsMark  = "#"
	numberMark = "%"
	nameMark   = "@"
)

// A reading is a question's words, and the table at which it was asked.
type reading struct {
	text      string
	player    string // as a flag gave it
	rules     app.Rules
	referee   *referee.Rules
	sureTopic string // the rulebook's, if it is sure of one

	words []string // with marks
	items []item   // one for each word
	cards []card.Card
	doubt error // about a word that may be a card
}

// An item is what a mark stands for. A lone 7 may be a number or a card, so its item has both.
type item struct {
	cards  []card.Card
	melded []card.Card // those of them that were named as a meld
	number int
	name   string
}

func (it item) with(more item) item {
	return item{cards: slices.Concat(it.cards, more.cards), melded: slices.Concat(it.melded, more.melded)}
}

func read(text string, rules app.Rules, player string) *reading {
	r := &reading{text: text, player: player, rules: rules, referee: rules.Referee(rules.Table.Seated)}
	var phrases []phrase.Phrase
	phrases, r.doubt = phrase.Read(text, r.referee.Notation())
	for _, p := range phrases {
		r.addWords(p.Before)
		r.addCards(p)
	}
	r.markNumbers()
	r.dropCorrected()
	if rules.Session != nil {
		r.markNames(app.Players(rules.Session))
	}
	return r
}

func (r *reading) says(list string) bool { return cues().Has(list, r.words) }

func (r *reading) isAt(list string, at int) bool { return cues().IsAt(list, r.words, at) }

// word returns the word at a place, or "" past the end.
func (r *reading) word(at int) string {
	if at >= len(r.words) {
		return ""
	}
	return r.words[at]
}

func (r *reading) add(word string, it item) {
	r.words, r.items = append(r.words, word), append(r.items, it)
}

// replace puts one mark in the place of so many words.
func (r *reading) replace(at, n int, mark string, it item) {
	r.words, r.items = slices.Replace(r.words, at, at+n, mark), slices.Replace(r.items, at, at+n, it)
}

func (r *reading) addWords(words []string) {
	for _, word := range words {
		if word != cardsMark && word != numberMark && word != nameMark {
			r.add(word, item{})
		}
	}
}

// addCards joins the phrase to any cards that stand just before it, as in "two aces and a five".
func (r *reading) addCards(p phrase.Phrase) {
	if p.Cards == nil {
		return
	}
	r.cards = append(r.cards, p.Cards...)
	it, first := item{cards: p.Cards}, p.Cards[0]
	if _, err := r.referee.Check(p.Cards); err == nil || p.Suits == phrase.Same && !referee.IsRuling(err) {
		it.melded = p.Cards
	}
	last := len(r.words) - 1
	for last >= 0 && r.isAt("joins", last) {
		last--
	}
	hasPips := first.Rank > card.Ace && first.Rank < card.Jack || r.referee.Deck.IsNumbered()
	isNumber := len(p.Cards) == 1 && first.Bare() && hasPips && !r.isAt("article", len(r.words)-1)
	switch {
	case last >= 0 && r.items[last].cards != nil:
		r.replace(last, len(r.words)-last, cardsMark, r.items[last].with(it))
	case isNumber:
		r.add(numberMark, item{cards: p.Cards, number: int(first.Rank)})
	default:
		r.add(cardsMark, it)
	}
}

// places returns where the marks are.
func (r *reading) places(marks ...string) (places []int) {
	for at, word := range r.words {
		if slices.Contains(marks, word) {
			places = append(places, at)
		}
	}
	return places
}
