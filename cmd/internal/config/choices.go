package config

import (
	"fmt"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
)

// This file is the names that a game can be started by.

// Choice is a game or a preset.
type Choice struct {
	Name string
	Game houserules.Game
	Own  bool // it is the table's own
	file *File
}

// Choices lists the games, the presets that are built in, and the file's own. It leaves out those that the file's own hide.
func (f *File) Choices() (choices []Choice) {
	for _, b := range builtIns() {
		if !f.byName[b.name].isOwnPreset() {
			choices = append(choices, Choice{Name: b.name, Game: b.game, file: f})
		}
	}
	for _, s := range f.sections {
		if s.isOwnPreset() {
			choices = append(choices, Choice{Name: s.name, Game: s.game, Own: true, file: f})
		}
	}
	return choices
}

// IsGame reports whether the choice is a game, and no preset.
func (c Choice) IsGame() bool { return !c.Own && c.Name == string(c.Game) }

// Hides is [File.Hides] for the choice's name.
func (c Choice) Hides() bool { return c.file.Hides(c.Name) }

// Hides reports whether the table has a preset of its own by the name of a game or a preset that is built in.
func (f *File) Hides(name string) bool {
	name = houserules.Normalise(name)
	return f.byName[name].isOwnPreset() && builtInNamed(name) != nil
}

// Heirs lists the presets that take any rule from the section for a game or a preset.
func (f *File) Heirs(name string) (heirs []string) {
	saved := f.byName[houserules.Normalise(name)]
	if saved == nil || len(f.sections) > mostDescribed {
		return nil
	}
	for _, choice := range f.Choices() {
		if choice.Name == saved.name || choice.Game != saved.game {
			continue
		}
		_, settings, _ := f.settingsOf(choice.Name, nil) // the file has been checked
		if slices.ContainsFunc(settings, func(s houserules.Setting) bool { return slices.Contains(saved.settings, s) }) {
			heirs = append(heirs, choice.Name)
		}
	}
	return heirs
}

// mostDescribed is the most presets that are put in words, and the most settings for each. Nobody would read more, or wait for it.
const mostDescribed = 200

// Rules returns the choice's rules, to describe it by. If they cannot be played, which is told when the game is started, it returns its game's defaults.
func (c Choice) Rules() houserules.Rules {
	f := c.file
	if len(f.sections) <= mostDescribed && len(f.top)+len(f.changesTo(string(c.Game)))+len(f.PresetSettings(c.Name)) <= mostDescribed {
		if rules, err := f.Rules(c.Name, nil); err == nil {
			return rules
		}
	}
	defaults, _ := houserules.New(c.Game)
	return defaults
}

// Changes puts in words how a preset differs from its game, as the table plays that.
func (c Choice) Changes() []string {
	changes, _ := c.Rules().InWords()
	if changes == nil {
		return nil
	}
	game, err := c.file.unhiding(string(c.Game)).Rules(string(c.Game), nil)
	if err != nil {
		return changes
	}
	shared, _ := game.InWords()
	return slices.DeleteFunc(changes, func(change string) bool { return slices.Contains(shared, change) })
}

// Title names a game or a built-in preset, "Hand and Foot", or else a table's own and what it stands on: "Gin (friday)".
func Title(rules houserules.Rules, preset string) string {
	own, builtIn := rules.Called(preset).Title(), rules.Called("").Title()
	if own == builtIn || preset == "" || !rules.HasCards() {
		return own
	}
	return builtIn + " (" + preset + ")"
}

// Name returns the usual name of the game or preset that was typed: kalooki for Kaluki, unless the table has a kaluki of its own.
func (f *File) Name(typed string) string {
	name := houserules.Normalise(typed)
	if f.byName[name] != nil {
		return name
	}
	if b := builtInSpelt(name); b != nil {
		return b.name
	}
	return name
}

// CutName takes the name of a game or a preset from the front of one word or more: "may i" from "may i Ann Bob".
// After a word that is a name by itself, only a built-in name goes on, and only if it leaves two players.
// So "gin rummy Ann Bob" is Gin, but in "oklahoma Gin Bob" Gin plays, and a table's gin-ann never takes Ann's seat.
func (f *File) CutName(words []string) (name string, rest []string) {
	const mostWords = 4
	first := f.Name(words[0])
	firstIsName := f.has(first)
	for count := min(len(words), mostWords); count > 1; count-- {
		typed := strings.ReplaceAll(strings.Join(words[:count], " "), " & ", " and ")
		name, rest = f.Name(typed), words[count:]
		isSpelt := !slices.ContainsFunc(strings.Split(typed, " "), func(word string) bool { return lettersOf(word) == "" }) // a player may be 🐱
		if isSpelt && f.has(name) && (!firstIsName || builtInNamed(name) != nil && len(rest) >= 2) {
			return name, rest
		}
	}
	return first, words[1:]
}

func (f *File) has(name string) bool { return f.byName[name] != nil || builtInNamed(name) != nil }

// Names returns the name of each of the [File.Choices].
func (f *File) Names() []string { return pie.Map(f.Choices(), func(c Choice) string { return c.Name }) }

func (f *File) didYouMean(name string) string {
	if near := houserules.Nearest(name, f.Names()); near != "" {
		return fmt.Sprintf(" Did you mean %q?", near)
	}
	return ""
}

func (f *File) noSuchGame(name string) error {
	var games []string
	for _, game := range houserules.Games() {
		games = append(games, string(game))
	}
	const message = `There is no game %.60q.%s The games are %s, and "rummy games" lists their presets. For any other, pad keeps the score.`
	return fmt.Errorf(message, name, f.didYouMean(name), strings.Join(games, ", "))
}
