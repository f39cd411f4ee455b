package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

// A ScoreSheet is a session as it would be ruled on paper: a column for each side, in each game that is being scored.
type ScoreSheet struct {
	Games []string // "1st game", "2nd game"; or none, unless several are scored side by side
	Names []string // over each column
	Rows  []SheetRow
}

// A SheetRow is a round, or something else that moved a total.
type SheetRow struct {
	Label, Note string
	IsRound     bool
	Cells       []scoring.Cell // in each column
}

func gameName(column int) string { return gamesInWords([]int{column}) }

// gamesInWords names Hollywood columns, which count from 0: "1st and 3rd games".
func gamesInWords(columns []int) string {
	ordinals := each(columns, func(column int) string { return humanize.Ordinal(column + 1) })
	return english.WordSeries(ordinals, "and") + " " + english.PluralWord(len(columns), "game", "")
}

// SheetOf lays a session out as a score sheet.
func SheetOf(s saved.Session) (sheet ScoreSheet) {
	standings := s.Standings()
	for i := range standings.Columns {
		sheet.Games = append(sheet.Games, gameName(i))
	}
	sheet.Names = slices.Repeat(each(standings.Sides, sideName), max(len(sheet.Games), 1))
	for _, row := range s.Rows() {
		ruled := SheetRow{row.Label, row.Note, row.Round > 0, row.Sides}
		if sheet.Games != nil {
			ruled.Cells = slices.Concat(row.Columns...)
		}
		if sheet.Games != nil || recap.HasPartners(standings) && !ruled.IsRound {
			ruled.Note = strings.TrimSpace(whoScored(standings.Players, row) + " " + row.Note)
		}
		sheet.Rows = append(sheet.Rows, ruled)
	}
	return sheet
}

// whoScored returns "Max +18", for a row whose columns are sides or Hollywood games, and so do not show who scored.
func whoScored(players []scoring.Standing, row scoring.Row) string {
	var scores []string
	for i, cell := range row.Cells {
		if cell.Points != 0 {
			scores = append(scores, fmt.Sprintf("%s %+d", players[i].Name, cell.Points))
		}
	}
	return strings.Join(scores, ", ")
}

// Sheet prints the paper score sheet: each row's points, and the running totals.
// Hollywood's columns have only the totals, as on a club's sheet.
func (p *Printer) Sheet(s saved.Session) {
	sheet := SheetOf(s)
	t := table{head: append([]string{"#"}, sheet.Names...), keys: 1}
	if sheet.Games != nil {
		t.groups = []string{""}
		for _, game := range sheet.Games {
			t.groups = append(t.groups, slices.Repeat([]string{game}, len(sheet.Names)/len(sheet.Games))...)
		}
	}
	widths := make([]int, len(sheet.Names))
	for _, row := range sheet.Rows {
		for i, cell := range row.Cells {
			widths[i] = max(widths[i], len(strconv.Itoa(cell.Total)))
		}
	}
	for _, row := range sheet.Rows {
		cells := []string{cmp.Or(row.Label, "-")}
		for i, cell := range row.Cells {
			switch {
			case !cell.Scored:
				cells = append(cells, "")
			case sheet.Games != nil:
				cells = append(cells, strconv.Itoa(cell.Total))
			default:
				cells = append(cells, fmt.Sprintf("%s %*d", Points(cell.Points), widths[i], cell.Total))
			}
		}
		t.add(row.Note, cells...)
	}
	p.Blank()
	p.table(t)
}

// Points writes what a row added to a total.
func Points(points int) string {
	if points == 0 {
		return "·"
	}
	return fmt.Sprintf("%+d", points)
}
