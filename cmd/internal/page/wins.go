package page

import (
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/scoring"
)

// chartOfWins draws the leaders' wins, a step for each game, with dates along the foot.
func chartOfWins(players []scoring.PlayerRecord, games []scoring.Outing) *drawing {
	winners := pie.Filter(players, func(r scoring.PlayerRecord) bool { return r.GamesWon != 0 })
	var lines []recap.Series
	for _, player := range winners[:min(len(winners), view.MaxLines)] {
		lines = append(lines, recap.Wins(player.Name, games))
	}
	dates := datesAlong(games)
	chart := draw(lines, len(games), func(played int) string { return dates[played] })
	chart.Description = "A chart of each player's wins, game by game"
	if len(winners) > view.MaxLines {
		chart.LeftOut = len(players) - view.MaxLines
	}
	return chart
}

// datesAlong returns up to four dates for the chart's foot, keyed by the number of each date's first game, and spaced so as not to overlap.
func datesAlong(games []scoring.Outing) map[int]string {
	const mostDates = 4
	layout := "Jan 2006"
	if view.DayAs("2006", games[0].Day) == view.DayAs("2006", games[len(games)-1].Day) {
		layout = "2 Jan"
	}
	dates, previous, due := map[int]string{}, "", 0
	for i, game := range games {
		date := view.DayAs(layout, game.Day)
		if date != previous && i >= due {
			dates[i+1], due = date, i+(len(games)+mostDates-1)/mostDates
		}
		previous = date
	}
	return dates
}
