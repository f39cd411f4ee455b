package typed

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"
)

// links stand between names, and are none themselves.
var links = []string{"and", "&", "vs", "vs.", "versus", "against"}

var errSides = errors.New("Type the players in the order that they sit, and not side by side: " +
	"for Ann and Cy against Bob and Dee, type Ann Bob Cy Dee. Partners sit alternately, by the rule teams.")

// Names reads Ann, Bob and Cy as three names, Ann,Bob,Cy too, and Pat vs Sam as two. It leaves "Lee, Jr." in quotes alone.
func Names(words []string) (names []string, err error) {
	if len(words) == 1 {
		words = strings.Split(words[0], ",")
	}
	var linked []string
	for i, word := range words {
		switch {
		case slices.Contains(links, word) && i > 0 && i < len(words)-1:
			linked = append(linked, word)
		case word != ",":
			names = append(names, strings.TrimSuffix(word, ","))
		}
	}
	isChain := len(linked) == len(names)-1 && len(pie.Unique(linked)) == 1
	isLastAnd := len(linked) == 1 && (words[len(words)-2] == "and" || words[len(words)-2] == "&")
	if linked != nil && !isChain && !isLastAnd {
		return nil, errSides
	}
	return names, nil
}

// NamesInLine is [Names] for a line that no shell has split. Where it has commas, a name with a space needs no quotes.
func NamesInLine(line string) ([]string, error) {
	lastAnd := regexp.MustCompile(` (?:and|&) ([^,]*)$`)
	openingQuote := regexp.MustCompile(`(^|[\s,])["“]|(^|[\s,])['‘].*['’]($|[\s,])`)
	sides := regexp.MustCompile(` (vs\.?|versus|against) |^[^,]* (and|&) [^,]*,[^,]* (and|&) [^,]*$`)
	isComma := func(r rune) bool { return strings.ContainsRune(",，、", r) }
	if strings.ContainsFunc(line, isComma) && !openingQuote.MatchString(line) {
		if sides.MatchString(line) {
			return nil, errSides
		}
		names := strings.FieldsFunc(lastAnd.ReplaceAllString(line, ",$1"), isComma)
		return slices.DeleteFunc(names, func(name string) bool { return strings.TrimSpace(name) == "" }), nil
	}
	words, err := Split(line)
	if err != nil {
		return nil, err
	}
	return Names(words)
}
