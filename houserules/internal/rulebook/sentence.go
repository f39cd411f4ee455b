package rulebook

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A sentence is a question, word by word.
type sentence []token

// A token is a word at three depths: "throwing" has the stem "throw", and the same sense as "discard".
type token struct {
	word, stem, sense term
	continues         bool // it is in a phrase, whose sense its first word has: "away" in "throw away"
}

// learn appends a text's tokens to a sentence, and adds its new words to the vocabulary.
func (v *vocabulary) learn(s sentence, text string) sentence { return v.read(s, text, v.learnWord) }

// hear reads a question, and leaves the vocabulary as it is.
func (v *vocabulary) hear(question string) sentence { return v.read(nil, question, v.hearWord) }

func (v *vocabulary) read(s sentence, text string, termFor func(spelling string) term) sentence {
	start := len(s)
	for spelling := range wordsOf(text) {
		word := termFor(spelling)
		if e := v.entries[word]; !e.isSkipped {
			s = append(s, token{word: word, stem: e.stem, sense: v.entries[e.stem].sense})
		}
	}
	for rest := s[start:]; len(rest) > 0; {
		rest = rest[v.joinPhrase(rest):]
	}
	return s
}

// joinPhrase gives its sense to the longest phrase that a sentence begins with, and returns its length, or 1 if there is none.
func (v *vocabulary) joinPhrase(s sentence) (length int) {
	for length = min(int(v.entries[s[0].stem].longest), len(s)); length > 1; length-- {
		if !v.entries[s[length-1].stem].endsPhrase {
			continue
		}
		if sense, found := v.phrases[phraseOf(s[:length])]; found {
			for i := range length {
				s[i].sense, s[i].continues = sense, i > 0
			}
			return length
		}
	}
	return 1
}

// wordsOf yields a text's words in lower case, with "don't" closed up to "dont", as many type it.
func wordsOf(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, isPlain := 0, true
		word := func(end int) bool {
			switch {
			case start == end:
				return true
			case isPlain:
				return yield(text[start:end])
			}
			spelling := strings.Map(plainLetter, text[start:end])
			return spelling == "" || yield(spelling)
		}
		for i, r := range text {
			switch {
			case 'a' <= r && r <= 'z': // nearly all, and there are tens of thousands of words to read
			case r != ' ' && isInWord(r):
				isPlain = false
			case !word(i):
				return
			default:
				_, size := utf8.DecodeRuneInString(text[i:])
				start, isPlain = i+size, true
			}
		}
		word(len(text))
	}
}

func isInWord(r rune) bool {
	return isApostrophe(r) || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

func isApostrophe(r rune) bool { return r == '\'' || r == '’' }

func plainLetter(r rune) rune {
	if isApostrophe(r) {
		return -1
	}
	return unicode.ToLower(r)
}
