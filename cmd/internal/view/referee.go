package view

import (
	"cmp"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/claim"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// Verdict prints a ruling on cards.
func (p *Printer) Verdict(c claim.Verdict) { p.verdict("  ", c) }

func (p *Printer) verdict(indent string, c claim.Verdict) {
	mark := "✗"
	if c.Valid {
		mark = "✓"
	}
	p.Line("%s%s %s", indent, mark, c.Message)
	p.lines("  ", pie.FilterNot(c.Notes, func(note string) bool { return note == p.toldCost }))
	p.toldCost = cmp.Or(c.Cost, p.toldCost)
}

// Deadwood prints the layout and its count.
func (p *Printer) Deadwood(d claim.Deadwood) {
	p.Line("Deadwood %d", d.Deadwood)
	if d.Discard != nil {
		p.Line("  discard %s", d.Discard)
	}
	if len(d.Melds) > 0 {
		p.Line("  melds %s", card.Join(referee.Groups(d.Melds)...))
	}
	if len(d.LayOffs) > 0 {
		p.Line("  lays off %s", claim.LayOffsInWords(d.LayOffs, d.Onto))
	}
	if len(d.Unmelded) > 0 {
		p.Line("  holds %s = %d", card.Join(d.Unmelded), d.Deadwood)
	}
	p.lines("  ! ", d.Notes)
}

// DeadwoodJSON is a hand's best layout.
type DeadwoodJSON struct {
	Deadwood int        `json:"deadwood"`
	Melds    [][]string `json:"melds"`
	LayOffs  []string   `json:"lay_offs"`
	Unmelded []string   `json:"unmelded"`
	Discard  *string    `json:"discard"`
	Notes    []string   `json:"notes,omitempty"`
	Rules    string     `json:"rules"`
}

// DeadwoodJSONOf describes the layout, and whose rules made it.
func DeadwoodJSONOf(d claim.Deadwood, whose string) DeadwoodJSON {
	j := DeadwoodJSON{d.Deadwood, each(referee.Groups(d.Melds), codes), codes(d.LaidOff()), codes(d.Unmelded), nil, d.Notes, whose}
	if d.Discard != nil {
		j.Discard = new(d.Discard.Code())
	}
	return j
}
