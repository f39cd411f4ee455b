package app

import (
	"cmp"
	"slices"
	"strings"

	"github.com/example/rummy/houserules"
)

// CutGame takes a game's name from the front of some words, though it be typed as several: may i, three thirteen.
// After a word that is a game by itself, only a built-in preset goes on, so that a table's gin-ann never takes Ann's seat.
func (a *App) CutGame(words []string) (name string, rest []string) {
	const mostWords = 4
	if len(words) == 0 {
		return "", nil
	}
	file, err := a.RulesFile()
	if err != nil {
		return words[0], words[1:]
	}
	games := a.Games()
	isGameAlone := slices.Contains(games, file.Name(words[0]))
	for n := min(len(words), mostWords); n > 1; n-- {
		name := file.Name(strings.Join(words[:n], " "))
		if slices.Contains(games, name) && (!isGameAlone || isBuiltIn(name)) {
			return name, words[n:]
		}
	}
	return file.Name(words[0]), words[1:]
}

func isBuiltIn(name string) bool {
	return slices.ContainsFunc(houserules.Presets(), func(preset houserules.Preset) bool { return preset.Name == name })
}

// LastPlayed returns the name of the latest session's game or preset, or nothing.
func (a *App) LastPlayed() string {
	sessions, err := a.Ledger.List()
	if err != nil || len(sessions) == 0 {
		return ""
	}
	last, err := a.Ledger.Load(sessions[0].Number)
	if err != nil {
		return ""
	}
	return cmp.Or(last.About().Preset, string(last.Rules().Game()))
}

// PresetRulings returns what a preset says for itself on points of play, as the rules now have it.
func (a *App) PresetRulings(preset string, rules houserules.Rules) (rulings []string) {
	file, err := a.RulesFile()
	if err != nil {
		return nil
	}
	var own []houserules.Setting
	for _, choice := range file.Choices() {
		if choice.Name == preset {
			own = choice.Changes
		}
	}
	for _, setting := range rules.Settings() {
		isOwn := slices.ContainsFunc(own, func(s houserules.Setting) bool { return s.Key == setting.Key })
		if isOwn && strings.HasPrefix(setting.Key, "rulings.") {
			rulings = append(rulings, setting.Value)
		}
	}
	return rulings
}

// Games returns the names of the games and the presets, or none if the rules file cannot be read.
func (a *App) Games() (names []string) {
	file, err := a.RulesFile()
	if err != nil {
		return nil
	}
	for _, choice := range file.Choices() {
		names = append(names, choice.Name)
	}
	return names
}

// PresetName returns the name that rules were asked for by, unless that is just their game's.
func PresetName(name string, rules houserules.Rules) string {
	name = houserules.Normalise(name)
	if name == string(rules.Game()) {
		return ""
	}
	return name
}
