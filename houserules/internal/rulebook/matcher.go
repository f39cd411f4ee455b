package rulebook

import (
	"cmp"
	"math"
	"slices"
)

// This file finds the topic of a question from the examples in questions/. Nothing is trained beforehand:
// naive Bayes picks a shortlist (bayes.go), and then a regression learns to tell just those topics apart (regression.go).

// These, like every number in the matcher, are the same for all topics. BenchmarkCrossValidation shows the effect of a change.
const (
	shortlisted = 6     // topics go on to the regression
	sharpness   = 0.5   // turns the two scores' sum into the logarithm of a chance
	seldom      = 0.15  // is how much less often a table asks about something that its game lacks
	sureFrom    = 0.88  // is the least chance that is sure; under 2% of the examples are then sure and wrong
	nearFrom    = 0.15  // is the least chance at which a topic is offered, when noTopic is likelier
	thirdFrom   = 0.002 // is the least chance for which a third topic is worth reading
	mostShown   = 3
)

// noTopic heads the examples that no ruling settles.
const noTopic = "none"

// A Match is the topics that may settle a question, the likeliest first: one if it is sure, else the nearest, or none at all.
type Match struct {
	Topics []string
	Sure   bool
}

// Find matches a question that was asked at a table, which may have topics of its own.
func (e *Edition) Find(question string, at Facts, own ...Own) Match {
	m := e.matcher()
	return m.withOwn(decide(m.rank(question, at)), question, own)
}

type matcher struct {
	*vocabulary
	classes []class
}

// A class is a topic's examples, or those of noTopic.
type class struct {
	name     string
	matters  condition
	examples []sentence
}

// examples returns a section of questions for each topic, and one for noTopic: the shared ones, with those of some games.
// A game that repeats a shared example moves it: in Canasta, "what is a book" is not about melds.
func examples(games ...string) (all []section) {
	for _, text := range textsIn("questions") {
		_, sections := sectionsOf(text)
		all = append(all, sections...)
	}
	for _, game := range games {
		_, sections := sectionsOf(textOf("questions/games/" + game + ".txt"))
		isOwn := map[string]bool{}
		for _, s := range sections {
			for _, line := range s.lines {
				isOwn[line] = true
			}
		}
		for i := range all {
			all[i].lines = slices.DeleteFunc(all[i].lines, func(line string) bool { return isOwn[line] })
		}
		for _, s := range sections {
			if i := slices.IndexFunc(all, func(earlier section) bool { return earlier.name == s.name }); i >= 0 {
				all[i].lines = append(all[i].lines, s.lines...)
			} else {
				all = append(all, s)
			}
		}
	}
	return all
}

// synonyms returns the lines of synonyms.txt, and any above the first heading of some games' examples.
func synonyms(games ...string) []string {
	all, _ := sectionsOf(textOf("synonyms.txt"))
	for _, game := range games {
		own, _ := sectionsOf(textOf("questions/games/" + game + ".txt"))
		all = append(all, own...)
	}
	return all
}

func newMatcher(synonyms []string, examples []section, topics []Topic) *matcher {
	m := &matcher{vocabulary: newVocabulary(synonyms)}
	for _, s := range examples {
		c := class{name: s.name, examples: make([]sentence, len(s.lines))}
		if i := slices.IndexFunc(topics, func(t Topic) bool { return t.Name == s.name }); i >= 0 {
			c.matters = topics[i].matters
		}
		tokens := make(sentence, 0, (usualWords+1)*len(s.lines)) // one allocation for them all, as a rule
		for i, line := range s.lines {
			start := len(tokens)
			tokens = m.learn(tokens, line)
			c.examples[i] = tokens[start:]
		}
		m.classes = append(m.classes, c)
	}
	return m
}

// A candidate is a class, and how well it fits a question.
type candidate struct {
	*class
	score  float64
	chance float64
}

// rank returns the shortlist, the likeliest first. It is empty if the question has no word to go by.
func (m *matcher) rank(question string, at Facts) []candidate {
	asked := m.hear(question)
	if !slices.ContainsFunc(asked, m.isTelling) {
		return nil
	}
	var list []candidate
	for i, score := range m.bayes(asked) {
		c := candidate{class: &m.classes[i], score: sharpness * score}
		if !c.matters.holds(at) {
			c.score += math.Log(seldom)
		}
		list = append(list, c)
	}
	slices.SortStableFunc(list, byScore)
	list = list[:shortlisted]

	scores := m.regression(asked, list)
	for i := range list {
		list[i].score += sharpness * scores[i]
		scores[i] = list[i].score
	}
	toChances(scores[:])
	for i := range list {
		list[i].chance = scores[i]
	}
	slices.SortStableFunc(list, byScore)
	return list
}

func byScore(a, b candidate) int { return cmp.Compare(b.score, a.score) }

func decide(list []candidate) (match Match) {
	switch {
	case list == nil, list[0].name == noTopic && list[1].chance < nearFrom:
		return Match{}
	case list[0].chance >= sureFrom:
		return Match{Topics: []string{list[0].name}, Sure: true}
	}
	for _, c := range list {
		isWanted := len(match.Topics) < 2 || len(match.Topics) < mostShown && c.chance >= thirdFrom
		if isWanted && c.name != noTopic {
			match.Topics = append(match.Topics, c.name)
		}
	}
	return match
}

// toChances turns scores, which are logarithms, into chances that add up to 1.
func toChances(scores []float64) {
	best, sum := slices.Max(scores), 0.0
	for i, score := range scores {
		scores[i] = math.Exp(score - best)
		sum += scores[i]
	}
	for i := range scores {
		scores[i] /= sum
	}
}
