package recap

import (
	"slices"

	"github.com/example/rummy/scoring"
)

// A Series is a line of a chart: one side's totals over a game, or one player's wins over a season.
type Series struct {
	Name   string
	Points []Point
}

// A Point is a total, and how many rounds or games had been played.
type Point struct{ Round, Total int }

// Totals returns the series of the best-placed sides, up to the most. A penalty or a rebuy is a second point at the same round.
func Totals(s *scoring.Session, most int) (all []Series) {
	standings, rows := s.Standings(), s.Rows()
	for _, side := range ByPlace(standings)[:min(len(standings.Sides), most)] {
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
		if last := points[len(points)-1]; FirstOf(standings, side).Status == scoring.In && last.Round < round {
			points = append(points, Point{round, last.Total})
		}
		all = append(all, Series{standings.Sides[side].Name, points})
	}
	return all
}

// Wins returns a player's running count of games won, with a point only where the line turns.
func Wins(player string, games []scoring.Outing) Series {
	points, wins := []Point{{}}, 0
	for i, game := range games {
		if slices.Contains(game.Winners, player) {
			points = append(points, Point{Round: i, Total: wins}, Point{Round: i + 1, Total: wins + 1})
			wins++
		}
	}
	return Series{Name: player, Points: slices.Compact(append(points, Point{Round: len(games), Total: wins}))}
}

// ByRound returns the total as each round left it, holding it level where the player took no part.
func (s Series) ByRound(rounds int) []float64 {
	totals, next := make([]float64, rounds+1), 0
	for round := range totals {
		for next+1 < len(s.Points) && s.Points[next+1].Round <= round {
			next++
		}
		totals[round] = float64(s.Points[next].Total)
	}
	return totals
}
