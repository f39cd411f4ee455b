package view

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

// A table is columns of text. Too wide for the terminal, it shortens its names, and then splits into
// blocks that each repeat the key columns. A row's note goes beside it if there is room, and under it if not.
type table struct {
	head   []string // or nil
	groups []string // the heading above each column's own, or nil. Columns that share one are ruled off, and kept together
	left   []int    // the columns of words; the rest are numbers
	keys   int      // how many columns, from the left, every block repeats
	rows   [][]string
	notes  []string
}

func (t *table) add(note string, cells ...string) {
	t.rows, t.notes = append(t.rows, cells), append(t.notes, note)
}

const (
	gap          = "  "
	groupRule    = " │" // as wide as a gap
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
	for i, block := range t.blocks(widths, room) {
		if i > 0 {
			p.Blank()
		}
		if t.groups != nil {
			p.row(p.Text(t.groupHeadings(block, widths)), "", room)
		}
		for r, row := range t.rows {
			if t.belongs(row, block) {
				p.row(p.cells(t, row, block, widths), p.Text(t.notes[r]), room)
				t.notes[r] = ""
			}
		}
	}
}

// belongs reports whether a row has a cell in a block, and so is printed there. A row with only its keys belongs in the first block.
func (t table) belongs(row []string, block []int) bool {
	if strings.Join(row[t.keys:], "") == "" {
		return len(block) == t.keys || block[t.keys] == t.keys
	}
	return slices.ContainsFunc(block[t.keys:], func(column int) bool { return row[column] != "" })
}

func (t table) beginsGroup(column int) bool {
	return t.groups != nil && column > 0 && t.groups[column] != t.groups[column-1]
}

func (p *Printer) cells(t table, row []string, block, widths []int) string {
	var line strings.Builder
	for _, column := range block {
		if t.beginsGroup(column) {
			line.WriteString(p.Text(groupRule))
		} else {
			line.WriteString(gap)
		}
		line.WriteString(pad(p.Text(Clip(row[column], widths[column])), widths[column], slices.Contains(t.left, column)))
	}
	return line.String()
}

func (t table) groupHeadings(block, widths []int) (line string) {
	used := 0
	for _, column := range block {
		if t.beginsGroup(column) {
			line = pad(line, used, true) + groupRule + t.groups[column]
		}
		used += len(gap) + widths[column]
	}
	return line
}

func (p *Printer) row(line, note string, room int) {
	if note == "" || room == 0 || uniseg.StringWidth(line+gap+note) <= room {
		p.unwrapped(strings.TrimRight(line+gap+note, " "))
		return
	}
	p.unwrapped(strings.TrimRight(line, " "))
	p.Line("     %s", note)
}

// fit makes the cells printable, and returns the width of each column. It narrows the widest names until the table fits the room.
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
	for column := range widths {
		if t.beginsGroup(column) { // its heading must fit over it
			least[column] += max(len(gap+t.groups[column])-span(t.group(column, least)), 0)
			widths[column] = max(widths[column], least[column])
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

// group returns the widths of the group that a column begins, or else the column's own width.
func (t table) group(column int, widths []int) []int {
	end := column + 1
	for t.beginsGroup(column) && end < len(widths) && !t.beginsGroup(end) {
		end++
	}
	return widths[column:end]
}

// blocks returns the columns in runs that each fit the room.
func (t table) blocks(widths []int, room int) (all [][]int) {
	var block []int
	used := 0
	for column, width := range widths {
		if room > 0 && len(block) > t.keys && used+span(t.group(column, widths)) > room {
			all, block, used = append(all, block), slices.Clone(block[:t.keys]), span(widths[:t.keys])
		}
		block, used = append(block, column), used+len(gap)+width
	}
	return append(all, block)
}

// Clip shortens text to so many columns.
func Clip(text string, width int) string {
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
