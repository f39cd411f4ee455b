package config

import (
	"fmt"
	"strings"

	"github.com/example/rummy/houserules"
)

// This file is the names that a game can be started by.

// Choice is a game or a preset.
type Choice struct {
	Name    string
	Game    houserules.Game
	Changes []houserules.Setting // what a preset changes
}

// Choices lists the games, the presets that are built in, and the file's own.
func (f *File) Choices() (choices []Choice) {
	for _, b := range builtIns() {
		if !f.byName[b.name].isOwnPreset() {
			choices = append(choices, Choice{b.name, b.game, b.settings})
		}
	}
	for _, s := range f.sections {
		if s.isOwnPreset() {
			choices = append(choices, Choice{s.name, s.game, s.settings})
		}
	}
	return choices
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

func (f *File) names() (names []string) {
	for _, choice := range f.Choices() {
		names = append(names, choice.Name)
	}
	return names
}

func (f *File) didYouMean(name string) string {
	if near := houserules.Nearest(name, f.names()); near != "" {
		return fmt.Sprintf(" Did you mean %q?", near)
	}
	return ""
}

func (f *File) noSuchGame(name string) error {
	var games []string
	for _, game := range houserules.Games() {
		games = append(games, string(game))
	}
	const message = `There is no game %.60q.%s The games are %s, and "rummy games" lists their presets.`
	return fmt.Errorf(message, name, f.didYouMean(name), strings.Join(games, ", "))
}
