package recap

import (
	"cmp"
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/scoring"
)

// ByPlace returns the indexes of the sides, the leader's first.
func ByPlace(standings scoring.Standings) []int {
	order := make([]int, len(standings.Sides))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(standings.Sides[a].Place, standings.Sides[b].Place) })
	return order
}

// FirstOf returns the first player of a side, whose status, phase and opening are the whole side's.
// Partners sit alternately, so side n begins at seat n.
func FirstOf(standings scoring.Standings, side int) scoring.Standing { return standings.Players[side] }

func sideOf(standings scoring.Standings, player string) int {
	return slices.IndexFunc(standings.Sides, func(side scoring.Side) bool { return slices.Contains(side.Players, player) })
}

// Leader returns the side that is ahead in the game that is still open.
func Leader(standings scoring.Standings) scoring.Side {
	if standings.Columns == nil {
		return standings.Sides[ByPlace(standings)[0]]
	}
	totals, _ := OpenTotals(standings)
	return standings.Sides[slices.Index(totals, slices.Max(totals))]
}

// ShortOf returns how far a side is from the target, if nobody who is in is nearer, and otherwise 0.
// In Hollywood it also returns the column that it went by, counting from 1.
func ShortOf(target int, standings scoring.Standings, side int) (points, game int) {
	totals, game := OpenTotals(standings)
	for other, total := range totals {
		if total > totals[side] && FirstOf(standings, other).Status == scoring.In {
			return 0, 0
		}
	}
	if totals[side] <= 0 || totals[side] >= target {
		return 0, 0
	}
	return target - totals[side], game
}

// OpenTotals returns each side's total. In Hollywood those are the totals of the first open column, whose number it returns too.
func OpenTotals(standings scoring.Standings) (totals []int, game int) {
	for i, column := range standings.Columns {
		if !column.Finished {
			return column.Totals, i + 1
		}
	}
	for _, side := range standings.Sides {
		totals = append(totals, side.Total)
	}
	return totals, 0
}

// HasPartners reports whether a side has more than one player.
func HasPartners(standings scoring.Standings) bool {
	return len(standings.Sides) < len(standings.Players)
}

// PlayersOf returns the players of a side.
func PlayersOf(standings scoring.Standings, side scoring.Side) []scoring.Standing {
	return pie.Filter(standings.Players, func(p scoring.Standing) bool { return slices.Contains(side.Players, p.Name) })
}

// WinningSides returns the sides that won.
func WinningSides(standings scoring.Standings) []scoring.Side {
	return pie.Filter(standings.Sides, func(side scoring.Side) bool { return slices.Contains(standings.Winners, side.Players[0]) })
}
