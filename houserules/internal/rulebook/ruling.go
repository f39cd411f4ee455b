package rulebook

import (
	"slices"
	"strings"
)

// This file reads the words of a ruling, which follow the table:
//
//	when no buys: Nobody buys in {title}.
//	or when buys is any: A player may buy any number of times.
//	otherwise: A player may make {buys} in a round.

// Facts are what a ruling may test or quote: the house rules in force by their keys, and what follows from them.
type Facts map[string]string

// has reports whether the table plays with something. A rule that the game lacks is as good as one that is turned off.
func (f Facts) has(name string) bool {
	return !slices.Contains([]string{"", "no", "none", "0", "0.00"}, f[name])
}

// fill puts each fact in the place of its {name}, or with a capital in that of its {Name}.
func (f Facts) fill(text string) string {
	before, rest, found := strings.Cut(text, "{")
	if !found {
		return text
	}
	name, after, _ := strings.Cut(rest, "}")
	fact := f[name]
	if lower := f[strings.ToLower(name)]; fact == "" && lower != "" {
		fact = strings.ToUpper(lower[:1]) + lower[1:]
	}
	return before + fact + f.fill(after)
}

// A condition is tests joined by "and", and those by "or". A test is NAME, no NAME, NAME is VALUE or NAME is not VALUE.
// The empty condition always holds.
type condition string

const (
	always = "always"
	never  = "never"
)

func (c condition) holds(at Facts) bool {
	fails := func(test string) bool { return !at.pass(test) }
	for alternative := range strings.SplitSeq(string(c), " or ") {
		if alternative == "" || !slices.ContainsFunc(strings.Split(alternative, " and "), fails) {
			return true
		}
	}
	return false
}

func (f Facts) pass(test string) bool {
	if test == always || test == never {
		return test == always
	}
	if name, value, found := strings.Cut(test, " is not "); found {
		return f[name] != value
	}
	if name, value, found := strings.Cut(test, " is "); found {
		return f[name] == value
	}
	if name, found := strings.CutPrefix(test, "no "); found {
		return !f.has(name)
	}
	return f.has(test)
}

// A passage is clauses, to be said one after another.
type passage []clause

// A clause is a line of a ruling, with the lines that are indented under it.
type clause struct {
	when    condition
	instead bool // it is an "or when" or an "otherwise", and so is said only if none of those just above it was
	text    string
	under   passage
}

// readPassage puts the usual ruling in the place of a line that says {usual}.
func readPassage(lines []string, usual passage) (p passage) {
	for len(lines) > 0 {
		end := 1
		for end < len(lines) && indentOf(lines[end]) > indentOf(lines[0]) {
			end++
		}
		c := readClause(strings.TrimSpace(lines[0]))
		c.under = readPassage(lines[1:end], usual)
		if c.text == "{usual}" {
			c.text, c.under = "", usual
		}
		p, lines = append(p, c), lines[end:]
	}
	return p
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

func readClause(line string) clause {
	head, text, _ := strings.Cut(line, ":")
	text = strings.TrimSpace(text)
	if when, found := strings.CutPrefix(head, "when "); found {
		return clause{when: condition(when), text: text}
	}
	if when, found := strings.CutPrefix(head, "or when "); found {
		return clause{when: condition(when), instead: true, text: text}
	}
	if head == "otherwise" {
		return clause{instead: true, text: text}
	}
	return clause{text: line}
}

func (p passage) sentences(at Facts) (said []string) {
	settled := false
	for _, c := range p {
		if c.instead && settled {
			continue
		}
		settled = c.when.holds(at)
		if !settled {
			continue
		}
		if c.text != "" {
			said = append(said, at.fill(c.text))
		}
		said = append(said, c.under.sentences(at)...)
	}
	return said
}
