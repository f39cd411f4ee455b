package config

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/viper"

	"github.com/example/rummy/houserules"
)

// maxChain is the most presets that may stand one on another.
const maxChain = 16

// builtIns are the games, and then the presets, as sections.
var builtIns = sync.OnceValue(func() (sections []section) {
	for _, game := range houserules.Games() {
		sections = append(sections, section{name: string(game)})
	}
	for _, preset := range houserules.Presets() {
		settings, _ := Read(preset.Settings) // a test holds every preset readable
		sections = append(sections, section{name: preset.Name, base: string(preset.Game), settings: settings})
	}
	return sections
})

func find(sections []section, name string) (section, bool) {
	if i := slices.IndexFunc(sections, func(s section) bool { return s.name == name }); i >= 0 {
		return sections[i], true
	}
	return section{}, false
}

// Choice is a name that a game can be started by.
type Choice struct {
	Name    string
	Game    houserules.Game
	Changes []houserules.Setting // what a preset changes
}

// Choices lists the games, the presets that are built in, and the file's own.
func (f *File) Choices() (choices []Choice) {
	for _, name := range f.names() {
		game, _, _ := f.layers(name)
		s, builtIn := find(builtIns(), name)
		if !builtIn {
			s, _ = find(f.sections, name)
		}
		choices = append(choices, Choice{name, game, s.settings})
	}
	return choices
}

func (f *File) names() (names []string) {
	for _, s := range builtIns() {
		names = append(names, s.name)
	}
	for _, s := range f.sections {
		if _, builtIn := find(builtIns(), s.name); !builtIn && s.base != "" {
			names = append(names, s.name)
		}
	}
	return names
}

func (f *File) didYouMean(name string) string {
	if near := houserules.Nearest(name, f.names()); near != "" {
		return fmt.Sprintf(" Did you mean %q?", near)
	}
	return ""
}

// layers returns the game that a name stands for, and its settings in layers, the later winning:
// the top of the file, the file's section for the game, the preset, the file's section for the preset.
func (f *File) layers(name string) (game houserules.Game, layers [][]houserules.Setting, err error) {
	for range maxChain {
		own, isOwn := find(f.sections, name)
		s, builtIn := find(builtIns(), name)
		if !builtIn && (!isOwn || own.base == "") {
			return "", nil, fmt.Errorf("There is no game %.60q.%s The games are %s.", name, f.didYouMean(name), strings.Join(f.names(), ", "))
		}
		layers = slices.Insert(layers, 0, s.settings, own.settings)
		if !builtIn {
			s = own
		}
		if s.base == "" {
			game = houserules.Game(name)
			top := slices.DeleteFunc(slices.Clone(f.top), func(s houserules.Setting) bool { return game.Check(s) != nil })
			return game, slices.Insert(layers, 0, top), nil
		}
		name = s.base
	}
	return "", nil, fmt.Errorf("The preset %s never comes to a game. Give it one, as in \"game: gin\".", name)
}

// Rules returns the rules of a game or a preset, with the command line's settings over all the file's.
func (f *File) Rules(name string, flags []houserules.Setting) (houserules.Rules, error) {
	game, layers, err := f.layers(houserules.Normalise(name))
	if err != nil {
		return houserules.Rules{}, err
	}
	settings, err := merge(append(layers, flags))
	if err != nil {
		return houserules.Rules{}, err
	}
	return houserules.New(game, settings...)
}

// merge keeps the last setting of each key. Each leaf is a whole setting, so that its origin goes with its value.
func merge(layers [][]houserules.Setting) (settings []houserules.Setting, err error) {
	v := viper.NewWithOptions(viper.KeyDelimiter("\x00")) // values.A is one key
	for _, layer := range layers {
		leaves := map[string]any{}
		for _, s := range layer {
			leaves[s.Key] = s
		}
		if err := v.MergeConfigMap(leaves); err != nil {
			return nil, err
		}
	}
	for _, key := range slices.Sorted(slices.Values(v.AllKeys())) {
		if s, ok := v.Get(key).(houserules.Setting); ok {
			settings = append(settings, s)
		}
	}
	return settings, nil
}
