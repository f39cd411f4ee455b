package entry

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Named is the text of an entry, and whose it is.
type Named struct{ Name, Text string }

// HasNames reports whether a line is entries that each begin with a name, and not a row.
func HasNames(line string) bool { return strings.ContainsFunc(line, endsName) }

// SplitLine splits a line such as "Ann: out  Bob: K 9 4" among the names.
func SplitLine(line string, names []string) (entries []Named, err error) {
	pieces := splitAtNames(line)
	typed := pieces[0]
	for i, text := range pieces[1:] {
		name, _, err := Match(strings.TrimLeftFunc(typed, endsWord), names)
		if err != nil {
			return nil, err
		}
		if i < len(pieces)-2 {
			at := nameAtEnd(text, names)
			text, typed = text[:at], text[at:]
		}
		entries = append(entries, Named{Name: name, Text: strings.TrimFunc(text, endsWord)})
	}
	return entries, nil
}

func splitAtNames(line string) []string {
	return strings.Split(strings.Map(func(r rune) rune {
		if endsName(r) {
			return ':'
		}
		return r
	}, line), ":")
}

func endsWord(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;，；、", r) }

// nameAtEnd finds where the next name begins in the text between two colons. It takes the most words that
// are a whole name, so that "K 9 Mary Ann" is not Ann's; then the most that begin one; then the last word.
func nameAtEnd(text string, names []string) int {
	text = strings.TrimRightFunc(text, unicode.IsSpace)
	starts := []int{0}
	for i, r := range text {
		if endsWord(r) {
			starts = append(starts, i+utf8.RuneLen(r))
		}
	}
	starts = starts[max(len(starts)-MaxNameLength, 0):]
	for _, needWhole := range []bool{true, false} {
		i := slices.IndexFunc(starts, func(start int) bool {
			found, whole := Matching(text[start:], names)
			return found != nil && (whole || !needWhole)
		})
		if i >= 0 {
			return starts[i]
		}
	}
	return starts[len(starts)-1]
}
