package config

import (
	"maps"
	"slices"

	"github.com/elliotchance/pie/v2"
	"github.com/spf13/viper"

	"github.com/example/rummy/houserules"
)

// This file piles up the settings that a game or a preset is played by.

// maxChain is the most presets that may stand one on another.
const maxChain = 16

// Rules returns the rules of a game or a preset, with the command line's settings, as they were written, over all the file's.
func (f *File) Rules(name string, flags []houserules.Setting) (houserules.Rules, error) {
	game, settings, err := f.settingsOf(f.Name(name), flags)
	if err != nil {
		return houserules.Rules{}, err
	}
	return houserules.New(game, settings...)
}

// ForSession returns the name that the file has for a session's game or preset, and the file to look it up in.
// A name may have changed hands since the session began: its "indian" may be the game, and the file's a preset of Rummy.
func (f *File) ForSession(preset string, rules houserules.Rules) (*File, string) {
	own, b := f.byName[preset], builtInNamed(preset)
	switch {
	case own.isOwnPreset() && (b == nil || own.game == rules.Game()):
		return f, preset
	case b != nil && b.underlies(rules):
		return f.unhiding(preset), preset
	}
	return f.unhiding(string(rules.Game())), string(rules.Game())
}

// unhiding returns the file without any preset of its own by a built-in name.
func (f *File) unhiding(name string) *File {
	if f.byName[name].isOwnPreset() {
		return f.without(name)
	}
	return f
}

// without returns a file that does not find one of its sections by name.
func (f *File) without(name string) *File {
	rest := *f
	rest.byName = maps.Clone(f.byName)
	delete(rest.byName, name)
	return &rest
}

// lineage follows a name down through the table's own presets, and returns them, lowest first, and what they stand on.
func (f *File) lineage(name string) (*builtIn, []*section, error) {
	var presets []*section
	for f.byName[name].isOwnPreset() {
		if len(presets) == maxChain {
			const message = `the preset %s never comes to a game, in %d steps. Give it one, as in "game: gin".`
			return nil, nil, f.errorf(presets[0].gameLine, message, presets[0].name, maxChain)
		}
		presets = append(presets, f.byName[name])
		name = f.Name(f.byName[name].base)
	}
	b := builtInNamed(name)
	switch {
	case b == nil && presets == nil:
		return nil, nil, f.noSuchGame(name)
	case b == nil:
		return nil, nil, f.origin(presets[len(presets)-1].gameLine).Blame(f.noSuchGame(name))
	}
	slices.Reverse(presets)
	return b, presets, nil
}

// settingsOf returns the game that a name stands for, and what is set for it. Each layer wins over those before it:
// the top of the file, the game's section, a built-in preset, that preset's section, the table's own presets, the flags.
// A preset with a deck of its own takes nothing from its game's section.
func (f *File) settingsOf(name string, flags []houserules.Setting) (houserules.Game, []houserules.Setting, error) {
	b, presets, err := f.lineage(name)
	if err != nil {
		return "", nil, err
	}
	hasOwnDeck := slices.ContainsFunc(f.PresetSettings(name), func(s houserules.Setting) bool { return s.Key == "deck" && s.Value != "standard" })
	layers := [][]houserules.Setting{pie.Filter(f.top, func(s houserules.Setting) bool { return b.game.Inherits(s, hasOwnDeck) })}
	if !hasOwnDeck {
		layers = append(layers, f.changesTo(string(b.game)))
	}
	if !b.isGame() {
		preset, err := Read(b.game, b.settings)
		if err != nil {
			return "", nil, err
		}
		layers = append(layers, preset, f.changesTo(b.name))
	}
	for _, preset := range presets {
		layers = append(layers, preset.settings)
	}
	flags, err = Read(b.game, flags)
	if err != nil {
		return "", nil, err
	}
	return b.game, merge(append(layers, flags)), nil
}

// PresetSettings returns what a preset sets, with the presets that it stands on, and not what it has from its game.
func (f *File) PresetSettings(name string) (settings []houserules.Setting) {
	b, presets, err := f.lineage(name)
	if err != nil {
		return nil
	}
	if !b.isGame() {
		settings = slices.Concat(b.settings, f.changesTo(b.name))
	}
	for _, preset := range presets {
		settings = append(settings, preset.settings...)
	}
	return settings
}

// changesTo returns the file's section for something built in. A preset that hides it does not change it.
func (f *File) changesTo(name string) []houserules.Setting {
	if s := f.byName[name]; s != nil && !s.isOwnPreset() {
		return s.settings
	}
	return nil
}

// merge keeps the last setting of each key. Each leaf is a whole setting, so that its origin goes with its value.
func merge(layers [][]houserules.Setting) (settings []houserules.Setting) {
	v := viper.NewWithOptions(viper.KeyDelimiter("\x00")) // values.A is one key
	for _, s := range slices.Concat(layers...) {
		v.Set(s.Key, s)
	}
	for _, key := range slices.Sorted(slices.Values(v.AllKeys())) {
		if s, ok := v.Get(key).(houserules.Setting); ok {
			settings = append(settings, s)
		}
	}
	return settings
}
