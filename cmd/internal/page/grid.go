package page

import (
	"slices"

	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/scoring"
)

// This file is the season's grid, which has a column for each player: head to head, and under it the averages.

// maxRivals is how many players the grid of head to head has room for, across a sheet of paper.
const maxRivals = 12

type rivalRow struct {
	Name, Short string
	Against     []rivalCell
}

type rivalCell struct {
	scoring.Rivalry
	IsSelf bool
}

func headToHead(players []scoring.PlayerRecord) (rows []rivalRow) {
	const headingsWidth = 72 // letters, shared among the columns
	for _, r := range players {
		row := rivalRow{Name: r.Name, Short: view.Clip(r.Name, headingsWidth/len(players))}
		for _, other := range players {
			cell := rivalCell{IsSelf: other.Name == r.Name}
			if i := slices.IndexFunc(r.Against, func(a scoring.Rivalry) bool { return a.Opponent == other.Name }); i >= 0 {
				cell.Rivalry = r.Against[i]
			}
			row.Against = append(row.Against, cell)
		}
		rows = append(rows, row)
	}
	return rows
}

// An averageRow is each player's points a round in one game or preset.
type averageRow struct {
	Game     string
	ByPlayer []string
}

func averagesOf(players []scoring.PlayerRecord) (rows []averageRow) {
	for column, r := range players {
		for _, a := range r.ByPreset {
			game := view.ShortTitle(a.Game, a.Preset)
			at := slices.IndexFunc(rows, func(row averageRow) bool { return row.Game == game })
			if at < 0 {
				at, rows = len(rows), append(rows, averageRow{game, make([]string, len(players))})
			}
			rows[at].ByPlayer[column] = view.Average(a)
		}
	}
	return rows
}
