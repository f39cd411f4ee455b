package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// This file finds what was played in each game.

// ByImport is the origin of a rule that an import has set.
const ByImport = "import"

func (r *reader) giveRules() error {
	if r.Options.makesGames() {
		r.gameNames = r.table.find(r.holdsGameNames)
	}
	setups := map[string]scoring.Setup{}
	for i, rounds := range r.parts {
		name, err := r.gameOf(rounds)
		if _, isKnown := setups[name]; !isKnown && err == nil {
			setups[name], err = r.setupOf(name)
		}
		if err != nil {
			return err
		}
		r.Games[i].Rules, r.Games[i].Preset = setups[name].Rules, setups[name].Preset
	}
	return nil
}

// holdsGameNames reports whether a column says what was played, as Gin, 500 and Canasta do. 499, 500 and Game 3 only number the games.
func (r *reader) holdsGameNames(c column) bool {
	if !c.saysOnly(" game games variant spiel jeu juego type name played ") || c.saysOnly(" name played ") {
		return false
	}
	cells := pie.Filter(pie.Unique(pie.Map(r.rounds, func(round round) string { return round.Cell(c.at) })), isFilled)
	isWords := func(cell string) bool { return len(cell) > 2 && isText(cell) && !isRoundsName(cell) }
	isCode := func(cell string) bool { return !isWords(cell) || hasDigit(cell) }
	if known := count(cells, func(cell string) bool { return r.gameNamed(cell) != "" }); known > 0 {
		return known == len(cells) || slices.ContainsFunc(cells, isWords)
	}
	// None is a game here. With --game they are only labels, and without it they are to be refused.
	return len(cells) > 0 && !slices.ContainsFunc(cells, isCode) && r.Options.Game == "" && !sameName(c.heading, "type")
}

// gameNamed returns the game or preset that a cell names, or nothing. Gin Rummy and Rummy 500 are Gin and 500.
func (r *reader) gameNamed(cell string) string {
	short := strings.Join(pie.Filter(strings.Split(houserules.Normalise(cell), "-"), func(word string) bool { return word != "rummy" }), "-")
	for _, name := range []string{cell, short} {
		if name != "" && len(name) < 100 && r.Options.Rules.Has(name) {
			return name
		}
	}
	return ""
}

// gameOf returns the name of the game that some rounds were of.
func (r *reader) gameOf(rounds []round) (string, error) {
	names, usual := r.gameNames, cmp.Or(r.Options.Game, string(houserules.Rummy))
	if names == noColumn {
		return usual, nil
	}
	named := pie.Filter(rounds, func(round round) bool { return round.Cell(names.at) != "" })
	if len(named) == 0 {
		if r.splits == names && r.gameNamed(rounds[0].game) != "" { // the name has a row to itself
			return r.gameNamed(rounds[0].game), nil
		}
		r.Warn("Row %d names no game, and was taken for %s.", rounds[0].Number, usual)
		return usual, nil
	}
	first := named[0].Cell(names.at)
	name := r.gameNamed(first)
	if name == "" {
		return "", fmt.Errorf(`row %d, %s: %.30q is no game here. Type one that "rummy games" lists, or add it to the rules file as a preset. `+
			"If no row names a game, add --game GAME.", named[0].Number, names.place(), first)
	}
	for _, round := range named {
		if other := round.Cell(names.at); other != first && !sameName(r.gameNamed(other), name) {
			return "", fmt.Errorf("row %d, %s: %.30q comes in the middle of a game of %s. "+
				"Split the sheet by a column that parts them, as with %s.",
				round.Number, names.place(), other, first, Flag("split", names.heading))
		}
	}
	return name, nil
}

// setupOf returns a game's rules. For a sheet of hands won, it changes them so that the highest total wins.
func (r *reader) setupOf(game string) (scoring.Setup, error) {
	setup, err := r.Options.Rules.Setup(game)
	if _, isHandsWon := r.shape.(handsWon); err != nil || !isHandsWon || setup.Rules.HighestWins() {
		return setup, err
	}
	title := setup.Rules.Game().Title()
	setup.Rules, err = setup.Rules.With(houserules.Setting{Key: string(houserules.Scoring), Value: "to-winner", Origin: ByImport})
	if err != nil {
		return setup, fmt.Errorf("this sheet gives points to the winner of each hand, but in %s the lowest total wins. "+
			"Name a game such as gin, or none.", title)
	}
	return setup, nil
}
