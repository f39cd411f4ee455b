package sheet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/example/rummy/scoring"
)

// This file finds the players, in a sheet that has their names in its cells.

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func sameName(a, b string) bool { return scoring.NameKey(a) == scoring.NameKey(b) }

// seatNamesIn takes for players the names in some columns, in the order that they come, or those that --players chooses.
// It returns each one's seat, by the name's key.
func (r *reader) seatNamesIn(lines []line, columns ...column) (seats map[string]int, err error) {
	var names []string
	seen := map[string]bool{"": true}
	for _, l := range lines {
		for _, c := range columns {
			if key := scoring.NameKey(l.Cell(c.at)); !seen[key] {
				names, seen[key] = append(names, oneLine(l.Cell(c.at))), true
			}
		}
	}
	r.Players, err = chooseNames(names, r.Options.Players)
	seats = map[string]int{}
	for seat, name := range r.Players {
		seats[scoring.NameKey(name)] = seat
	}
	return seats, err
}

func chooseNames(names, wanted []string) (chosen []string, err error) {
	if wanted == nil && len(names) > scoring.MaxPlayers {
		return nil, errTooManyPlayers
	}
	if wanted == nil {
		return names, nil
	}
	for _, typed := range wanted {
		name, _, err := scoring.Match(typed, names[:min(len(names), 100*scoring.MaxPlayers)])
		if err != nil {
			return nil, fmt.Errorf("--players: %w", err)
		}
		chosen = append(chosen, name)
	}
	return chosen, nil
}

// checkNames looks at the whole sheet, since two columns of one name may never meet in a game.
func (r *reader) checkNames() error {
	for i, name := range r.Players {
		if slices.ContainsFunc(r.Players[:i], func(earlier string) bool { return sameName(earlier, name) }) {
			return fmt.Errorf("%.40s is named twice. Give each player one column, and a name of their own.", name)
		}
	}
	return nil
}
