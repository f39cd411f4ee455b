package view

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/guptarohit/asciigraph"

	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

// MaxLines is how many players a chart can tell apart without colour.
const MaxLines = 8

// A Series is one side's totals over a game.
type Series struct {
	Name   string
	Points []Point
}

// A Point is a total, and how many rounds had been played.
type Point struct{ Round, Total int }

// Charted returns the best-placed sides' series. A penalty or a rebuy is a second point at the same round.
func Charted(s saved.Session) (all []Series) {
	standings, rows := s.Standings(), s.Rows()
	for _, side := range recap.ByPlace(standings)[:min(len(standings.Sides), MaxLines)] {
		points, round := []Point{{0, 0}}, 0
		for _, row := range rows {
			if row.Round > 0 {
				round++
			}
			cell := row.Sides[side]
			switch last := points[len(points)-1]; {
			case !cell.Scored:
				continue
			case row.Kind == scoring.KindJoin && len(points) == 1:
				points = nil
			case row.Round > 0 && last.Round < round-1:
				points = append(points, Point{round - 1, last.Total})
			}
			points = append(points, Point{round, cell.Total})
		}
		if last := points[len(points)-1]; recap.FirstOf(standings, side).Status == scoring.In && last.Round < round {
			points = append(points, Point{round, last.Total})
		}
		all = append(all, Series{standings.Sides[side].Name, points})
	}
	return all
}

// Chart draws the totals, round by round.
func (p *Printer) Chart(s saved.Session) {
	p.Blank()
	rounds := s.Standings().RoundsPlayed
	if rounds == 0 {
		p.Line("There is no round to chart yet.")
		return
	}
	var data [][]float64
	var marks []asciigraph.CharSet
	var legend []string
	widest := 0
	for i, line := range slices.Backward(Charted(s)) { // the leader is drawn last, over the others
		totals := line.byRound(rounds)
		widest = max(widest, len(fmt.Sprint(int(slices.Min(totals)))), len(fmt.Sprint(int(slices.Max(totals)))))
		mark := string("*o+x#@%="[i])
		data, marks = append(data, totals), append(marks, asciigraph.CreateCharSet(mark))
		legend = slices.Insert(legend, 0, mark+" "+line.Name)
	}
	width := min(cmp.Or(p.width(), 80)-widest-6, max(6*rounds, 24))
	whole := func(total float64) string { return fmt.Sprint(int(math.Round(total))) }
	plot := asciigraph.PlotMany(data, asciigraph.Height(10), asciigraph.Width(width), asciigraph.Precision(0),
		asciigraph.SeriesChars(marks...), asciigraph.YAxisValueFormatter(whole))
	for line := range strings.SplitSeq(plot, "\n") {
		p.unwrapped(strings.TrimRight(p.Text(line), " "))
	}
	p.phrases(append([]string{"Totals over " + english.Plural(rounds, "round", "")}, legend...)...)
}

// byRound returns the total as each round left it, holding it level where the player took no part.
func (s Series) byRound(rounds int) []float64 {
	totals, next := make([]float64, rounds+1), 0
	for round := range totals {
		for next+1 < len(s.Points) && s.Points[next+1].Round <= round {
			next++
		}
		totals[round] = float64(s.Points[next].Total)
	}
	return totals
}
