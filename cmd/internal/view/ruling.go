package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring"
)

// A passage is a heading and the lines under it. A single line is printed beside the heading, after a colon.
type passage struct {
	head  string
	lines []string
}

// working returns a ruling in words: what each hand held, the caller's first, and then the arithmetic.
func working(r scoring.Ruling) (passages []passage) {
	if len(r.Upcard) > 0 {
		passages = append(passages, passage{head: "Upcard " + card.Join(r.Upcard)})
	}
	if len(r.Cut) > 0 {
		passages = append(passages, passage{head: "Cut " + card.Join(r.Cut)})
	}
	if r.Dead {
		passages = append(passages, passage{head: "A dead round: nobody scores."})
	}
	hands := slices.Clone(r.Hands)
	if at := slices.IndexFunc(hands, func(h scoring.Hand) bool { return h.Did != "" && !h.Away }); at > 0 {
		hands = slices.Insert(slices.Delete(hands, at, at+1), 0, r.Hands[at])
	}
	for _, h := range hands {
		if r.Final && !strings.Contains(h.Reading, "=") { // the standings have the points
			h.Reading = ""
		}
		if lines := holding(h); lines != nil || h.Did != "" {
			passages = append(passages, passage{strings.TrimSpace(h.Scorer() + " " + h.Did), lines})
		}
	}
	for _, h := range hands {
		if h.Steps != nil {
			passages = append(passages, arithmetic(h))
		}
	}
	return passages
}

func holding(h scoring.Hand) (lines []string) {
	if h.Melds != nil {
		lines = append(lines, "melds "+card.Join(h.Melds...))
	}
	if h.LaidOff != nil {
		lines = append(lines, "lays off "+card.Join(h.LaidOff))
	}
	if h.Hint != "" {
		h.Reading += "; " + h.Hint
	}
	switch {
	case h.Side != nil && h.Unmelded != nil:
		lines = append(lines, "held "+h.Reading)
	case lines != nil && h.Unmelded != nil:
		lines = append(lines, "holds "+h.Reading)
	case h.Reading != "":
		lines = append(lines, h.Reading)
	}
	for _, note := range h.Notes {
		lines = append(lines, "! "+note)
	}
	return lines
}

func arithmetic(h scoring.Hand) passage {
	scores := passage{head: fmt.Sprintf("%s %s %d", h.Scorer(), english.PluralWord(max(len(h.Side), 1), "scores", "score"), h.Points)}
	for _, step := range h.Steps {
		if len(h.Steps) > 1 {
			step.Reason = fmt.Sprintf("%+d %s", step.Points, step.Reason)
		}
		scores.lines = append(scores.lines, step.Reason)
	}
	return scores
}

func (p *Printer) passages(indent string, passages []passage) {
	for _, one := range passages {
		if len(one.lines) == 1 {
			p.Line("%s%s: %s", indent, one.head, one.lines[0])
			continue
		}
		p.Line("%s%s", indent, one.head)
		p.lines(indent+"  ", one.lines)
	}
}

func (one passage) String() string {
	if one.lines == nil {
		return one.head
	}
	return one.head + ": " + strings.Join(one.lines, "; ")
}

// Working prints how a round was scored.
func (p *Printer) Working(r scoring.Ruling) { p.passages("", working(r)) }

// Echo shows a round as it is entered, and says nothing twice. Its zero value has shown nothing.
type Echo struct{ shown []string }

// Show prints the parts of a ruling that are new.
func (e *Echo) Show(p *Printer, r scoring.Ruling) {
	var fresh []passage
	var all []string
	for _, one := range working(r) {
		all = append(all, one.String())
		if !slices.Contains(e.shown, one.String()) {
			fresh = append(fresh, one)
		}
	}
	p.passages("  ", fresh)
	e.shown = all
}
