// Package cue finds turns of phrase in a sentence. They are listed by name in a text file:
//
//	swap: swap|exchange, in place of, take|get … joker
//
// Commas part the patterns, and a list goes on over indented lines. In a pattern, | parts the words that will do in one place,
// <name> is any pattern of another list, … is up to four words, and ^ and $ are the sentence's ends.
package cue

import (
	"slices"
	"strings"
)

const longestGap = 4

// Lists are patterns by the name of their list. Each pattern is split into its places.
type Lists map[string][][]string

// Parse reads a file of lists. A line that begins with # is a comment.
func Parse(file string) Lists {
	lists := Lists{}
	for line := range strings.SplitSeq(strings.ReplaceAll(file, "\n  ", " "), "\n") {
		if name, patterns, isList := strings.Cut(line, ": "); isList && line[0] != '#' {
			for pattern := range strings.SplitSeq(patterns, ",") {
				lists[name] = append(lists[name], strings.Fields(pattern))
			}
		}
	}
	return lists
}

// Has reports whether the words hold a pattern of the list, and none of any list that is called "NAME unless".
func (l Lists) Has(name string, words []string) bool {
	return l.Index(name, words) >= 0 && l.Index(name+" unless", words) < 0
}

// Index returns where the first pattern of the list begins, or -1.
func (l Lists) Index(name string, words []string) int {
	for at := range len(words) + 1 {
		if l.IsAt(name, words, at) {
			return at
		}
	}
	return -1
}

// IsAt reports whether a pattern of the list begins at a place.
func (l Lists) IsAt(name string, words []string, at int) bool {
	return at >= 0 && slices.ContainsFunc(l[name], func(pattern []string) bool { return l.matches(pattern, words, at) })
}

// Covers reports whether each of the words is a pattern of the list by itself.
func (l Lists) Covers(name string, words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !l.Has(name, []string{word}) })
}

func (l Lists) matches(pattern, words []string, at int) bool {
	if len(pattern) == 0 || at > len(words) {
		return at <= len(words)
	}
	switch first, rest := pattern[0], pattern[1:]; {
	case first == "^":
		return at == 0 && l.matches(rest, words, at)
	case first == "$":
		return at == len(words)
	case first == "…":
		for gap := range longestGap + 1 {
			if l.matches(rest, words, at+gap) {
				return true
			}
		}
		return false
	case first[0] == '<':
		return slices.ContainsFunc(l[strings.Trim(first, "<>")], func(inner []string) bool {
			return l.matches(inner, words, at) && (len(rest) == 0 || l.matches(slices.Concat(inner, rest), words, at))
		})
	default:
		return at < len(words) && isOneOf(words[at], first) && l.matches(rest, words, at+1)
	}
}

func isOneOf(word, choices string) bool {
	for choice := range strings.SplitSeq(choices, "|") {
		if choice == word {
			return true
		}
	}
	return false
}

// Place returns which of a list's patterns a word is, counting from 0, or -1.
func (l Lists) Place(name, word string) int {
	return slices.IndexFunc(l[name], func(pattern []string) bool { return isOneOf(word, pattern[0]) })
}
