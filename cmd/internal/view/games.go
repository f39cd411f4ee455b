package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/houserules"
)

// Games prints each game, with its presets under it.
func (p *Printer) Games(choices []config.Choice) {
	for i, game := range houserules.Games() {
		if i > 0 {
			p.Blank()
		}
		p.hanging(pad(string(game), len("  knock-classic"), true)+gap, p.Text(aboutGame(game, choices)))
		for _, c := range choices {
			if c.Game == game && !c.IsGame() {
				p.hanging("  "+pad(p.Text(c.Name), len("knock-classic"), true)+gap, p.Text(aboutPreset(c)))
			}
		}
	}
}

func aboutGame(game houserules.Game, choices []config.Choice) string {
	fewest, most := game.Seats()
	about := fmt.Sprintf("%d-%d players: %s", fewest, most, game.About())
	if fewest == most {
		about = fmt.Sprintf("%d players: %s", fewest, game.About())
	}
	if slices.ContainsFunc(choices, func(c config.Choice) bool { return c.Own && c.Name == string(game) }) {
		about += fmt.Sprintf(" (hidden by your own %s)", game)
	}
	return about
}

func aboutPreset(c config.Choice) string {
	whose := ""
	switch {
	case c.Hides():
		whose = "your own, which hides the built-in " + c.Name + ": "
	case c.Own:
		whose = "your own: "
	}
	return strings.TrimSuffix(whose+strings.Join(changesInBrief(c), ", "), ": ")
}

// Describe says in a few words what a game or a preset is.
func Describe(c config.Choice) string {
	if c.IsGame() {
		return c.Game.About()
	}
	return Harmless(strings.TrimSuffix(c.Game.Title()+": "+strings.Join(changesInBrief(c), ", "), ": "))
}

// changesInBrief shortens the two changes that are whole lists, and so begin with their keys.
func changesInBrief(c config.Choice) []string {
	changes := c.Changes()
	for i, change := range changes {
		switch {
		case strings.HasPrefix(change, "values: "):
			changes[i] = "its own card values"
		case strings.HasPrefix(change, "contracts: ") && strings.Contains(change, ","):
			changes[i] = fmt.Sprintf("%d contracts", 1+strings.Count(change, ","))
		}
	}
	return changes
}
