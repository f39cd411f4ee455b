// Package rulebook holds the rulings on points of play, and finds the one that a question is about.
//
// The rulebook is text. rulings/ has a file for each stage of play, and games/ one for each game, with what differs there.
// questions/ has the ways in which tables ask for each ruling, and synonyms.txt the words that mean the same. docs/ask.md says how to mend them.
// Nothing is read until it is needed.
package rulebook

import (
	"embed"
	"io/fs"
	"strings"
	"sync"
	"unicode"
)

//go:embed rulings games questions synonyms.txt
var files embed.FS

// A Topic is a point of play.
type Topic struct {
	Name     string
	Stage    string // of play, such as "Dealing"
	Question string
	Rules    []string // the house rules that could change the ruling
	PartOf   string   // a wider topic, if there is one; a table's own words on that bear on this too
	IsLacked bool     // the game has nothing of the kind, and the ruling only says so

	matters condition // the tables at which it comes up; if empty, all
	ruling  passage
}

// Matters reports whether the topic comes up at a table.
func (t Topic) Matters(at Facts) bool { return t.matters.holds(at) }

// Ruling words the ruling for a table.
func (t Topic) Ruling(at Facts) string { return strings.Join(t.ruling.sentences(at), " ") }

// sharedTopics returns those of rulings/, in the order of play.
var sharedTopics = sync.OnceValue(func() (all []Topic) {
	for _, text := range textsIn("rulings") {
		preamble, sections := sectionsOf(text)
		for _, s := range sections {
			all = append(all, Topic{Name: s.name, Stage: labelled(preamble, "Stage")}.with(s.lines))
		}
	}
	return all
})

// with returns the topic with a new ruling, and whatever else the lines of a section give.
func (t Topic) with(lines []string) Topic {
	var ruling []string
	t.IsLacked = false
	for _, line := range lines {
		switch label, value, _ := strings.Cut(line, ": "); label {
		case "Stage":
			t.Stage = value
		case "Question":
			t.Question = value
		case "House rules":
			t.Rules = strings.Split(value, ", ")
		case "Part of":
			t.PartOf = value
		case "Matters when":
			t.matters = condition(value)
		case "Instead of":
			t.IsLacked, t.matters, t.Rules = true, never, nil
		default:
			ruling = append(ruling, line)
		}
	}
	t.ruling = readPassage(ruling, t.ruling)
	return t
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
// A file that is not there is empty.
func textOf(path string) string {
	text, _ := files.ReadFile(path)
	return "\n" + string(text)
}
