package question

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/cue"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/referee/card/phrase"
)

// This file finds the cards, the numbers and the names in a question.

//go:embed cues.txt
var cuesFile string

var cues = sync.OnceValue(func() cue.Lists { return cue.Parse(cuesFile) })

// The marks that stand for them among the words.
const (
	cardsMark  = "#"
	numberMark = "%"
	nameMark   = "@"
)

// A reading is a question's words, and the table at which it was asked.
type reading struct {
	text      string
	rules     app.Rules
	referee   *referee.Rules
	sureTopic string // the rulebook's, if it is sure of one

	words []string // with marks
	items []item   // one for each word
	cards []card.Card
	doubt error // about a word that may be a card
}

// An item is what a mark stands for. A lone 7 is a number, and has the card too.
type item struct {
	cards  []card.Card
	melded []card.Card // those of them that were named as a meld
	number int
	name   string
}

func read(text string, rules app.Rules) *reading {
	r := &reading{text: text, rules: rules, referee: rules.Referee(rules.Table.Seated)}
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
	isNumber := len(p.Cards) == 1 && first.Bare() && first.Rank > card.Ace && first.Rank < card.Jack && !r.isAt("article", len(r.words)-1)
	switch {
	case last >= 0 && r.items[last].cards != nil:
		before := r.items[last]
		r.replace(last, len(r.words)-last, cardsMark, item{cards: slices.Concat(before.cards, it.cards), melded: slices.Concat(before.melded, it.melded)})
	case isNumber:
		r.add(numberMark, item{cards: p.Cards, number: int(first.Rank)})
	default:
		r.add(cardsMark, it)
	}
}

// markNumbers reads 38, "thirty eight", "a hundred and one", and the "ate" of "he has ate".
func (r *reading) markNumbers() {
	for at := 0; at < len(r.words); at++ {
		n, length := r.numberAt(at)
		if length > 0 && !r.isAt("not-points", at+length) && !r.isAt("is-label", at-1) {
			r.replace(at, length, numberMark, item{number: n})
		}
	}
}

func (r *reading) numberAt(at int) (n, length int) {
	word := func(i int) string {
		if i >= len(r.words) {
			return ""
		}
		if r.words[i] == numberMark {
			return strconv.Itoa(r.items[i].number)
		}
		return r.words[i]
	}
	unitAt := func(i int, mayBeHeard bool) int {
		if heard := cues().Place("sounds-like-units", word(i)); heard >= 0 && mayBeHeard && r.isAt("after-number", i+1) {
			return heard
		}
		return cues().Place("units", word(i))
	}
	if n, err := strconv.Atoi(strings.TrimRight(r.words[at], "points")); err == nil && n <= 1_000_000 {
		return n, 1
	}
	if word(at) == "hundred" {
		rest := at + 1
		if word(rest) == "and" {
			rest++
		}
		if rest < len(r.words) {
			if n, length = r.numberAt(rest); length > 0 {
				return 100 + n, rest - at + length
			}
		}
		return 100, 1
	}
	if tens := cues().Place("tens", word(at)); tens > 1 {
		if unit := unitAt(at+1, true); unit > 0 && unit < 10 {
			return 10*tens + unit, 2
		}
		return 10 * tens, 1
	}
	if word(at) == "single" && word(at+1) == "point" {
		return 1, 1
	}
	unit := unitAt(at, r.isAt("before-number", at-1))
	if unit < 0 || unit == 1 && (word(at+1) == cardsMark || r.isAt("not-before-one", at-1) || !r.isAt("before-number", at-1) && !strings.HasPrefix(word(at+1), "point")) {
		return 0, 0
	}
	return unit, 1
}

// dropCorrected leaves out the 9 of "I have 9, no wait, 3".
func (r *reading) dropCorrected() {
	numbers := r.places(numberMark)
	for i := len(numbers) - 1; i > 0; i-- {
		if between := r.words[numbers[i-1]+1 : numbers[i]+1]; len(between) < 7 && cues().IsAt("corrects", between, 0) {
			r.replace(numbers[i-1], numbers[i]-numbers[i-1]+1, numberMark, r.items[numbers[i]])
		}
	}
}

// markNames knows a name with an s after it, and as dictation may spell it.
func (r *reading) markNames(players []string) {
	for at := 0; at < len(r.words); at++ {
		var found []string
		length := 1
		for _, name := range players {
			spelt := strings.Fields(strings.ToLower(strings.ReplaceAll(name, "'", "")))
			said := strings.Join(r.words[at:min(at+len(spelt), len(r.words))], " ")
			if whole := strings.Join(spelt, " "); said == whole || said == whole+"s" {
				found, length = []string{name}, len(spelt)
				break
			}
			if word := r.words[at]; !r.isAt("no-name", at) && (sound(word) == sound(spelt[0]) || sound(strings.TrimSuffix(word, "s")) == sound(spelt[0])) {
				found = append(found, name)
			}
		}
		if len(found) == 1 {
			r.replace(at, length, nameMark, item{name: found[0]})
		}
	}
}

// sound is the same for Ann and Anne, and for Cy and sigh.
func sound(word string) string {
	word = strings.NewReplacer("psy", "si", "cy", "si", "igh", "i", "ai", "i", "ye", "i", "y", "i", "h", "", "ck", "k", "c", "k", "ea", "e").Replace(word)
	return strings.TrimSuffix(string(slices.Compact([]rune(word))), "e")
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

// names returns the players who are named.
func (r *reading) names() (names []string) {
	for _, at := range r.places(nameMark) {
		if !slices.Contains(names, r.items[at].name) {
			names = append(names, r.items[at].name)
		}
	}
	return names
}
