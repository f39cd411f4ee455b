package sheet

import (
	"math"
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/sheet/grid"
)

// This file finds the rows that sum up the rounds, and the cells that are running totals.

// labelWordsOf returns no words for a number or a date, which most labels are.
func labelWordsOf(cell string) []string {
	if len(cell) > 40 || !strings.ContainsFunc(cell, unicode.IsLetter) {
		return nil
	}
	return words(cell)
}

func isSumWord(cell string) bool { return allIn(labelWordsOf(cell), sumWords) }

// isTotalsLabel is true of Total, Final score and Game 2 total.
func isTotalsLabel(cell string) bool {
	all := labelWordsOf(cell)
	isOwnTotal := slices.ContainsFunc(all, sumWords.has) &&
		allIn(pie.FilterNot(all, isOrdinal), totalWords+scoreWords+gameWords+periodWords+dateWords)
	return isOwnTotal || allIn(all, totalWords+scoreWords+" final ")
}

// isSummaryLabel is true of Average, Games won and Points per round.
func isSummaryLabel(cell string) bool {
	all := labelWordsOf(cell)
	return slices.ContainsFunc(all, summaryWords.has) && allIn(all, summaryWords+totalWords+scoreWords+roundWords+gameWords+" final ")
}

// isRemark is true of a line of words by itself, such as a footnote.
func isRemark(l line) bool {
	text := l.Cells[len(l.Cells)-1]
	return count(l.Cells, isFilled) == 1 && isText(text) &&
		(strings.HasPrefix(text, "# ") || len(strings.Fields(text)) > 1 && count(strings.Fields(text), isText) > 1 || isGameBanner(text))
}

// isGameBanner is true of "Game 2".
func isGameBanner(text string) bool {
	return allIn(pie.FilterNot(words(text), isOrdinal), gameWords+periodWords)
}

// isSumOf reports whether each of a row's cells is its column's sum over two rounds or more, and not all are 0.
func (r round) isSumOf(others []round) bool {
	for seat, points := range r.points {
		if pointsOf(points) != pie.Sum(scoresOf(others, seat)) {
			return false
		}
	}
	return len(others) >= 2 && slices.ContainsFunc(r.points, func(n *int) bool { return pointsOf(n) != 0 })
}

// areTheSums reports whether a row with no label is totals. Each cell must be its column's sum, but that can be chance, as in
// 0,10 then 0,10 then 0,20. So two columns must each add up two scores or more, or else the row must stand apart from the rounds.
func areTheSums(columns []column, last round, before []round, standsApart bool) bool {
	columnsAdded := 0
	for _, c := range columns {
		isScored := func(r round) bool { return grid.LooksNumeric(r.Cell(c.at)) }
		scores := pie.Map(before, func(r round) int { return c.number(r.Row) })
		if c.number(last.Row) != pie.Sum(scores) || !isScored(last) && slices.ContainsFunc(before, isScored) {
			return false
		}
		if count(scores, func(n int) bool { return n != 0 }) >= 2 {
			columnsAdded++
		}
	}
	return columnsAdded >= 2 || standsApart && len(before) >= 2
}

// checkTotals warns of a total that is not the sum of the rounds since the last total, of its game, or of the sheet so far.
func (r *reader) checkTotals() {
	if len(r.totals) == 0 {
		return
	}
	var begins, ends []int // of each round's game
	for _, rounds := range runs(r.rounds) {
		begins = append(begins, slices.Repeat([]int{len(ends)}, len(rounds))...)
		ends = append(ends, slices.Repeat([]int{len(begins)}, len(rounds))...)
	}
	for seat, name := range r.Players {
		sums, previous := []int{0}, 0
		for n, round := range r.rounds {
			sums = append(sums, sums[n]+pointsOf(round.points[seat]))
		}
		for _, row := range r.totals {
			n := sort.Search(len(r.rounds), func(n int) bool { return r.rounds[n].Number > row.Number })
			could := []int{0, sums[n] - sums[previous], sums[n], sums[len(r.rounds)]}
			if n < len(r.rounds) && (n == 0 || r.rounds[n-1].game != row.game) { // it stands above its rounds
				could[0] = sums[ends[n]] - sums[n]
			} else if n > 0 {
				could[0] = sums[n] - sums[begins[n-1]]
			}
			previous = n
			if given, err := grid.ReadNumber(row.Cell(r.shape.taken()[seat].at)); err == nil && !slices.Contains(could, given) {
				r.Warn("Row %d gives %s a total of %d, but the rounds add up to %d.", row.Number, name, given, could[0])
			}
		}
	}
}

// subtractRunningTotals leaves each round's own points. Each game of a split sheet starts from nothing.
func subtractRunningTotals(all []round) {
	for _, rounds := range runs(all) {
		totals := make([]int, len(rounds[0].points))
		for _, round := range rounds {
			for i, n := range round.points {
				if n != nil {
					*n, totals[i] = *n-totals[i], *n
				}
			}
		}
	}
}

// lookLikeRunningTotals reports whether the cells only ever grow, or stay far nearer to the cell above than scores would.
func lookLikeRunningTotals(all []round) bool {
	var steps []int // from each cell to the next in its column, but for 0 to 0
	var pairs, spread float64
	for _, rounds := range runs(all) {
		for seat := range rounds[0].points {
			cells := scoresOf(rounds, seat)
			for n := 1; n < len(cells); n++ {
				if pairs++; cells[n] != 0 || cells[n-1] != 0 {
					steps = append(steps, cells[n]-cells[n-1])
				}
			}
			spread += math.Pow(pie.Stddev(cells), 2) * float64(len(cells))
		}
	}
	rises := count(steps, func(step int) bool { return step > 0 })
	onlyGrow := len(all) > 2 && pie.Min(steps) >= 0 && rises >= 2 && len(steps) >= 4
	// Between scores, a step squared averages twice their variance. Between running totals it is much less than once.
	moved := pie.Sum(pie.Map(steps, func(step int) float64 { return float64(step) * float64(step) }))
	return onlyGrow || pairs >= 12 && moved < 0.75*spread
}

// scoresOf leaves out the rounds for which the player was away.
func scoresOf(rounds []round, seat int) []int {
	return pie.Map(pie.Filter(pie.Map(rounds, func(r round) *int { return r.points[seat] }), isScored), pointsOf)
}
