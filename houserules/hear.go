package houserules

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"github.com/kljensen/snowball/english"
)

// cues are the words that point to a topic, each with its weight. In a cue, | parts synonyms, + joins
// things that must both be said, and @name stands for a list of shared synonyms. Words match by their stems.
type cues map[string]int

// enough is the least weight that makes a topic fit.
const enough = 2

// ownCues makes cues for a table's own topic, from its name and its ruling.
func ownCues(name, ruling string) cues {
	own := cues{strings.Join(plainWords(name), " + "): 12}
	for _, word := range plainWords(name + " " + ruling) {
		if !english.IsStopWord(word) && own[word] == 0 {
			own[word] = 1
		}
	}
	for _, word := range plainWords(name) {
		if own[word] == 1 {
			own[word] = enough
		}
	}
	return own
}

// A question is the stems of what was asked, with a space on each side of each.
type question string

// fits weighs each topic against what was asked. A topic gains the weight of each cue that
// was said, and a little for each word of its cues, the more so the fewer topics share the word.
func fits(text string, topics []topic) map[string]float64 {
	usedBy := vocabulary(topics)
	stems := hear(text, slices.Sorted(maps.Keys(usedBy)))
	fit, q := map[string]float64{}, question(" "+strings.Join(stems, " ")+" ")
	for _, t := range topics {
		fit[t.name] = float64(q.weigh(t.cues))
	}
	for _, stem := range slices.Compact(slices.Sorted(slices.Values(stems))) {
		for _, name := range usedBy[stem] {
			fit[name] += 1 / float64(len(usedBy[stem]))
		}
	}
	return fit
}

// vocabulary returns, for each stem that carries meaning, the topics whose cues have it.
func vocabulary(topics []topic) map[string][]string {
	usedBy := map[string][]string{}
	for _, t := range topics {
		for cue := range t.cues {
			for _, stem := range stemAll(slices.DeleteFunc(plainWords(expand(cue)), english.IsStopWord)) {
				if !slices.Contains(usedBy[stem], t.name) {
					usedBy[stem] = append(usedBy[stem], t.name)
				}
			}
		}
	}
	return usedBy
}

// hear stems a question. A stem that is not known is taken for one that is a slip of the finger away.
func hear(text string, known []string) []string {
	words := plainWords(text)
	stems := stemAll(words)
	for i, stem := range stems {
		if english.IsStopWord(words[i]) || slices.Contains(known, stem) {
			continue
		}
		if near := slices.IndexFunc(known, func(k string) bool { return isSlipFor(stem, k) }); near >= 0 {
			stems[i] = known[near]
		}
	}
	return stems
}

// isSlipFor allows a letter added, dropped or swapped with the next; and in a long word, one mistyped.
func isSlipFor(typed, word string) bool {
	if min(len(typed), len(word)) < 4 || typed[0] != word[0] {
		return false
	}
	switch levenshtein.ComputeDistance(typed, word) {
	case 1:
		return len(word) > 6 || len(word) > 4 && len(typed) != len(word)
	case 2:
		return slices.Equal(slices.Sorted(slices.Values([]byte(typed))), slices.Sorted(slices.Values([]byte(word))))
	}
	return false
}

// weigh adds up the cues that the question holds.
func (q question) weigh(cues cues) (weight int) {
	for cue, worth := range cues {
		unsaid := func(synonyms string) bool { return !slices.ContainsFunc(strings.Split(synonyms, "|"), q.holds) }
		if !slices.ContainsFunc(strings.Split(expand(cue), "+"), unsaid) {
			weight += worth
		}
	}
	return weight
}

func (q question) holds(phrase string) bool {
	stems := stemAll(plainWords(phrase))
	return len(stems) > 0 && strings.Contains(string(q), " "+strings.Join(stems, " ")+" ")
}

func expand(cue string) string {
	for name, words := range synonyms {
		cue = strings.ReplaceAll(cue, name, words)
	}
	return cue
}

var noApostrophes = strings.NewReplacer("'", "", "’", "")

// plainWords splits text into words, without those that can fall inside a phrase: "put it back" is "put back".
func plainWords(text string) []string {
	text = noApostrophes.Replace(strings.ToLower(text))
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) })
	return slices.DeleteFunc(words, func(word string) bool {
		return slices.Contains([]string{"a", "an", "the", "it", "them", "my", "his", "her", "your", "our", "their", "that", "this"}, word)
	})
}

func stemAll(words []string) []string {
	stems := make([]string, len(words))
	for i, word := range words {
		stems[i] = english.Stem(word, false)
	}
	return stems
}
