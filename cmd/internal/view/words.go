package view

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/example/rummy/scoring"
)

// This file joins phrases, writes days, and breaks text into lines.

// phrases joins the phrases that are not empty, with a dot between.
func phrases(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(phrase string) bool { return phrase == "" }), " · ")
}

// phrases prints short phrases with dots between, and breaks the line between them and not in one.
func (p *Printer) phrases(all ...string) {
	line := ""
	for _, phrase := range all {
		longer := phrases(line, phrase)
		if line == "" || phrase == "" || len(wrap(p.Text(longer), p.width())) == 1 {
			line = longer
			continue
		}
		p.Line("%s", line)
		line = "  " + phrase
	}
	p.Line("%s", line)
}

func capital(text string) string {
	if text == "" || text[0] >= utf8.RuneSelf {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// The ways to write a day.
const (
	fullDay  = "Monday 2 January 2006"
	longDay  = "2 January 2006"
	ShortDay = "2 Jan 2006"
)

// DayAs writes a day by a layout of package time.
func DayAs(layout string, day scoring.Day) string {
	date, _ := time.Parse(time.DateOnly, string(day)) // a Day is always written so
	return date.Format(layout)
}

// DaysInWords writes one day, or a stretch of them.
func DaysInWords(first, last scoring.Day) string {
	if first == last {
		return DayAs(fullDay, first)
	}
	return DayAs(longDay, first) + " to " + DayAs(longDay, last)
}

// wrap breaks text into lines. If it is indented, what wraps is indented a little more.
func wrap(text string, width int) (lines []string) {
	if width == 0 || uniseg.StringWidth(text) <= width {
		return []string{text}
	}
	words := strings.TrimLeft(text, " ")
	line, hanging := text[:len(text)-len(words)], ""
	if line != "" {
		hanging = line + "  "
	}
	for i, word := range withMeldsWhole(strings.Fields(words), width-len(hanging)) {
		switch {
		case i == 0:
			line += word
		case uniseg.StringWidth(line)+1+uniseg.StringWidth(word) <= width:
			line += " " + word
		default:
			lines, line = append(lines, line), hanging+word
		}
	}
	return append(lines, line)
}

// withMeldsWhole joins neighbouring cards, and the / after them, into one word, so that wrap keeps 5♠ 6♠ 7♠ / on one line if it fits.
func withMeldsWhole(words []string, room int) (joined []string) {
	for i, word := range words {
		goesOn := i > 0 && isCard(words[i-1]) && (word == "/" || isCard(strings.TrimRight(word, ".,;:)")))
		if last := len(joined) - 1; goesOn && uniseg.StringWidth(joined[last]+" "+word) <= room {
			joined[last] += " " + word
		} else {
			joined = append(joined, word)
		}
	}
	return joined
}

// isCard reports whether a word is a card as it is printed: Q♥, Qh, or Q alone.
func isCard(word string) bool {
	word = strings.TrimLeft(word, "(")
	rank := strings.TrimRight(word, "♣♦♥♠cdhs")
	return rank == "Joker" || rank == "10" || len(rank) == 1 && strings.IndexByte("A23456789TJQK", rank[0]) >= 0
}

// hanging prints a term and its text side by side, or the text below if there is too little room. Both have been through [Printer.Text].
func (p *Printer) hanging(term, text string) {
	const leastRoom = 30
	indent := uniseg.StringWidth(term)
	room := p.width() - indent
	switch {
	case p.width() == 0 || uniseg.StringWidth(text) <= room:
		p.unwrapped(strings.TrimRight(term+text, " "))
		return
	case room < leastRoom:
		p.unwrapped(strings.TrimRight(term, " "))
		indent = len(term) - len(strings.TrimLeft(term, " ")) + len("   ")
		term = strings.Repeat(" ", indent)
	}
	for _, line := range wrap(text, p.width()-indent) {
		p.unwrapped(term + line)
		term = strings.Repeat(" ", indent)
	}
}
