package rulebook

import (
	"math"
	"math/rand/v2"
)

// Naive Bayes weighs each clue alone, and so confuses topics that share their words, as "can I throw the card I took" and
// "can I take back the card I threw" do. A logistic regression on the shortlist's examples finds what tells them apart.

const (
	negligible = 0.02 // a miss that is not worth the time to learn from
	slotBits   = 14   // give a model about twice as many slots as a shortlist has clues
	passes     = 2    // over the examples
	firstStep  = 5    // the size of the first pass's steps; later ones are shorter
)

// A lesson is a sentence as the regression sees it.
type lesson struct {
	answer int // its class's place in the shortlist
	inputs []input
}

// An input is a clue's slot, and its worth in a sentence. A sentence's inputs have a length of 1, however long it is.
type input struct {
	slot  int32
	value float32
}

// regression scores the shortlist's classes for the question.
func (m *matcher) regression(asked sentence, shortlist []candidate) [shortlisted]float64 {
	var clues []clue
	inputsOf := func(s sentence) []input {
		clues = m.appendClues(clues[:0], s)
		return asInputs(clues)
	}
	var lessons []lesson
	for answer, c := range shortlist {
		for _, example := range c.examples {
			lessons = append(lessons, lesson{answer, inputsOf(example)})
		}
	}
	question := inputsOf(asked)

	// The seed is fixed, so that a question always gets the same answer.
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(lessons), func(i, j int) { lessons[i], lessons[j] = lessons[j], lessons[i] })
	weights := make(model, 1<<slotBits)
	for pass := range passes {
		for _, l := range lessons {
			weights.learn(l, firstStep/float64(1+pass))
		}
	}
	return weights.score(question)
}

func asInputs(clues []clue) []input {
	length := 0.0
	for _, c := range clues {
		length += worth[c.kind] * worth[c.kind]
	}
	length = math.Sqrt(length)
	inputs := make([]input, len(clues))
	for i, c := range clues {
		inputs[i] = input{c.slot(), float32(worth[c.kind] / length)}
	}
	return inputs
}

// slot is a clue's place in a model, by Fibonacci hashing. Some clues share one, which costs less than a map to keep them apart.
func (c clue) slot() int32 {
	const golden = 0x9E3779B97F4A7C15
	key := uint64(c.kind)<<32 | uint64(c.first)<<16 | uint64(c.second)
	return int32(key * golden >> (64 - slotBits))
}

// A model is each slot's weight for each class of the shortlist.
type model [][shortlisted]float32

func (weights model) score(inputs []input) (scores [shortlisted]float64) {
	for _, in := range inputs {
		for k, weight := range &weights[in.slot] {
			scores[k] += float64(weight * in.value)
		}
	}
	return scores
}

// learn moves the weights towards the lesson's answer, by as much as they miss it.
func (weights model) learn(l lesson, step float64) {
	misses := weights.score(l.inputs)
	toChances(misses[:])
	misses[l.answer]--
	for k, miss := range misses {
		if math.Abs(miss) < negligible {
			continue
		}
		move := float32(step * miss)
		for _, in := range l.inputs {
			weights[in.slot][k] -= move * in.value
		}
	}
}
