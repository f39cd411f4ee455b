package question

import (
	"strconv"
	"strings"

	"github.com/example/rummy/scoring"
)

// markNumbers reads 38, "thirty eight", "a hundred and one", and the "ate" of "he has ate".
func (r *reading) markNumbers() {
	for at := 0; r.word(at) != ""; at++ { // the words get fewer on the way
		n, length := r.numberAt(at)
		if length > 0 && r.words[at] != numberMark && !r.isAt("not-points", at+length) && !r.isAt("is-label", at-1) {
			r.replace(at, length, numberMark, item{number: n})
		}
	}
}

// numberAt returns the number that begins at a place, and how many words it takes, which is none if there is no number.
func (r *reading) numberAt(at int) (n, length int) {
	word := r.word(at)
	if n, err := strconv.Atoi(strings.TrimRight(word, "points")); err == nil && n <= scoring.MaxPoints && !strings.HasSuffix(word, "st") { // 40pts, not 1st
		return n, 1
	}
	switch tens := cues().Place("tens", word); {
	case word == "hundred" && r.word(at+1) == "and":
		if n, length = r.numberAt(at + 2); length > 0 {
			length++
		}
		return 100 + n, 1 + length
	case word == "hundred":
		n, length = r.numberAt(at + 1)
		return 100 + n, 1 + length
	case tens > 1:
		if unit := r.unitAt(at + 1); unit > 0 && unit < 10 {
			return 10*tens + unit, 2
		}
		return 10 * tens, 1
	case r.isAt("one-point", at):
		return 1, 1
	}
	// One is mostly no number, and "to" and "for" are not, unless the word before leads to one.
	if unit := r.unitAt(at); unit >= 0 && (r.isAt("before-number", at-1) || unit != 1 && cues().Place("units", word) >= 0) && r.word(at+1) != cardsMark {
		return unit, 1
	}
	return 0, 0
}

// unitAt returns the value of a word below twenty, or -1.
func (r *reading) unitAt(at int) int {
	if r.word(at) == numberMark {
		return r.items[at].number
	}
	if heard := cues().Place("sounds-like-units", r.word(at)); heard >= 0 && r.isAt("after-number", at+1) {
		return heard
	}
	return cues().Place("units", r.word(at))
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
