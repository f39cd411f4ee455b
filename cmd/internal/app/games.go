package app

import (
	"slices"
	"strings"

	"github.com/example/rummy/houserules"
)

// CutGame takes a game's name from the front of some words, even if it is several words: may i, three thirteen.
func (a *App) CutGame(words []string) (name string, rest []string) {
	if len(words) == 0 {
		return "", nil
	}
	file, err := a.RulesFile()
	if err != nil {
		return words[0], words[1:]
	}
	return file.CutName(words)
}

// PresetRulings returns the text of each ruling that a preset sets, with any change that the rules have made to it.
func (a *App) PresetRulings(preset string, rules houserules.Rules) (rulings []string) {
	file, err := a.RulesFile()
	if err != nil {
		return nil
	}
	own := file.PresetSettings(preset)
	for _, setting := range rules.Settings() {
		isOwn := slices.ContainsFunc(own, func(s houserules.Setting) bool { return s.Key == setting.Key })
		if isOwn && strings.HasPrefix(setting.Key, "rulings.") {
			rulings = append(rulings, setting.Value)
		}
	}
	return rulings
}

// Games returns the names of the games and the presets, or none if the rules file cannot be read.
func (a *App) Games() []string {
	file, err := a.RulesFile()
	if err != nil {
		return nil
	}
	return file.Names()
}
