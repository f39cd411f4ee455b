package rulebook

// A clue is something in a sentence that may point to a topic: its kind, and one term or two.
type clue struct {
	kind          clueKind
	first, second term
}

type clueKind uint32

const (
	aWord      clueKind = iota // "knocked" tells of something done, and "knock" asks
	aStem                      // "run" and "set" share a sense, but not their topics
	aSense                     // "chuck" and "discard" are one
	aRarity                    // a word that the examples hardly know, as those on no topic often have
	anOpening                  // the first sense: "can", "who", "he"
	neighbours                 // two senses, one straight after the other
	together                   // two telling senses in either order, near each other
)

// worth is how much a clue of each kind counts, the same for every topic.
var worth = [...]float64{aWord: 0.5, aStem: 0.5, aSense: 1, aRarity: 1, anOpening: 0.4, neighbours: 0.6, together: 0.5}

// near is the most words apart that two can be, and still be together.
const near = 14

// appendClues adds a sentence's clues to a list.
func (v *vocabulary) appendClues(clues []clue, s sentence) []clue {
	for i := range s {
		clues = v.appendCluesAt(clues, s, i)
	}
	return clues
}

// appendCluesAt adds the clues that end at one word of a sentence.
func (v *vocabulary) appendCluesAt(clues []clue, s sentence, i int) []clue {
	t := s[i]
	clues = append(clues, clue{aWord, t.word, t.word}, clue{aStem, t.stem, t.stem})
	if !v.entries[t.stem].isCommon {
		clues = append(clues, clue{kind: aRarity})
	}
	if t.continues {
		return clues
	}
	clues = append(clues, clue{aSense, t.sense, t.sense})
	if i == 0 {
		clues = append(clues, clue{anOpening, t.sense, t.sense})
	} else {
		clues = append(clues, clue{neighbours, s[i-1].sense, t.sense})
	}
	if v.entries[t.sense].isSmall {
		return clues
	}
	for _, earlier := range s[max(0, i-near):i] {
		if !earlier.continues && !v.entries[earlier.sense].isSmall {
			clues = append(clues, clue{together, min(earlier.sense, t.sense), max(earlier.sense, t.sense)})
		}
	}
	return clues
}
