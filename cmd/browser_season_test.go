//go:build browser

package cmd_test

import (
	"fmt"
	"strings"
	"testing"
)

// league plays three games for each of so many players, going through some of the games. All the names are as long as can be.
func league(t *testing.T, players int, games ...string) table {
	tb := newTable(t)
	name := func(i int) string { return fmt.Sprintf("%c<b>%s", 'A'+i%players, strings.Repeat("w", 36)) }
	for i := range 3 * players {
		one, other := name(i), name(i+1+i/players%(players-1))
		tb.must(fmt.Sprintf("new %s %s %s --set stake=$12.50 --date 2025-%d-%d", games[i%len(games)], one, other, 1+i/3, 1+i%3))
		tb.must(fmt.Sprintf("round --points %.1s: %d %.1s: 45", one, i%5, other))
		tb.must("end")
	}
	return tb
}

func TestASeasonOfUpToTwelvePrintsOnOneSheetAndFitsAPhone(t *testing.T) {
	all := []string{"rummy", "gin", "knock", "contract", "500", "rumino", "indian", "three-thirteen"}
	for players, games := range map[int][]string{3: all[:6], 5: all[:2], 12: all} {
		tb := league(t, players, games...)
		html := tb.must("stats --format html")
		for _, paper := range []string{"A4", "letter"} {
			if sheets := tb.sheets(html, paper); sheets != 1 {
				t.Errorf("%d players take %d sheets of %s", players, sheets, paper)
			}
		}
		const script = `[d.documentElement.scrollWidth <= 360, d.querySelectorAll('#league tbody tr').length, d.querySelectorAll('b').length]`
		if got, want := tb.measurePage(html, 360, script), fmt.Sprintf("true,%d,0", players); got != want {
			t.Errorf("whether it fits, the rows, and the names taken for markup: %s, want %s", got, want)
		}
	}
}
