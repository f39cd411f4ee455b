package view

import (
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// Check is the ruling on a meld, a lay-off, a swap, a contract, an opening or a show.
type Check struct {
	Valid     bool     `json:"valid"`
	Kind      string   `json:"kind,omitempty"`
	Pure      *bool    `json:"pure,omitempty"`   // of a run
	Points    *int     `json:"points,omitempty"` // towards an opening
	Message   string   `json:"message"`
	AllowedBy []string `json:"allowed_by"`
	Rules     string   `json:"rules"` // whose
	Notes     []string `json:"notes,omitempty"`
}

// Check prints the ruling.
func (p *Printer) Check(c Check) {
	mark := "✗"
	if c.Valid {
		mark = "✓"
	}
	p.Line("  %s %s", mark, c.Message)
	for _, note := range c.Notes {
		p.Line("  %s", note)
	}
}

// Melds says what each meld is: "4♥ 5♥ 6♥ is a run."
func Melds(melds []referee.Meld) string {
	kinds := each(melds, func(m referee.Meld) string { return m.String() + " is a " + m.Kind.String() })
	return strings.Join(kinds, "; ") + "."
}

// MeldsOfShow is Melds, in a game where it matters which runs are pure.
func MeldsOfShow(melds []referee.Meld) string {
	kinds := each(melds, func(m referee.Meld) string {
		switch {
		case m.Pure():
			return m.String() + " is a pure run"
		case m.Kind == referee.Run:
			return m.String() + " is a run, but not pure"
		}
		return m.String() + " is a set"
	})
	return strings.Join(kinds, "; ") + "."
}

// Swaps says whose place each card may take.
func Swaps(swaps []referee.Swap, onto [][]card.Card) string {
	places := each(swaps, func(s referee.Swap) string {
		return s.Card.String() + " may take " + s.Place() + " in " + card.Join(onto[s.Onto])
	})
	return english.WordSeries(places, "and")
}

// LayOffs says where each card goes.
func LayOffs(layOffs []referee.LayOff, onto [][]card.Card) string {
	places := each(layOffs, func(l referee.LayOff) string { return card.Join(l.Cards) + " on " + card.Join(onto[l.Onto]) })
	return english.WordSeries(places, "and")
}

// Deadwood is a hand's best layout.
type Deadwood struct {
	referee.Layout
	Onto    [][]card.Card
	Discard *card.Card
	Notes   []string
}

// Deadwood prints the layout and its count.
func (p *Printer) Deadwood(d Deadwood) {
	p.Line("Deadwood %d", d.Deadwood)
	if d.Discard != nil {
		p.Line("  discard %s", d.Discard)
	}
	if len(d.Melds) > 0 {
		p.Line("  melds %s", card.Join(referee.Groups(d.Melds)...))
	}
	if len(d.LayOffs) > 0 {
		p.Line("  lays off %s", LayOffs(d.LayOffs, d.Onto))
	}
	if len(d.Unmelded) > 0 {
		p.Line("  holds %s = %d", card.Join(d.Unmelded), d.Deadwood)
	}
	for _, note := range d.Notes {
		p.Line("  ! %s", note)
	}
}
