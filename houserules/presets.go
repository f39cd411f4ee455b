package houserules

import (
	_ "embed" // for the presets
	"slices"

	"go.yaml.in/yaml/v3"
)

// Preset is a name for a game with some of its rules changed.
type Preset struct {
	Name     string
	Game     Game
	Settings []Setting
}

//go:embed presets.yaml
var presetsFile []byte

// Presets lists the presets that are built in.
func Presets() (presets []Preset) {
	var file yaml.Node
	if err := yaml.Unmarshal(presetsFile, &file); err != nil {
		return nil // a test makes sure that the file can be read
	}
	for section := range slices.Chunk(file.Content[0].Content, 2) {
		presets = append(presets, readPreset(section[0].Value, section[1]))
	}
	return presets
}

func readPreset(name string, section *yaml.Node) Preset {
	preset := Preset{Name: name}
	for line := range slices.Chunk(section.Content, 2) {
		key, value := line[0].Value, line[1].Value
		if key == "game" {
			preset.Game = Game(value)
		} else {
			preset.Settings = append(preset.Settings, Setting{key, value, presetOrigin + name})
		}
	}
	return preset
}
