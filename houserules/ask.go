package houserules

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
)

// Answer is the ruling on a point of play.
type Answer struct {
	Topic  string
	Ruling string
	Also   string // another topic that fitted nearly as well, if there was one
}

// Table is who sits at a table just now, as far as rulings depend on it.
type Table struct {
	Players int // dealt into the next round
	Seated  int // the most who have sat together
	Round   int // the next, counting from 1
}

// A topic is a point of play.
type topic struct {
	name    string
	cues    cues
	only    Key // if not nil, only the games with this rule have the topic
	wording wording
	differs map[Game]wording
	rules   []Key // those that could change the ruling
}

type wording func(Rules, Table) string

func says(text string) wording { return func(Rules, Table) string { return text } }

// Topics lists what [Rules.Ask] can rule on, the table's own topics last.
func (r Rules) Topics() (names []string) {
	for _, t := range r.topics() {
		names = append(names, t.name)
	}
	return names
}

// topics returns the topics, with the table's own rulings in place.
func (r Rules) topics() []topic {
	list := topics()
	for _, own := range r.partsOf(rulings) {
		if own.Value == none {
			continue
		}
		replacement := topic{name: own.part(), cues: ownCues(own.part(), own.Value), wording: says(own.Value)}
		if i := slices.IndexFunc(list, func(t topic) bool { return t.name == own.part() }); i >= 0 {
			replacement.cues = list[i].cues
			list[i] = replacement
		} else {
			list = append(list, replacement)
		}
	}
	return list
}

// Ask finds a topic by its name or from everyday words, and rules on it. It reports false if no topic fits.
func (r Rules) Ask(words string, at Table) (Answer, bool) {
	list := r.topics()
	if i := slices.IndexFunc(list, func(t topic) bool { return t.name == Normalise(strings.TrimRight(words, "?")) }); i >= 0 {
		return Answer{Topic: list[i].name, Ruling: r.rule(list[i], at)}, true
	}
	fit := fits(words, list)
	slices.SortStableFunc(list, func(a, b topic) int { return cmp.Compare(fit[b.name], fit[a.name]) })
	best, next := list[0].name, list[1].name
	if fit[best] < enough {
		return Answer{}, false
	}
	answer := Answer{Topic: best, Ruling: r.rule(list[0], at)}
	if fit[next] >= enough && 3*fit[next] >= 2*fit[best] {
		answer.Also = next
	}
	return answer, true
}

func (r Rules) rule(t topic, at Table) string {
	if t.only != nil && !r.Has(t.only) {
		var others []string
		for _, game := range Games() {
			if usual, _ := New(game); usual.Has(t.only) {
				others = append(others, game.Title())
			}
		}
		return "That is no part of " + r.game.Title() + ". It belongs to " + english.WordSeries(others, "and") + "."
	}
	wording := t.wording
	if own, ok := t.differs[r.game]; ok {
		wording = own
	}
	var keys []string
	for _, key := range t.rules {
		if r.Has(key) || key == values {
			keys = append(keys, key.key())
		}
	}
	if keys == nil {
		keys = []string{"rulings." + t.name}
	}
	return wording(r, at) + " (House " + pick(len(keys) == 1, "rule", "rules") + ": " + strings.Join(keys, ", ") + ".)"
}
