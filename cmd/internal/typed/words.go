// Package typed reads the words that are typed alike at the shell and at the prompts: names, house rules and quotes.
package typed

import (
	"strings"

	"github.com/elliotchance/pie/v2"
)

// Join returns the words with one space between them.
func Join(words []string) string { return strings.Join(strings.Fields(strings.Join(words, " ")), " ") }

// BeginningWith returns those that begin with the text, in any letter case.
func BeginningWith(text string, all []string) []string {
	text = strings.ToLower(text)
	return pie.Filter(all, func(one string) bool { return strings.HasPrefix(strings.ToLower(one), text) })
}

// Colons end the name in an entry.
const Colons = ":=：＝"

// HasEntries reports whether a line has a name and its colon in it.
func HasEntries(line string) bool { return strings.ContainsAny(line, Colons) }
