package scoring

import (
	"fmt"
	"slices"
	"strings"

	"github.com/example/rummy/scoring/internal/board"
	"github.com/example/rummy/scoring/internal/entry"
)

// Row is one line of the score sheet: a round, or a penalty, a bonus, a rebuy or a join.
type Row struct {
	Label   string // as in the log; "end" for a bonus at the end, and nothing for a join
	Kind    Kind   // [KindEnd] for a bonus at the end
	Round   int    // the round's number, or 0 if the row is not one
	Note    string
	Cells   []Cell   // in seat order: each player's own points, once, and their side's total
	Sides   []Cell   // for each of [Standings.Sides]: all that was added to its total
	Columns [][]Cell // for each of [Standings.Columns], if there are any: each side's part in it
}

// Cell is one player's part in a row.
type Cell struct {
	Scored bool // false if the row passed the player by
	Points int
	Total  int // after the row
}

func (c *Cell) add(points int) { *c = Cell{true, c.Points + points, c.Total + points} }

// Rows returns the score sheet. Each side's points add up to its total. With no partners
// and one column, a row's Cells and its Sides are the same.
func (s *Session) Rows() []Row {
	b := s.board
	rows := make([]Row, len(b.Rows))
	before := Row{Sides: make([]Cell, len(b.Sides))}
	if len(b.Columns) > 1 {
		before.Columns = slices.Repeat([][]Cell{before.Sides}, len(b.Columns))
	}
	for i, line := range b.Rows {
		rows[i] = s.rowAfter(before, line)
		before = rows[i]
	}
	return rows
}

func (s *Session) rowAfter(before Row, line board.Row) Row {
	b := s.board
	row := Row{Label: line.Label, Kind: Kind(line.Kind), Note: line.Note, Sides: carried(before.Sides)}
	if line.Round != nil {
		row.Round, row.Note = line.Round.Number, s.remark(line.Round)
	}
	for _, column := range before.Columns {
		row.Columns = append(row.Columns, carried(column))
	}
	for _, m := range line.Moves {
		side := slices.Index(b.Sides, m.Seat.Side)
		row.Sides[side].add(m.Points * len(m.Columns))
		for i := range row.Columns {
			if slices.Contains(m.Columns, b.Columns[i]) {
				row.Columns[i][side].add(m.Points)
			}
		}
	}
	row.Cells = row.Sides
	if len(b.Sides) < len(b.Seats) || row.Columns != nil {
		row.Cells = s.ownCells(line, row.Sides)
	}
	return row
}

// carried returns empty cells with the same totals.
func carried(cells []Cell) []Cell {
	next := make([]Cell, len(cells))
	for i, c := range cells {
		next[i].Total = c.Total
	}
	return next
}

func (s *Session) ownCells(line board.Row, sides []Cell) []Cell {
	b := s.board
	cells := make([]Cell, len(b.Seats))
	for _, m := range line.Moves {
		cells[slices.Index(b.Seats, m.Seat)].add(m.Points)
	}
	for i, seat := range b.Seats {
		cells[i].Total = sides[slices.Index(b.Sides, seat.Side)].Total
	}
	return cells
}

// remark says what was out of the ordinary in how a round ended.
func (s *Session) remark(r *board.Scored) string {
	if r.Latest.Dead {
		return "dead"
	}
	form := s.board.Game.Form
	if r.InForce.EachAdvances() {
		return s.phasesMade(r)
	}
	for _, h := range r.Hands {
		switch call := form.Meaning(h.Proved()); {
		case h.Undercut:
			return "undercut"
		case call.IsRare, call.Effect == entry.Ends && call.Word != form.Usual().Word:
			return string(call.Word)
		}
	}
	return ""
}

// phasesMade says who moved on, and from which phase: "made: Ann 3, Bob 2".
func (s *Session) phasesMade(r *board.Scored) string {
	var made []string
	for _, h := range r.Hands {
		if s.board.Game.Form.MadeContract(h) {
			made = append(made, fmt.Sprint(s.name(h.Player), " ", r.Stages[h.Player]+1))
		}
	}
	if made == nil {
		return ""
	}
	return "made: " + strings.Join(made, ", ")
}
