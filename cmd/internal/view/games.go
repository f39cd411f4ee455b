package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/houserules"
)

// Games prints each game on one screen, with the names of its presets under it. Only the table's own presets are described.
func (p *Printer) Games(choices []config.Choice) {
	for _, game := range houserules.Games() {
		p.gameRow(string(game), aboutGame(game, choices))
		if builtIn := pie.FilterNot(presetsOf(game, choices), isOwn); builtIn != nil {
			p.gameRow("", strings.Join(each(builtIn, func(c config.Choice) string { return c.Name }), ", "))
		}
		p.presetRows(pie.Filter(presetsOf(game, choices), isOwn))
	}
	p.Blank()
	p.Line(`"rummy games contract" says how that game's presets differ.`)
}

// Presets prints one game, and how each of its presets differs from it.
func (p *Printer) Presets(game houserules.Game, choices []config.Choice) {
	p.gameRow(string(game), aboutGame(game, choices))
	p.presetRows(presetsOf(game, choices))
}

func (p *Printer) presetRows(presets []config.Choice) {
	for _, c := range presets {
		p.gameRow("  "+c.Name, aboutPreset(c))
	}
}

func (p *Printer) gameRow(name, about string) {
	p.hanging(pad(p.Text(name), len("three-thirteen"), true)+gap, p.Text(about))
}

func isOwn(c config.Choice) bool { return c.Own }

func presetsOf(game houserules.Game, choices []config.Choice) []config.Choice {
	return pie.Filter(choices, func(c config.Choice) bool { return c.Game == game && !c.IsGame() })
}

func aboutGame(game houserules.Game, choices []config.Choice) string {
	about := seats(game.Seats()) + game.About()
	if slices.ContainsFunc(choices, func(c config.Choice) bool { return c.Own && c.Name == string(game) }) {
		about += fmt.Sprintf(" (hidden by your own %s)", game)
	}
	return about
}

func seats(fewest, most int) string { return fmt.Sprintf("%d-%d players: ", fewest, most) }

func aboutPreset(c config.Choice) string {
	whose, rules, changes := "", c.Rules(), changesInBrief(c)
	switch {
	case c.Hides():
		whose = "your own, which hides the built-in " + c.Name + ": "
	case c.Own:
		whose = "your own: "
	case rules.About() != "":
		return seats(rules.Seats()) + rules.About()
	}
	if rules.About() != "" {
		changes = slices.Insert(changes, 0, rules.Title())
	}
	return strings.TrimSuffix(whose+strings.Join(changes, ", "), ": ")
}

// Describe says in a few words what a game or a preset is.
func Describe(c config.Choice) string {
	if c.IsGame() {
		return c.Game.About()
	}
	rules, base := c.Rules(), c.Game.Title()
	switch {
	case rules.About() != "" && !c.Own:
		return rules.About()
	case rules.About() != "":
		base = rules.Title()
	}
	return Harmless(strings.TrimSuffix(base+": "+strings.Join(changesInBrief(c), ", "), ": "))
}

// changesInBrief returns how a preset differs from its game, with "its own card values" and "7 contracts" in place of those long lists.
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

// GamesJSON is the games and the presets.
type GamesJSON struct {
	Games []gameJSON `json:"games"`
}

type gameJSON struct {
	Name       string          `json:"name"`
	Game       houserules.Game `json:"game"`
	MinPlayers int             `json:"min_players"`
	MaxPlayers int             `json:"max_players"`
	Own        bool            `json:"own"`
	Hides      bool            `json:"hides_built_in"`
}

// Games describes the games and the presets.
func Games(choices []config.Choice) GamesJSON {
	return GamesJSON{each(choices, func(c config.Choice) gameJSON {
		fewest, most := c.Rules().Seats()
		return gameJSON{c.Name, c.Game, fewest, most, c.Own, c.Hides()}
	})}
}
