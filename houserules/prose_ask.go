package houserules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/houserules/internal/rulebook"
	"github.com/example/rummy/referee/card"
)

// Answer is the ruling on a point of play.
type Answer struct {
	Topic  string
	Ruling string
	Also   string // another topic that fitted nearly as well, if there was one

	Question string // the one that the ruling answers, in the rulebook's words
	Sure     bool   // it is the question that was asked, as far as can be told
	Stage    string // of play, such as "Dealing"; empty for a topic that does not come up at this table
}

// Table is who sits at a table just now, as far as rulings depend on it.
type Table struct {
	Players int // dealt into the next round
	Seated  int // the most who have sat together
	Round   int // the next, counting from 1
}

// Topics lists what [Rules.Ask] can rule on, the table's own topics last.
func (r Rules) Topics() (names []string) {
	for _, answer := range r.Rulebook(Table{}) {
		names = append(names, answer.Topic)
	}
	return names
}

// Rulebook rules on every topic, in the order of [Rules.Topics].
func (r Rules) Rulebook(at Table) (answers []Answer) {
	facts := r.facts(at)
	for _, t := range r.topics(facts) {
		if !t.IsLacked || r.ownWords(t.Name) != "" {
			answers = append(answers, r.answer(t, facts, true))
		}
	}
	return answers
}

// Ask finds a topic by its name or from everyday words, and rules on it. It reports false if no topic fits.
// The answer is the first of [Rules.Answers], so it may not be sure.
func (r Rules) Ask(words string, at Table) (Answer, bool) {
	answers := r.Answers(words, at)
	if answers == nil {
		return Answer{}, false
	}
	return answers[0], true
}

// Answers is [Rules.Ask] with the runners-up. It returns one answer that is sure, or the nearest two or three, or none.
func (r Rules) Answers(words string, at Table) (answers []Answer) {
	facts := r.facts(at)
	topics := r.topics(facts)
	match := r.match(words, topics, facts)
	for _, name := range match.Topics {
		t := topics[slices.IndexFunc(topics, func(t rulebook.Topic) bool { return t.Name == name })]
		answers = append(answers, r.answer(t, facts, match.Sure))
	}
	if len(answers) > 1 {
		answers[0].Also = answers[1].Topic
	}
	return answers
}

// match finds the topics for some words. A topic's name, or its exact question, is a sure match.
func (r Rules) match(words string, topics []rulebook.Topic, facts rulebook.Facts) rulebook.Match {
	bare := func(text string) string { return Normalise(strings.TrimRight(text, "?. ")) }
	asked := bare(words)
	var own []rulebook.Own
	for _, t := range topics {
		if asked == t.Name || asked == bare(t.Question) {
			return rulebook.Match{Topics: []string{t.Name}, Sure: true}
		}
		if t.Stage == ownStage {
			own = append(own, rulebook.Own{Name: t.Name, Ruling: r.ownWords(t.Name)})
		}
	}
	return rulebook.For(string(r.game), facts).Find(card.Plain(card.Fold(words)), facts, own...)
}

const ownStage = "This table's own"

// topics returns the rulebook's topics, and then those that the table has added, by a ruling or by naming an amount.
func (r Rules) topics(facts rulebook.Facts) []rulebook.Topic {
	topics := slices.Clone(rulebook.For(string(r.game), facts).Topics())
	for _, own := range slices.Concat(r.partsOf(rulings), r.partsOf(Bonuses), r.partsOf(Penalties)) {
		name := own.part()
		covers := func(t rulebook.Topic) bool { return t.Name == name || slices.Contains(t.Rules, own.Key) }
		if own.Value != none && !slices.ContainsFunc(topics, covers) {
			question := "What is the rule on " + strings.ReplaceAll(name, "-", " ") + "?"
			topics = append(topics, rulebook.Topic{Name: name, Stage: ownStage, Question: question})
		}
	}
	return topics
}

// ownWords returns the table's own ruling on a topic, or nothing.
func (r Rules) ownWords(topic string) string {
	if words := r.Word(rulings.part(topic)); words != none {
		return words
	}
	return ""
}

func (r Rules) answer(t rulebook.Topic, facts rulebook.Facts, sure bool) Answer {
	answer := Answer{Topic: t.Name, Question: t.Question, Sure: sure}
	own, wider := r.ownWords(t.Name), r.ownWords(t.PartOf)
	switch {
	case t.Stage == ownStage:
		answer.Ruling = r.ruleOnOwn(t.Name)
	case own != "":
		answer.Ruling = own + cite(ownKey(t.Name))
	case wider != "":
		answer.Ruling = "This table's words on " + t.PartOf + " come first: \"" + wider + "\" Where they are silent: " +
			t.Ruling(facts) + cite(append([]string{ownKey(t.PartOf)}, r.rulesBehind(t)...)...)
	default:
		answer.Ruling = t.Ruling(facts) + cite(r.rulesBehind(t)...)
	}
	if own != "" || t.Stage == ownStage || t.Matters(facts) {
		answer.Stage = t.Stage
	}
	return answer
}

// ruleOnOwn gives all that the table has under a name: its words, a bonus and a penalty.
func (r Rules) ruleOnOwn(name string) string {
	var said, keys []string
	if words := r.ownWords(name); words != "" {
		said, keys = append(said, words), append(keys, ownKey(name))
	}
	for _, kind := range []struct {
		rule    Word
		command string
	}{{Bonuses, "bonus"}, {Penalties, "penalty"}} {
		if points, isNamed := r.Named(kind.rule)[name]; isNamed {
			said = append(said, fmt.Sprintf("The %s is %d. Record it with: %[1]s NAME %[3]s.", kind.command, points, name))
			keys = append(keys, kind.rule.part(name).key())
		}
	}
	return strings.Join(said, " ") + cite(keys...)
}

// rulesBehind returns the keys by which this table could change a ruling.
func (r Rules) rulesBehind(t rulebook.Topic) (keys []string) {
	for _, key := range t.Rules {
		rule, _ := Lookup(key)
		if _, has := rule.Default(r.game); has && !r.isIdle(rule) {
			keys = append(keys, key)
		}
	}
	if keys == nil {
		return []string{ownKey(t.Name)}
	}
	return keys
}

func ownKey(topic string) string { return rulings.part(topic).key() }

func cite(keys ...string) string {
	return " (House " + english.PluralWord(len(keys), "rule", "") + ": " + strings.Join(keys, ", ") + ".)"
}
