package page

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/view"
)

// A drawing is a page's chart. Each line has its own dashes and its name at the end, so it reads in black and white.
type drawing struct {
	Description string // for those who cannot see it
	Lines       []drawnLine
	Across      []tick // totals
	Along       []tick // rounds, or games
	LeftOut     int    // how many sides have no line, if it is above 0
}

type drawnLine struct {
	Name, Points, Dashes, Colour string
	EndX, EndY, LabelY           float64
}

type tick struct {
	At    float64
	Label string
}

// The plot's edges, in a picture of 640 by 290.
const (
	plotLeft, plotRight = 66.0, 520.0
	plotTop, plotBottom = 14.0, 256.0
	labelHeight         = 19.0
	longestLabel        = 11 // letters
)

var (
	dashes  = [view.MaxLines]string{"none", "9 5", "1 5", "13 5 1 5", "4 5", "18 6", "9 5 1 5 1 5", "4 5 13 5"}
	colours = [view.MaxLines]string{"#111", "#a3201d", "#1c4f9c", "#1d6b3a", "#7a3b96", "#8a5200", "#0b6670", "#555"}
)

// draw plots the series from round 0 to rounds. The function along gives the label under a round, or "" for none.
func draw(all []recap.Series, rounds int, along func(round int) string) *drawing {
	low, high := 0, 1
	for _, s := range all {
		for _, p := range s.Points {
			low, high = min(low, p.Total), max(high, p.Total)
		}
	}
	step := roundStep(high - low)
	x := func(round int) float64 { return scale(round, 0, rounds, plotLeft, plotRight) }
	y := func(total int) float64 { return scale(total, low, high, plotBottom, plotTop) }

	d := &drawing{}
	for total := low / step * step; total <= high; total += step {
		d.Across = append(d.Across, tick{y(total), strconv.Itoa(total)})
	}
	for round := 0; round <= rounds; round++ {
		if label := along(round); label != "" {
			d.Along = append(d.Along, tick{x(round), label})
		}
	}
	for i, s := range all {
		var points []string
		for _, p := range s.Points {
			points = append(points, fmt.Sprintf("%g,%g", x(p.Round), y(p.Total)))
		}
		end := s.Points[len(s.Points)-1]
		d.Lines = append(d.Lines, drawnLine{
			Name: view.Clip(s.Name, longestLabel), Points: strings.Join(points, " "), Dashes: dashes[i], Colour: colours[i],
			EndX: x(end.Round), EndY: y(end.Total), LabelY: y(end.Total),
		})
	}
	d.spreadLabels()
	return d
}

func scale(value, low, high int, from, to float64) float64 {
	return math.Round(10*(from+(to-from)*float64(value-low)/float64(high-low))) / 10
}

// roundStep returns 1, 2, 5, 10, 20 and so on: the least that covers the span in seven steps.
func roundStep(span int) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if 7*step >= span {
				return step
			}
		}
	}
}

// spreadLabels moves names apart where lines end close together.
func (d *drawing) spreadLabels() {
	slices.SortStableFunc(d.Lines, func(a, b drawnLine) int { return cmp.Compare(a.EndY, b.EndY) })
	for i := 1; i < len(d.Lines); i++ {
		d.Lines[i].LabelY = max(d.Lines[i].LabelY, d.Lines[i-1].LabelY+labelHeight)
	}
	floor := plotBottom
	for i := range slices.Backward(d.Lines) {
		d.Lines[i].LabelY = min(d.Lines[i].LabelY, floor)
		floor = d.Lines[i].LabelY - labelHeight
	}
}
