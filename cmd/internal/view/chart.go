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
)

// MaxLines is how many players a chart can tell apart without colour.
const MaxLines = 8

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
	for i, line := range slices.Backward(recap.Totals(s.Session, MaxLines)) { // the leader is drawn last, over the others
		totals := line.ByRound(rounds)
		widest = max(widest, len(fmt.Sprint(int(slices.Min(totals)))), len(fmt.Sprint(int(slices.Max(totals)))))
		mark := string("*o+x#@%="[i])
		data, marks = append(data, totals), append(marks, asciigraph.CreateCharSet(mark))
		legend = slices.Insert(legend, 0, mark+" "+line.Name)
	}
	width := min(cmp.Or(p.width(), usualColumns)-widest-6, max(6*rounds, 24))
	whole := func(total float64) string { return fmt.Sprint(int(math.Round(total))) }
	plot := asciigraph.PlotMany(data, asciigraph.Height(10), asciigraph.Width(width), asciigraph.Precision(0),
		asciigraph.SeriesChars(marks...), asciigraph.YAxisValueFormatter(whole))
	for line := range strings.SplitSeq(plot, "\n") {
		p.unwrapped(strings.TrimRight(p.Text(line), " "))
	}
	p.phrases(append([]string{"Totals over " + english.Plural(rounds, "round", "")}, legend...)...)
}
