package phrase

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed words.txt
var wordsFile string

// lists returns the lists of words.txt by their names.
var lists = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for line := range strings.SplitSeq(strings.ReplaceAll(wordsFile, "\n  ", " "), "\n") {
		if name, words, isList := strings.Cut(line, ": "); isList && line[0] != '#' {
			all[name] = strings.Fields(words)
		}
	}
	return all
})

// listed reports whether a word is in one of the lists.
func listed(word string, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(lists()[name], word) })
}

// meant looks a word up in a list of pairs, such as ate=eight. It returns nothing for a word that is not there.
func meant(word, list string) string {
	for _, pair := range lists()[list] {
		if written, meaning, _ := strings.Cut(pair, "="); written == word {
			return meaning
		}
	}
	return ""
}
