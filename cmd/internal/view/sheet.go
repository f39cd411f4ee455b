package view

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/example/rummy/cmd/internal/saved"
)

// Sheet prints the paper score sheet: each row's points, and the running totals.
func (p *Printer) Sheet(s saved.Session) {
	t := table{head: []string{"#"}, keys: 1}
	for _, player := range s.Standings().Players {
		t.head = append(t.head, player.Name)
	}
	rows, widths := s.Rows(), make([]int, len(t.head))
	for _, row := range rows {
		for i, cell := range row.Cells {
			widths[i] = max(widths[i], len(strconv.Itoa(cell.Total)))
		}
	}
	for _, row := range rows {
		cells := []string{cmp.Or(row.Label, "-")}
		for i, cell := range row.Cells {
			if cells = append(cells, strings.Repeat(" ", widths[i])); cell.Scored {
				cells[i+1] = fmt.Sprintf("%s %*d", change(cell.Points), widths[i], cell.Total)
			}
		}
		t.add(row.Note, cells...)
	}
	p.Blank()
	p.table(t)
}

func change(points int) string {
	if points == 0 {
		return "·"
	}
	return fmt.Sprintf("%+d", points)
}
