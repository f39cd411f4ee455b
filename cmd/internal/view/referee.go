package view

import (
	"cmp"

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
	for _, note := range c.Notes {
		if note != p.toldCost {
			p.Line("  %s", note)
		}
	}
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
	for _, note := range d.Notes {
		p.Line("  ! %s", note)
	}
}
