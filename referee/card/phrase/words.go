package phrase

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed words.txt
var wordsFile string

// lists returns the lists of words.txt by their names. Each word maps to what follows its =, as in ate=eight, if anything does.
var lists = sync.OnceValue(func() map[string]map[string]string {
	all := map[string]map[string]string{}
	for line := range strings.SplitSeq(strings.ReplaceAll(wordsFile, "\n  ", " "), "\n") {
		name, words, isList := strings.Cut(line, ": ")
		if !isList || line[0] == '#' {
			continue
		}
		all[name] = map[string]string{}
		for pair := range strings.FieldsSeq(words) {
			word, meaning, _ := strings.Cut(pair, "=")
			all[name][word] = meaning
		}
	}
	return all
})

// listed reports whether a word is in one of the lists.
func listed(word string, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		_, isThere := lists()[name][word]
		return isThere
	})
}
