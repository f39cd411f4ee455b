package sheet

import (
	"fmt"
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/sheet/grid"
	"github.com/example/rummy/scoring"
)

// This file has what the two shapes share that have the players' names in their cells.

// seatNamesIn takes for players the names in some columns, in the order that they come, or those that --players chooses.
// It returns each one's seat, by the name's key.
func (r *reader) seatNamesIn(lines []line, columns ...column) (map[string]int, error) {
	var names []string
	seen, seats := map[string]bool{"": true}, map[string]int{}
	for _, l := range lines {
		for _, c := range columns {
			if key := scoring.NameKey(l.Cell(c.at)); !seen[key] {
				names, seen[key] = append(names, oneLine(l.Cell(c.at))), true
			}
		}
	}
	if r.Options.Players == nil {
		r.Players = names
	}
	for _, typed := range r.Options.Players {
		name, _, err := scoring.Match(typed, pie.Top(names, 100*scoring.MaxPlayers))
		if err != nil {
			return nil, fmt.Errorf("--players: %w", err)
		}
		r.Players = append(r.Players, name)
	}
	if len(r.Players) > scoring.MaxPlayers {
		return nil, errTooManyPlayers
	}
	for seat, name := range r.Players {
		seats[scoring.NameKey(name)] = seat
	}
	return seats, nil
}

// linesOfScores leaves out totals and footnotes, in a sheet that has its names in a column.
func (r *reader) linesOfScores(names column, keys []column) (lines []line) {
	labelled := append([]column{names, r.table.columns[0]}, keys...)
	lines = make([]line, 0, len(r.lines))
	for _, l := range r.lines {
		at := slices.IndexFunc(labelled, func(c column) bool {
			label := l.Cell(c.at)
			if l.Cell(names.at) == "" {
				return isTotalsLabel(label) || isSummaryLabel(label)
			}
			return allIn(labelWordsOf(label), sumWords+" grand average avg ") // Final may be a round, and Win a name
		})
		switch {
		case at >= 0:
			r.leaveOut(l, l.Cell(labelled[at].at))
		case isRemark(l) && l.Cell(names.at) != "":
			r.leaveOut(l, l.Cell(names.at))
		default:
			lines = append(lines, l)
		}
	}
	return lines
}

// beginRound adds a round in which nobody has scored yet.
func (r *reader) beginRound(l line) error {
	if len(r.rounds)*len(r.Players) > grid.MaxCells {
		return grid.ErrTooManyCells
	}
	r.rounds = append(r.rounds, round{line: l, points: make([]*int, len(r.Players))})
	return nil
}
