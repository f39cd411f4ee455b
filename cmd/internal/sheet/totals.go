package sheet

import (
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/sheet/grid"
)

// This file knows the rows that sum up the rounds, and the cells that are running totals.

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

func isFilled(cell string) bool { return cell != "" }

// labelWordsOf returns no words for a number or a date, which most labels are.
func labelWordsOf(cell string) []string {
	if len(cell) > 40 || !strings.ContainsFunc(cell, unicode.IsLetter) {
		return nil
	}
	return words(cell)
}

func isSumWord(cell string) bool { return allIn(labelWordsOf(cell), sumWords) }

// isTotalsLabel knows Total, Final score and Game 2 total.
func isTotalsLabel(cell string) bool {
	all := labelWordsOf(cell)
	isOwnTotal := slices.ContainsFunc(all, sumWords.has) &&
		allIn(pie.Filter(all, isNoOrdinal), totalWords, scoreWords, gameWords, periodWords, dateWords)
	return isOwnTotal || allIn(all, totalWords, scoreWords, " final ")
}

// isSummaryLabel knows Average, Games won and Points per round.
func isSummaryLabel(cell string) bool {
	all := labelWordsOf(cell)
	return slices.ContainsFunc(all, summaryWords.has) && allIn(all, summaryWords, totalWords, scoreWords, roundWords, gameWords, " final ")
}

// isRemark knows a line of words by itself, such as a footnote.
func isRemark(l line) bool {
	text := l.Cells[len(l.Cells)-1]
	return len(pie.Filter(l.Cells, isFilled)) == 1 && isText(text) &&
		(strings.HasPrefix(text, "# ") || len(strings.Fields(text)) > 1 && len(pie.Filter(strings.Fields(text), isText)) > 1 || isGameBanner(text))
}

// isGameBanner knows "Game 2".
func isGameBanner(text string) bool {
	return allIn(pie.Filter(words(text), isNoOrdinal), gameWords, periodWords)
}

// isSumOf reports whether each of a row's cells is its column's sum over two rounds or more, and not all are 0.
func (r round) isSumOf(others []round) bool {
	for seat, points := range r.points {
		if pointsOf(points) != sumOf(others, seat) {
			return false
		}
	}
	return len(others) >= 2 && slices.ContainsFunc(r.points, func(n *int) bool { return pointsOf(n) != 0 })
}

func sumOf(rounds []round, seat int) (sum int) {
	for _, round := range rounds {
		sum += pointsOf(round.points[seat])
	}
	return sum
}

// areTheSums reports whether a row with no label can hardly be anything but totals. Each cell must be its column's sum.
// But 0,10 and 0,10 and 0,20 are ordinary rounds, so it also takes two columns that add up, or one and a row that stands apart.
func areTheSums(last round, before []round, standsApart bool) bool {
	signs := 0
	for seat, n := range last.points {
		if pointsOf(n) != sumOf(before, seat) || n == nil && slices.ContainsFunc(before, func(r round) bool { return r.points[seat] != nil }) {
			return false
		}
		if len(pie.Filter(before, func(r round) bool { return pointsOf(r.points[seat]) != 0 })) >= 2 {
			signs++
		}
	}
	return signs >= 2 || standsApart && len(before) >= 2
}

// checkTotals warns of a total that is not the sum of its game, of the rounds since the last total, or of the sheet.
func (r *reader) checkTotals() {
	if len(r.totals) == 0 {
		return
	}
	// For each number of rounds: where the game of the round before began, and where the game of the next will end.
	began, ends := make([]int, len(r.rounds)+1), make([]int, len(r.rounds)+1)
	at := 0
	for _, rounds := range runs(r.rounds) {
		for i := range rounds {
			began[at+i+1], ends[at+i] = at, at+len(rounds)
		}
		at += len(rounds)
	}
	ends[at] = at
	for i, name := range r.Players {
		sums := make([]int, len(r.rounds)+1)
		for n, round := range r.rounds {
			sums[n+1] = sums[n] + pointsOf(round.points[i])
		}
		previous := 0
		for _, row := range r.totals {
			n := sort.Search(len(r.rounds), func(n int) bool { return r.rounds[n].Number > row.Number })
			could := []int{sums[n] - sums[began[n]], sums[n] - sums[previous], sums[n], sums[len(r.rounds)]}
			if n == 0 || n < len(r.rounds) && r.rounds[n-1].game != row.game { // it stands above its rounds
				could[0] = sums[ends[n]] - sums[n]
			}
			previous = n
			if given, err := grid.ReadNumber(row.Cell(r.shape.taken()[i].at)); err == nil && !slices.Contains(could, given) {
				r.Warn("Row %d gives %s a total of %d, but the rounds add up to %d.", row.Number, name, given, nearestTo(given, could))
			}
		}
	}
}

// nearestTo returns the sum that a wrong total was most likely meant to be.
func nearestTo(given int, sums []int) int {
	return slices.MinFunc(sums, func(a, b int) int { return max(a-given, given-a) - max(b-given, given-b) })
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
	var steps, rises, falls, repeats int
	var moved, spread float64
	for _, rounds := range runs(all) {
		for i := range rounds[0].points {
			cells := scoresOf(rounds, i)
			for n := 1; n < len(cells); n++ {
				step := cells[n] - cells[n-1]
				steps, moved = steps+1, moved+step*step
				switch {
				case step > 0:
					rises++
				case step < 0:
					falls++
				case cells[n] != 0:
					repeats++
				}
			}
			spread += squaredSpread(cells)
		}
	}
	onlyGrow := len(all) > 2 && falls == 0 && (rises >= 5 || rises >= 2 && rises+repeats >= 4)
	// Between scores, a step squared averages twice their variance. Between running totals it is much less than once.
	stayNear := steps >= 12 && moved < 0.75*spread
	return onlyGrow || stayNear
}

func scoresOf(rounds []round, player int) (cells []float64) {
	for _, round := range rounds {
		if n := round.points[player]; n != nil {
			cells = append(cells, float64(*n))
		}
	}
	return cells
}

// squaredSpread adds up the square of each cell's distance from their mean.
func squaredSpread(cells []float64) float64 {
	var sum, squares float64
	for _, cell := range cells {
		sum, squares = sum+cell, squares+cell*cell
	}
	return squares - sum*sum/float64(max(len(cells), 1))
}
