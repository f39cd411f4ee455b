package view

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

// A table is columns of text. Too wide for the terminal, it shortens its names, and then splits into
// blocks that each repeat the key columns. A row's note goes beside it if there is room, and under it if not.
type table struct {
	head  []string // or nil
	left  []int    // the columns of words; the rest are numbers
	keys  int
	rows  [][]string
	notes []string
}

func (t *table) add(note string, cells ...string) {
	t.rows, t.notes = append(t.rows, cells), append(t.notes, note)
}

const (
	gap          = "  "
	shortestName = 12
)

func (p *Printer) table(t table) {
	if t.head != nil {
		t.rows, t.notes = slices.Insert(t.rows, 0, t.head), slices.Insert(t.notes, 0, "")
	}
	if len(t.rows) == 0 {
		return
	}
	room := p.width()
	widths := p.fit(t, room)
	for i, block := range blocks(widths, t.keys, room) {
		if i > 0 {
			p.Blank()
		}
		for r, row := range t.rows {
			var line strings.Builder
			for _, column := range block {
				line.WriteString(gap + pad(p.clip(row[column], widths[column]), widths[column], slices.Contains(t.left, column)))
			}
			if i > 0 {
				t.notes[r] = ""
			}
			p.row(line.String(), p.Text(t.notes[r]), room)
		}
	}
}

func (p *Printer) row(line, note string, room int) {
	if note == "" || room == 0 || uniseg.StringWidth(line+gap+note) <= room {
		p.unwrapped(strings.TrimRight(line+gap+note, " "))
		return
	}
	p.unwrapped(strings.TrimRight(line, " "))
	p.Line("     %s", note)
}

// fit makes the cells printable, and returns the width of each column.
func (p *Printer) fit(t table, room int) []int {
	widths, least := make([]int, len(t.rows[0])), make([]int, len(t.rows[0]))
	for r, row := range t.rows {
		for column := range row {
			row[column] = p.Text(row[column])
			width := uniseg.StringWidth(row[column])
			widths[column] = max(widths[column], width)
			if t.head != nil && (r == 0 || slices.Contains(t.left, column)) {
				width = min(width, shortestName)
			}
			least[column] = max(least[column], width)
		}
	}
	for room > 0 && span(widths) > room {
		widest := -1
		for column := range widths {
			if widths[column] > least[column] && (widest < 0 || widths[column] > widths[widest]) {
				widest = column
			}
		}
		if widest < 0 {
			break
		}
		widths[widest]--
	}
	return widths
}

func span(widths []int) (total int) {
	for _, width := range widths {
		total += len(gap) + width
	}
	return total
}

// blocks returns the columns in groups that each fit the room.
func blocks(widths []int, keys, room int) (all [][]int) {
	var block []int
	used := 0
	for column, width := range widths {
		if room > 0 && len(block) > keys && used+len(gap)+width > room {
			all, block, used = append(all, block), slices.Clone(block[:keys]), span(widths[:keys])
		}
		block, used = append(block, column), used+len(gap)+width
	}
	return append(all, block)
}

func (p *Printer) clip(text string, width int) string { return p.Text(clip(text, width)) }

func clip(text string, width int) string {
	if uniseg.StringWidth(text) <= width {
		return text
	}
	kept := ""
	for chars := uniseg.NewGraphemes(text); chars.Next() && uniseg.StringWidth(kept+chars.Str()) < width; {
		kept += chars.Str()
	}
	return kept + "…"
}

func pad(text string, width int, left bool) string {
	space := strings.Repeat(" ", max(width-uniseg.StringWidth(text), 0))
	if left {
		return text + space
	}
	return space + text
}

// Terms prints names, each with what it means.
func (p *Printer) Terms(names, meanings []string) {
	t := table{left: []int{0}}
	for i, name := range names {
		t.add(meanings[i], name)
	}
	p.table(t)
}
