package sheet_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/sheet"
)

var (
	ordinaryNames = strings.Split("Ann,Bob,Max,Bill,May,June,Win,Gin,Cash,Left,N,Doris Day,Team 1,O'Neil", ",")
	labelNames    = []string{"Key", "Rank", "Pool", "Count", "Side", "Who"} // which the second release left out
)

// plainColumn returns a player's cells, in one of the patterns that have been taken for something other than scores.
func plainColumn(random *rand.Rand, rows int, earlier [][]int) []int {
	pattern, cells := random.IntN(8), make([]int, rows)
	for row := range cells {
		sum := pie.Sum(pie.Map(earlier, func(column []int) int { return column[row] }))
		cells[row] = []int{10, row + 1, random.IntN(2), sum, random.IntN(100) - 50, random.IntN(90)}[min(pattern, 5)]
	}
	return cells
}

// plainSheet returns a sheet with a column for each player, and their names and totals.
func plainSheet(random *rand.Rand) (text string, names []string, totals map[string]int) {
	all := slices.Concat(ordinaryNames, labelNames)
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	names, totals = all[:2+random.IntN(4)], map[string]int{}
	rows := 1 + random.IntN(8)
	var columns [][]int
	for range names {
		columns = append(columns, plainColumn(random, rows, columns))
	}
	text = []string{"Round", "#", "Hand", ""}[random.IntN(4)] + "," + strings.Join(names, ",")
	for row := range rows {
		text += fmt.Sprint("\n", row+1)
		for seat, name := range names {
			text += ","
			if row == 0 || random.IntN(10) > 0 {
				text += strconv.Itoa(columns[seat][row])
				totals[name] += columns[seat][row]
			}
		}
	}
	if random.IntN(2) == 0 {
		text += "\nTotal," + strings.Join(pie.Map(names, func(name string) string { return strconv.Itoa(totals[name]) }), ",")
	}
	return text, names, totals
}

// The first release read all of these sheets. The second left out a name like Key, and that is promised too.
func TestAPlainSheetGivesEveryPlayersTotalOrNamesWhoWasLeftOut(t *testing.T) {
	for seed := range uint64(2000) {
		text, names, totals := plainSheet(rand.New(rand.NewPCG(seed, 0)))
		want := pie.FilterNot(names, func(name string) bool { return slices.Contains(labelNames, name) })
		if len(want) < 2 {
			want = names
		}
		reading, err := sheet.Read([]byte(text), sheet.Options{Rules: catalogue{}})
		if err != nil || !slices.Equal(reading.Players, want) {
			t.Fatalf("%s\nis read as %s; want %v", text, read(text, sheet.Flags{}), want)
		}
		for seat, name := range want {
			points := pie.Map(reading.Games[0].Rows, func(row []*int) int { return *cmp.Or(row[seat], new(0)) })
			if pie.Sum(points) != totals[name] {
				t.Fatalf("%s\ngives %s %v; want %d", text, name, points, totals[name])
			}
		}
		if len(want) < len(names) && !strings.Contains(strings.Join(reading.Warned, " "), sheet.Flag("players", names...)) {
			t.Fatalf("%s\nleaves a player out, and says only %q", text, reading.Warned)
		}
	}
}
