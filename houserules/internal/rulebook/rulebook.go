// Package rulebook holds the rulings on points of play, and finds the one that a question is about.
//
// The rulebook is text. rulings/ has a file for each stage of play, questions/ has the ways in which tables ask for
// each ruling, and synonyms.txt the words that mean the same. docs/ask.md says how to mend them.
// Nothing is read until it is needed.
package rulebook

import (
	"embed"
	"io/fs"
	"strings"
	"sync"
	"unicode"
)

//go:embed rulings questions synonyms.txt
var files embed.FS

// A Topic is a point of play.
type Topic struct {
	Name     string
	Stage    string // of play, such as "Dealing"
	Question string
	Rules    []string // the house rules that could change the ruling
	PartOf   string   // a wider topic, if there is one; a table's own words on that bear on this too

	matters condition // the tables at which it comes up; if empty, all
	ruling  passage
}

// Matters reports whether the topic comes up at a table.
func (t Topic) Matters(at Facts) bool { return t.matters.holds(at) }

// Ruling words the ruling for a table.
func (t Topic) Ruling(at Facts) string { return strings.Join(t.ruling.sentences(at), " ") }

// Topics lists the topics in the order of play.
func Topics() []Topic { return topics() }

var topics = sync.OnceValue(func() (all []Topic) {
	for _, text := range textsIn("rulings") {
		preamble, sections := sectionsOf(text)
		stage := strings.TrimPrefix(strings.Join(preamble, " "), "Stage: ")
		for _, s := range sections {
			all = append(all, readTopic(stage, s))
		}
	}
	return all
})

func readTopic(stage string, s section) Topic {
	topic := Topic{Name: s.name, Stage: stage}
	var ruling []string
	for _, line := range s.lines {
		switch label, value, _ := strings.Cut(line, ": "); label {
		case "Question":
			topic.Question = value
		case "House rules":
			topic.Rules = strings.Split(value, ", ")
		case "Part of":
			topic.PartOf = value
		case "Matters when":
			topic.matters = condition(value)
		default:
			ruling = append(ruling, line)
		}
	}
	topic.ruling = readPassage(ruling)
	return topic
}

// A section is the lines under a heading such as "== buying".
type section struct {
	name  string
	lines []string
}

// sectionsOf splits a file at its headings. The preamble is what comes before the first. Blank lines and comments are left out.
func sectionsOf(text string) (preamble []string, sections []section) {
	parts := strings.Split(text, "\n== ")
	for _, part := range parts[1:] {
		name, body, _ := strings.Cut(part, "\n")
		sections = append(sections, section{strings.TrimSpace(name), linesOf(body)})
	}
	return linesOf(parts[0]), sections
}

func linesOf(text string) []string {
	lines := make([]string, 0, strings.Count(text, "\n")+1)
	for line := range strings.Lines(text) {
		line = strings.TrimRightFunc(line, unicode.IsSpace)
		if line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}

// textsIn returns the files of a folder, in the order of their names.
func textsIn(folder string) (texts []string) {
	paths, _ := fs.Glob(files, folder+"/*.txt") // the pattern is sound
	for _, path := range paths {
		texts = append(texts, textOf(path))
	}
	return texts
}

// textOf returns a file with a new line before it, so that a heading at its top is like any other.
func textOf(path string) string {
	text, _ := files.ReadFile(path) // it is embedded
	return "\n" + string(text)
}
