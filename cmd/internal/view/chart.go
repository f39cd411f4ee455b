package view

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/guptarohit/asciigraph"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

// maxLines is how many players a chart can tell apart without colour.
const maxLines = 8

// A series is one side's totals over a game.
type series struct {
	name   string
	points []point
}

type point struct{ round, total int }

// charted returns the best-placed sides' series. A penalty or a rebuy is a second point at the same round.
func charted(s saved.Session) (all []series) {
	standings, rows := s.Standings(), s.Rows()
	for _, side := range byPlace(standings)[:min(len(standings.Sides), maxLines)] {
		points, round := []point{{0, 0}}, 0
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
			case row.Round > 0 && last.round < round-1:
				points = append(points, point{round - 1, last.total})
			}
			points = append(points, point{round, cell.Total})
		}
		if last := points[len(points)-1]; firstOf(standings, side).Status == scoring.In && last.round < round {
			points = append(points, point{round, last.total})
		}
		all = append(all, series{standings.Sides[side].Name, points})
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
	for i, line := range slices.Backward(charted(s)) { // the leader is drawn last, over the others
		totals := line.byRound(rounds)
		widest = max(widest, len(fmt.Sprint(int(slices.Min(totals)))), len(fmt.Sprint(int(slices.Max(totals)))))
		mark := string("*o+x#@%="[i])
		data, marks = append(data, totals), append(marks, asciigraph.CreateCharSet(mark))
		legend = slices.Insert(legend, 0, mark+" "+line.name)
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
func (s series) byRound(rounds int) []float64 {
	totals, next := make([]float64, rounds+1), 0
	for round := range totals {
		for next+1 < len(s.points) && s.points[next+1].round <= round {
			next++
		}
		totals[round] = float64(s.points[next].total)
	}
	return totals
}
