// Package typed reads the words that are typed alike at the shell and at the prompts: names, house rules and quotes.
package typed

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"
)

// Join returns the words with one space between them.
func Join(words []string) string { return strings.Join(strings.Fields(strings.Join(words, " ")), " ") }

var openingQuote = regexp.MustCompile(`(^|[\s=])["']`)

// Split takes quotes as a shell does, but leaves the apostrophes in O'Neil and can't alone.
func Split(line string) ([]string, error) {
	if !openingQuote.MatchString(line) {
		return strings.Fields(line), nil
	}
	words, err := shellquote.Split(line)
	if err != nil {
		return nil, errors.New("A quote is not closed. Close it, or leave it out.")
	}
	return words, nil
}

// BeginningWith returns those that begin with the text, in any letter case.
func BeginningWith(text string, all []string) []string {
	text = strings.ToLower(text)
	return slices.DeleteFunc(slices.Clone(all), func(one string) bool { return !strings.HasPrefix(strings.ToLower(one), text) })
}
