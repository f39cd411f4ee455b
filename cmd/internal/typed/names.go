package typed

import (
	"regexp"
	"slices"
	"strings"
)

// Names reads Ann, Bob and Cy as three names, and Ann,Bob,Cy too. It leaves "Lee, Jr." in quotes alone.
func Names(words []string) (names []string) {
	if len(words) == 1 {
		words = strings.Split(words[0], ",")
	}
	for i, word := range words {
		isLastAnd := (word == "and" || word == "&") && i > 0 && i == len(words)-2
		if word != "," && !isLastAnd {
			names = append(names, strings.TrimSuffix(word, ","))
		}
	}
	return names
}

// NamesInLine is [Names] for a line that no shell has split. Where it has commas, a name with a space needs no quotes.
func NamesInLine(line string) ([]string, error) {
	lastAnd := regexp.MustCompile(` (?:and|&) ([^,]*)$`)
	openingQuote := regexp.MustCompile(`(^|[\s,])["“]|(^|[\s,])['‘].*['’]($|[\s,])`)
	isComma := func(r rune) bool { return strings.ContainsRune(",，、", r) }
	if strings.ContainsFunc(line, isComma) && !openingQuote.MatchString(line) {
		names := strings.FieldsFunc(lastAnd.ReplaceAllString(line, ",$1"), isComma)
		return slices.DeleteFunc(names, func(name string) bool { return strings.TrimSpace(name) == "" }), nil
	}
	words, err := Split(line)
	return Names(words), err
}
