// Package houserules is what a table has agreed: which game it plays, and by which rules.
// Each rule is declared once, and everything that reads, lists or explains rules works from that declaration.
package houserules

import "slices"

// Game names one of the games.
type Game string

// The games.
const (
	Rummy       Game = "rummy"
	Gin         Game = "gin"
	Knock       Game = "knock"
	Contract    Game = "contract"
	FiveHundred Game = "500"
	Rumino      Game = "rumino"
)

type gameRow struct {
	game         Game
	title, about string
	most         int // players
	highestWins  bool
	few, many    pack  // for up to four players, and for more
	dealt        []int // to two players, three, and so on; the last repeats
	dealtBy      []int // round, where the deal follows the round instead
}

type pack struct{ packs, jokers int }

const (
	fewestPlayers = 2
	manyPlayers   = 5
)

var games = []gameRow{
	{game: Rummy, title: "Rummy", about: "go out first; the rest count their cards", most: 6, few: pack{1, 0}, many: pack{1, 0}, dealt: []int{10, 7, 7, 6}},
	{game: Gin, title: "Gin", about: "knock with the lower deadwood", most: 2, highestWins: true, few: pack{1, 0}, many: pack{1, 0}, dealt: []int{10}},
	{game: Knock, title: "Knock", about: "knock at any time; the lowest count wins", most: 6, highestWins: true, few: pack{1, 0}, many: pack{1, 0}, dealt: []int{10, 7, 7, 6}},
	{game: Contract, title: "Contract", about: "a set list of melds, round by round", most: 8, few: pack{2, 4}, many: pack{3, 6}, dealtBy: []int{10, 10, 10, 10, 12}},
	{game: FiveHundred, title: "500", about: "score your melds, less what you hold", most: 8, highestWins: true, few: pack{1, 2}, many: pack{2, 4}, dealt: []int{13, 7}},
	{game: Rumino, title: "Rumino", about: "stay under 100, and take the pool", most: 6, few: pack{2, 4}, many: pack{2, 4}, dealt: []int{7}},
}

// Games lists the games.
func Games() []Game {
	list := make([]Game, len(games))
	for i, row := range games {
		list[i] = row.game
	}
	return list
}

func (g Game) row() gameRow {
	if i := slices.IndexFunc(games, func(row gameRow) bool { return row.game == g }); i >= 0 {
		return games[i]
	}
	return gameRow{}
}

// Title is the game's name in a sentence.
func (g Game) Title() string { return g.row().title }

// About says in a few words how the game is played.
func (g Game) About() string { return g.row().about }

// Seats returns the fewest and the most players.
func (g Game) Seats() (fewest, most int) { return fewestPlayers, g.row().most }

// Preset is a name for a game with some of its rules changed.
type Preset struct {
	Name     string
	Game     Game
	Settings []Setting
}

// Presets lists the presets that are built in.
func Presets() []Preset {
	return []Preset{
		preset("gin-classic", Gin, "gin-bonus", "20", "undercut-bonus", "10", "box-bonus", "20", "big-gin-bonus", none, "shutout", "double-bonus"),
		preset("oklahoma", Gin, "knock-limit", "upcard", "spades-double", yes, "target-score", "150"),
		preset("straight-gin", Gin, "knock-limit", "0"),
		preset("knock-classic", Knock, "lay-offs", no, "gin-bonus", "25", "gin-wins-ties", yes, "tie-penalty", no),
		preset("500-flat", FiveHundred, "values.2-9", "5", "low-ace-value", "5"),
	}
}

func preset(name string, game Game, keysAndValues ...string) Preset {
	p := Preset{Name: name, Game: game}
	for pair := range slices.Chunk(keysAndValues, 2) {
		p.Settings = append(p.Settings, Setting{pair[0], pair[1], "preset " + name})
	}
	return p
}
