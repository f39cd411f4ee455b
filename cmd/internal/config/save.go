package config

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/example/rummy/cmd/internal/textfile"
	"github.com/example/rummy/houserules"
)

// This file decides what a saved section must say, and checks that it does.

const longestName = 160 // bytes

// Save writes the section for a game or a preset, so that the file gives these rules again.
// The rest of the file is kept. A section that is there already is replaced only by force.
func (f *File) Save(name string, rules houserules.Rules, force bool) error {
	s, err := f.sectionFor(houserules.Normalise(name), rules)
	if err != nil {
		return err
	}
	switch old := f.byName[s.name]; {
	case old == nil:
	case force:
		s.anchor = old.anchor // so that a YAML alias of the old section still works
	default:
		const message = "%s has a section for %s already. Add --force to replace it, or --as NAME to save a preset beside it."
		return fmt.Errorf(message, f.origin(old.key), s.name)
	}
	for _, textWith := range []func(*section) string{f.spliced, f.rewritten} {
		var saved *File
		saved, err = f.checkSaved(textWith(s), s.name, rules)
		if err == nil {
			return f.replaceWith(saved)
		}
	}
	return fmt.Errorf("The rules cannot be saved in %s without breaking it (%w). Name another preset with --as, or another file.", f.path, err)
}

// sectionFor returns a section with each rule that the rest of the file would not give.
func (f *File) sectionFor(name string, rules houserules.Rules) (*section, error) {
	s := &section{name: name, game: rules.Game()}
	b := builtInNamed(name)
	start := name
	if b == nil || !b.underlies(rules) || f.byName[name].isOwnPreset() {
		if err := f.checkPresetName(name); err != nil {
			return nil, err
		}
		s.base = f.wayTo(rules, name)
		if s.base == "" {
			const message = "A preset cannot stand on %s, because %s has one of its own by that name. Rename that one, or name another file."
			return nil, fmt.Errorf(message, s.game, f.path)
		}
		start = s.base
	}
	given, err := f.without(name).given(start)
	if err != nil {
		return nil, err
	}
	s.settings = differences(rules, given)
	return s, nil
}

// checkPresetName refuses a name that a new preset may not take. One that the file has already is always accepted.
func (f *File) checkPresetName(name string) error {
	isOdd := func(r rune) bool { return r != '-' && r != '\'' && !unicode.In(r, unicode.L, unicode.M, unicode.N) }
	standsOnIt := func(s *section) bool { return s.base == name || s.isOwnPreset() && f.Name(s.base) == name }
	switch {
	case f.byName[name].isOwnPreset():
	case isReserved(name) && builtInNamed(name) != nil:
		return fmt.Errorf("%s is the name of another game. Give the preset its own, as in --as friday.", name)
	case isReserved(name) || name == "" || name == "game" || len(name) > longestName || strings.ContainsFunc(name, isOdd):
		return fmt.Errorf("%.60q cannot name a preset. Use letters and digits that are no rule's key, as in --as friday.", name)
	case slices.ContainsFunc(f.sections, standsOnIt):
		const message = "A preset in %s stands on the built-in %s, which this one would hide. Give it another name, as in --as friday."
		return fmt.Errorf(message, f.path, name)
	}
	return nil
}

// wayTo returns a name by which a preset can stand on its game: the game's, or a built-in preset's where the game is hidden.
// Rules that began as a game in its own right, such as phases, stand on that.
func (f *File) wayTo(rules houserules.Rules, preset string) string {
	ways := builtIns()
	if rules.About() != "" {
		ways = append([]*builtIn{builtInSpelt(rules.Called("").Title())}, ways...)
	}
	for _, b := range ways {
		if b.game == rules.Game() && b.name != preset && !f.byName[b.name].isOwnPreset() {
			return b.name
		}
	}
	return ""
}

// given returns what a game or a preset has for each key, even if they could not be played together.
func (f *File) given(name string) (map[string]houserules.Setting, error) {
	game, settings, err := f.settingsOf(name, nil)
	if err != nil {
		return nil, err
	}
	usual, err := houserules.New(game)
	if err != nil {
		return nil, err
	}
	given := map[string]houserules.Setting{}
	for _, s := range append(usual.Settings(), settings...) {
		given[s.Key] = s
	}
	return given, nil
}

// differences returns the settings that turn what is given into the rules. A rule that somebody set to its default is
// among them, because it is then no longer left to the game: Gin for three pays pairwise, unless pay is set.
func differences(rules houserules.Rules, given map[string]houserules.Setting) (settings []houserules.Setting) {
	for _, s := range rules.Settings() {
		was, known := given[s.Key]
		differs := was.Value != s.Value && (known || s.Value != none)
		if differs || was.Origin == houserules.Default && s.Origin != houserules.Default {
			settings = append(settings, s)
		}
		delete(given, s.Key)
	}
	for _, key := range slices.Sorted(maps.Keys(given)) { // a ruling or a bonus of the file's that these rules do not have
		if given[key].Value != none {
			settings = append(settings, houserules.Setting{Key: key, Value: none})
		}
	}
	return settings
}

const none = "none"

// checkSaved reads a new text for the file, and checks that it gives the rules, and has lost nothing else.
func (f *File) checkSaved(text, name string, want houserules.Rules) (*File, error) {
	if len(text) > maxMebibytes<<20 {
		return nil, fmt.Errorf("it would be past the limit of %d MiB", maxMebibytes)
	}
	saved, err := parse(f.path, text)
	if err != nil {
		return nil, fmt.Errorf("another section depends on what %s has now", name)
	}
	got, err := saved.Rules(name, nil)
	if err != nil {
		return nil, err
	}
	lost := len(saved.top) != len(f.top) || slices.ContainsFunc(f.sections, func(s *section) bool { return saved.byName[s.name] == nil })
	if lost || saved.byName[name] == nil || got.Game() != want.Game() || !slices.Equal(valuesOf(got), valuesOf(want)) {
		return nil, fmt.Errorf("it would not give the same rules for %s", name)
	}
	return saved, nil
}

func valuesOf(rules houserules.Rules) (values []string) {
	for _, s := range rules.Settings() {
		if s.Value != none {
			values = append(values, s.Key+"="+s.Value)
		}
	}
	return values
}

// replaceWith writes another file's text in this one's place.
func (f *File) replaceWith(saved *File) error {
	text := saved.text
	if slices.Contains(f.data, '\r') {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if err := write(f.path, text); err != nil {
		return err
	}
	saved.data = []byte(text)
	*f = *saved
	return nil
}

// write replaces a rules file, or makes it and its folder.
func write(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return fmt.Errorf("Cannot make the folder for %s: %w.", path, err)
	}
	return textfile.Write(path, []byte(text))
}
