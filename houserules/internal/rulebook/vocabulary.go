package rulebook

import (
	"slices"
	"strings"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
)

// A term is the number of a word, a stem or a sense in the vocabulary.
type term uint16

// unknown is the term for any word that the rulebook never uses.
const unknown term = 0

// A vocabulary numbers the rulebook's words, their stems, and the senses that synonyms share.
type vocabulary struct {
	words, stems map[string]term
	phrases      map[phrase]term // the senses of the synonyms that have several words
	entries      []entry         // by term
	spellings    []string        // of the words, in the order that they were learnt
}

// A phrase is the stems of a synonym. The places that it does not need are left unknown.
type phrase [4]term

// An entry is what is known of a term.
type entry struct {
	stem      term // of a word
	isSkipped bool // of a word: it is left out, so that "put it back" is "put back"

	sense      term  // of a stem that stands alone; with no synonym, that is the stem itself
	longest    uint8 // of a stem: the length of the longest phrase that it begins
	endsPhrase bool  // of a stem
	isCommon   bool  // of a stem: the rulebook uses it more than once

	isSmall bool // of a sense: it says nothing without its neighbours
}

const (
	skippedWords = "a an the it them this that"
	smallWords   = "i is do can to of in on my we he if and or for his her our your their what have with at there so but just as its us how about"
)

// newVocabulary begins with the lines of synonyms.txt.
func newVocabulary(synonyms []string) *vocabulary {
	const words = 2000 // roughly; making room at once is quicker than growing
	v := &vocabulary{
		words: make(map[string]term, words), stems: make(map[string]term, words), phrases: make(map[phrase]term, 256),
		entries: make([]entry, 1, 2*words), spellings: make([]string, 0, words),
	}
	for spelling := range strings.FieldsSeq(skippedWords) {
		word := v.learnWord(spelling)
		v.entries[word].isSkipped = true
	}
	for _, line := range synonyms {
		v.learnSynonyms(strings.Split(line, ", "))
	}
	for _, t := range v.learn(nil, smallWords) {
		v.entries[t.sense].isSmall = true
	}
	return v
}

// learnSynonyms gives them all one sense. The first may have it already, from an earlier line.
func (v *vocabulary) learnSynonyms(synonyms []string) {
	first := v.learn(nil, synonyms[0])
	sense := first[0].sense
	if len(first) > 1 || sense == first[0].stem {
		sense = v.add(entry{})
	}
	for _, synonym := range synonyms {
		s := v.learn(nil, synonym)
		head, tail := &v.entries[s[0].stem], &v.entries[s[len(s)-1].stem]
		if len(s) == 1 {
			head.sense = sense
		} else {
			v.phrases[phraseOf(s)] = sense
			head.longest, tail.endsPhrase = max(head.longest, uint8(len(s))), true
		}
	}
}

func phraseOf(s sentence) (p phrase) {
	for i := range min(len(s), len(p)) {
		p[i] = s[i].stem
	}
	return p
}

func (v *vocabulary) add(e entry) term {
	v.entries = append(v.entries, e)
	return term(len(v.entries) - 1)
}

func (v *vocabulary) learnWord(spelling string) term {
	if word, known := v.words[spelling]; known {
		v.entries[v.entries[word].stem].isCommon = true
		return word
	}
	root := stemOf(spelling)
	stem, known := v.stems[root]
	if !known {
		stem = v.add(entry{})
		v.stems[root], v.entries[stem].sense = stem, stem
	}
	v.entries[stem].isCommon = known
	word := v.add(entry{stem: stem})
	v.words[spelling], v.spellings = word, append(v.spellings, spelling)
	return word
}

// hearWord takes a new word for another form of a known one, or else for a slip of the finger.
func (v *vocabulary) hearWord(spelling string) term {
	if word, known := v.words[spelling]; known {
		return word
	}
	if stem, known := v.stems[stemOf(spelling)]; known {
		return term(slices.IndexFunc(v.entries, func(e entry) bool { return e.stem == stem }))
	}
	if i := slices.IndexFunc(v.spellings, func(word string) bool { return IsSlipFor(spelling, word) }); i >= 0 {
		return v.words[v.spellings[i]]
	}
	return unknown
}

func stemOf(spelling string) string {
	stemmer := snowballstem.NewEnv(spelling)
	english.Stem(stemmer)
	return stemmer.Current()
}

// isTelling reports whether a token says something by itself.
func (v *vocabulary) isTelling(t token) bool {
	return t.sense != unknown && !v.entries[t.sense].isSmall
}
