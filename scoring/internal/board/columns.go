package board

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/game"
)

// This file is the score sheet: its columns, and the rows that are written across them.

// A Column is one game on the sheet. Most sheets have one, and Hollywood has three side by side.
type Column struct {
	Winners []*Seat // nil while it is open

	index       int
	overdue     bool             // it would have closed, but for level leaders
	closedAfter int              // how many rounds had been played when it closed
	closedUnder houserules.Rules // the rules that give its bonuses
}

// A tally is what one side has in one column.
type tally struct {
	game.Tally
	total   int
	tested  int  // the total when the last round was recorded
	started bool // the side has scored in this column
}

// A Row is a line of the score sheet.
type Row struct {
	Kind        event.Kind // [event.KindEnd] for a bonus at the end of a column
	Label, Note string
	Round       *Scored // or nil
	Moves       []Move
}

// A Move is one player's points in a row, which their side has in each of some columns.
type Move struct {
	Seat    *Seat
	Points  int
	Columns []*Column
}

func (b *Board) write(row Row) {
	b.Rows = append(b.Rows, row)
	for _, m := range row.Moves {
		m.add(m.Points)
	}
}

func (m Move) add(points int) {
	for _, c := range m.Columns {
		m.Seat.Side.tallies[c.index].total += points
	}
}

func (b *Board) openColumns() []*Column {
	return pie.Filter(b.Columns, func(c *Column) bool { return c.Winners == nil })
}

// columnsFor returns where a hand is entered. Where there are several, a win goes in
// every open column in which the side has scored, and in the first in which it has not.
func (b *Board) columnsFor(side *Side, h *event.Hand) (columns []*Column) {
	if len(b.Columns) == 1 {
		return b.Columns
	}
	if h.Points == 0 && !h.Won {
		return nil
	}
	for _, c := range b.openColumns() {
		columns = append(columns, c)
		if !side.tallies[c.index].started {
			break
		}
	}
	return columns
}

// enter notes a hand in a column, for the bonuses at its end.
func (t *tally) enter(h *event.Hand, wonAlone bool) {
	t.started = true
	t.HandPoints += h.Points
	if !wonAlone {
		return
	}
	t.HandsWon++
	if h.Proved().IsGin() {
		t.Gins++
	}
	if h.Undercut {
		t.Undercuts++
	}
}

// close ends a column, and adds its bonuses at once.
func (b *Board) close(c *Column, winners []*Seat) {
	if c.closedAfter != len(b.Rounds) { // a change of rules that closes it again after the same round changes nothing
		c.closedAfter, c.closedUnder = len(b.Rounds), b.rules
	}
	c.Winners = winners
	if b.Game.Bonuses == nil {
		return
	}
	tallies := make([]game.Tally, len(b.Sides))
	for i, side := range b.Sides {
		tallies[i] = side.tallies[c.index].Tally
	}
	for _, award := range b.Game.Bonuses(c.closedUnder, tallies, slices.Index(b.Sides, winners[0].Side)) {
		if award.Points != 0 {
			move := Move{b.Sides[award.To].Seats[0], award.Points, []*Column{c}}
			b.write(Row{Kind: event.KindEnd, Label: "end", Note: award.Why, Moves: []Move{move}})
		}
	}
}

// reopen takes a column's bonuses off the sheet again.
func (b *Board) reopen(c *Column) {
	isItsBonus := func(row Row) bool { return row.Kind == event.KindEnd && row.Moves[0].Columns[0] == c }
	for _, row := range pie.Filter(b.Rows, isItsBonus) {
		row.Moves[0].add(-row.Moves[0].Points)
	}
	b.Rows = slices.DeleteFunc(b.Rows, isItsBonus)
	c.Winners = nil
}
