package config

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/houserules"
)

// This file carries a table's own presets to another machine, by way of an export.

// mostCarried limits the settings in an export's presets. Each takes 8 bytes or more, so no rules file could hold more.
const mostCarried = maxMebibytes << 20 / 8

// OwnPresets returns the table's own presets. Each is whole: it stands straight on its game, and has
// every setting that it gets from the top of the file, from the game's section and from other presets.
func (f *File) OwnPresets() (presets []houserules.Preset, err error) {
	carried := 0
	for _, s := range f.sections {
		if !s.isOwnPreset() {
			continue
		}
		game, settings, err := f.settingsOf(s.name, nil)
		if err != nil {
			return nil, err
		}
		carried += max(len(settings), len(f.top))
		if carried > mostCarried {
			const message = "Each written whole, the presets in %s are past the limit of %d MiB. Copy that file instead."
			return nil, fmt.Errorf(message, f.path, maxMebibytes)
		}
		presets = append(presets, houserules.Preset{Name: s.name, Game: game, Settings: settings})
	}
	return presets, nil
}

// Adopted is what [Adopt] did.
type Adopted struct {
	Written []string // the presets' names in the new file
	Notes   []string // sentences for the person
}

func (a *Adopted) note(format string, args ...any) {
	a.Notes = append(a.Notes, fmt.Sprintf(format, args...))
}

// Adopt writes presets to a new rules file. If there is a file at the path, it is left alone.
// The new file changes nothing that is built in: a preset that would hide hollywood is written as our-hollywood.
func Adopt(path string, presets []houserules.Preset) (Adopted, error) {
	if len(presets) == 0 {
		return Adopted{}, nil
	}
	if _, err := os.Lstat(path); err == nil {
		return leftAlone(path, presets), nil
	}
	adopted, text := fileOf(path, presets)
	switch {
	case adopted.Written == nil:
		return adopted, nil
	case len(text) > maxMebibytes<<20:
		return Adopted{}, fmt.Errorf("The presets were not written to %s, because they are past the limit of %d MiB.", path, maxMebibytes)
	}
	if err := write(path, text); err != nil {
		return Adopted{}, err
	}
	adopted.Notes = slices.Insert(adopted.Notes, 0, fmt.Sprintf("Wrote %s to a new rules file, %s.", thePresets(adopted.Written), path))
	return adopted, nil
}

// fileOf returns the text of a file with those of the presets that can be read back.
func fileOf(path string, presets []houserules.Preset) (Adopted, string) {
	var adopted Adopted
	sections := []string{heading}
	taken := map[string]bool{}
	for _, preset := range presets {
		taken[houserules.Normalise(preset.Name)] = true
	}
	written := map[string]bool{}
	for _, preset := range presets {
		usual := houserules.Normalise(preset.Name)
		if written[usual] {
			continue
		}
		name := usual
		for builtInSpelt(name) != nil || name != usual && taken[name] {
			name = "our-" + name
		}
		text, ok := textOf(path, name, preset)
		if !ok {
			adopted.note("The preset %.60q was left out: it has a name, game or rule that this version does not know.", preset.Name)
			continue
		}
		if name != usual {
			adopted.note("%s is built in, so the table's own is now %s. To have it come first, give it its old name in that file.", usual, name)
		}
		taken[name], written[usual] = true, true
		sections, adopted.Written = append(sections, text), append(adopted.Written, name)
	}
	return adopted, strings.Join(sections, "\n")
}

// textOf returns a preset's section, and whether a file would take it for that preset and nothing else.
func textOf(path, name string, preset houserules.Preset) (string, bool) {
	settings, err := Read(preset.Game, preset.Settings)
	if err != nil || !slices.Contains(houserules.Games(), preset.Game) {
		return "", false
	}
	text := encode((&section{name: name, base: string(preset.Game), settings: settings}).nodes())
	alone, err := parse(path, text)
	return text, err == nil && alone.byName[name].isOwnPreset()
}

// leftAlone says which of the presets the file that is there lacks.
func leftAlone(path string, presets []houserules.Preset) (adopted Adopted) {
	f, err := Load(path, false)
	var lacking []string
	for _, preset := range presets {
		name := houserules.Normalise(preset.Name)
		if err != nil || !f.byName[name].isOwnPreset() && !f.byName["our-"+name].isOwnPreset() {
			lacking = append(lacking, name)
		}
	}
	if lacking != nil {
		const message = "%s is left as it is, without %s. For a file of the export's presets, import it again with --rules NEW.yaml."
		adopted.note(message, path, thePresets(lacking))
	}
	return adopted
}

func thePresets(names []string) string {
	const mostNamed = 8
	if len(names) > mostNamed {
		return fmt.Sprintf("%d presets", len(names))
	}
	return fmt.Sprintf("the %s %s", english.PluralWord(len(names), "preset", ""), english.WordSeries(names, "and"))
}
