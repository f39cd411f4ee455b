package view

import (
	"bufio"
	"strings"
)

// A Line is one that a printer has printed, for a page to set in its own way.
type Line struct {
	Text       string
	IsIndented bool
}

// Phrases returns the parts of a line that dots divide.
func (l Line) Phrases() []string { return strings.Split(l.Text, " · ") }

// Lines returns what show prints, unwrapped and with no blank lines, so that a page can use the same words as the terminal.
func Lines(show func(*Printer)) (lines []Line) {
	var text strings.Builder
	p := &Printer{out: bufio.NewWriter(&text)}
	show(p)
	_ = p.Flush() // it is in memory
	for line := range strings.Lines(text.String()) {
		if words := strings.TrimSpace(line); words != "" {
			lines = append(lines, Line{words, line[0] == ' '})
		}
	}
	return lines
}
