package rulebook

import "math"

const (
	unseen     = 0.0007 // how often a clue is taken to occur in a class whose examples all lack it
	usualWords = 8      // in an example. The clues of a longer one count for less each
)

// bayes scores every class by naive Bayes: the more of its examples share the question's clues, the better.
// A clue counts for more the fewer classes use it, so that "dealer" outweighs "card".
func (m *matcher) bayes(asked sentence) []float64 {
	clues, tallies := m.tally(asked)
	scores, length := make([]float64, len(m.classes)), 0.0
	for i, c := range clues {
		weight := worth[c.kind] * concentration(tallies[i])
		length += weight * weight
		for k, count := range tallies[i] {
			scores[k] += weight * math.Log(count/float64(len(m.classes[k].examples))+unseen)
		}
	}
	for k := range scores { // or else a long question would always seem sure
		scores[k] /= math.Sqrt(length)
	}
	return scores
}

// tally returns the question's clues, and for each of them how often it occurs in each class.
func (m *matcher) tally(asked sentence) (clues []clue, tallies [][]float64) {
	place, isAsked := map[clue]int{}, make([]bool, len(m.entries))
	for _, c := range m.appendClues(nil, asked) {
		if _, seen := place[c]; !seen {
			place[c], isAsked[c.first], isAsked[c.second] = len(clues), true, true
			clues, tallies = append(clues, c), append(tallies, make([]float64, len(m.classes)))
		}
	}
	var theirs []clue
	for k, class := range m.classes {
		for _, example := range class.examples {
			theirs = theirs[:0]
			for i, t := range example {
				if isAsked[t.stem] || isAsked[t.sense] || !m.entries[t.stem].isCommon { // no other word can give a shared clue
					theirs = m.appendCluesAt(theirs, example, i)
				}
			}
			share := math.Sqrt(usualWords / float64(len(example)))
			for _, c := range theirs {
				if !isAsked[c.first] || !isAsked[c.second] { // most, and far quicker to see than by the map
					continue
				}
				if i, shared := place[c]; shared {
					tallies[i][k] += share
				}
			}
		}
	}
	return clues, tallies
}

// concentration is near 1 for a clue that is common in one class alone, and near 0 for one that is spread evenly or seldom seen.
// It is 1 less the entropy, after two more sightings are spread over all the classes.
func concentration(tally []float64) float64 {
	const doubt, least = 2.0, 0.02
	classes, total, entropy := float64(len(tally)), doubt, 0.0
	for _, count := range tally {
		total += count
	}
	for _, count := range tally {
		share := (count + doubt/classes) / total
		entropy -= share * math.Log(share)
	}
	return least + 1 - entropy/math.Log(classes)
}
