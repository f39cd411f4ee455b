package config

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/example/rummy/cmd/internal/textfile"
	"github.com/example/rummy/houserules"
)

// Save writes the section for a game or a preset, so that the file gives these rules again.
// The rest of the file is kept. A section that is there already is replaced only by force.
func (f *File) Save(name string, rules houserules.Rules, force bool) error {
	name = houserules.Normalise(name)
	if err := checkPresetName(name, rules.Game()); err != nil {
		return err
	}
	if old, taken := find(f.sections, name); taken && !force {
		return fmt.Errorf("%s has a section for %s already. Add --force to replace it, or --as NAME to save a preset beside it.", old.origin, name)
	}
	node, err := f.sectionFor(name, rules)
	if err != nil {
		return err
	}
	for _, text := range []string{f.spliced(name, node), f.rewritten(name, node)} {
		if err = f.gives(text, name, rules); err == nil {
			return f.write(text)
		}
	}
	return fmt.Errorf("The rules cannot be saved in %s without breaking it (%w). Name another file.", f.path, err)
}

func checkPresetName(name string, game houserules.Game) error {
	builtIn, isBuiltIn := find(builtIns(), name)
	_, err := houserules.Lookup(name)
	odd := func(r rune) bool { return r != '-' && r != '\'' && !unicode.In(r, unicode.L, unicode.M, unicode.N) }
	switch {
	case isBuiltIn && name != string(game) && builtIn.base != string(game):
		return fmt.Errorf("%s is the name of another game. Give the preset its own, as in --as friday.", name)
	case err == nil || name == "" || name == "game" || len(name) > 160 || strings.ContainsFunc(name, odd):
		return fmt.Errorf("%.60q cannot name a preset. Use letters and digits that are no rule's key, as in --as friday.", name)
	}
	return nil
}

// sectionFor returns the section, with each rule that the rest of the file would not give.
func (f *File) sectionFor(name string, rules houserules.Rules) (*yaml.Node, error) {
	body, start := &yaml.Node{Kind: yaml.MappingNode}, name
	if _, builtIn := find(builtIns(), name); !builtIn {
		start = string(rules.Game())
		body.Content = []*yaml.Node{scalar("game"), scalar(start)}
	}
	given, err := f.givenWithout(name, start)
	if err != nil {
		return nil, err
	}
	for _, rule := range houserules.Declared() {
		var differing []houserules.Setting
		for _, s := range rules.Of(rule) {
			if value, known := given[s.Key]; value != s.Value && (known || s.Value != "none") {
				differing = append(differing, s)
			}
			delete(given, s.Key)
		}
		for key := range given { // a ruling of the file's that these rules do not have
			if strings.HasPrefix(key, rule.Key()+".") {
				differing = append(differing, houserules.Setting{Key: key, Value: "none"})
			}
		}
		if differing != nil {
			key := scalar(rule.Key())
			key.HeadComment = rule.Help() + "."
			body.Content = append(body.Content, key, valueOf(rule, differing))
		}
	}
	return body, nil
}

// givenWithout returns the values that a game or preset would have, if the file had no section by that name.
func (f *File) givenWithout(name, start string) (map[string]string, error) {
	rest := *f
	rest.sections = slices.DeleteFunc(slices.Clone(f.sections), func(s section) bool { return s.name == name })
	game, layers, err := rest.layers(start)
	if err != nil {
		return nil, err
	}
	defaults, err := houserules.New(game)
	given := map[string]string{}
	for _, s := range append(defaults.Settings(), slices.Concat(layers...)...) {
		given[s.Key] = s.Value
	}
	return given, err
}

func scalar(text string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Value: text}
	if node.ShortTag() == "!!null" {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}

func valueOf(rule houserules.Rule, settings []houserules.Setting) *yaml.Node {
	if !rule.HasParts() {
		return scalar(settings[0].Value)
	}
	parts := &yaml.Node{Kind: yaml.MappingNode}
	for _, s := range settings {
		parts.Content = append(parts.Content, scalar(strings.TrimPrefix(s.Key, rule.Key()+".")), scalar(s.Value))
	}
	return parts
}

// gives checks that a new text for the file gives the rules, and has lost nothing else.
func (f *File) gives(text, name string, want houserules.Rules) error {
	saved, err := parse(f.path, text)
	if err != nil {
		return err
	}
	got, err := saved.Rules(name, nil)
	if err != nil {
		return err
	}
	lost := slices.ContainsFunc(f.sections, func(s section) bool { _, kept := find(saved.sections, s.name); return !kept })
	if _, written := find(saved.sections, name); lost || !written || len(saved.top) != len(f.top) || !slices.Equal(valuesOf(got), valuesOf(want)) {
		return fmt.Errorf("it would not give the same rules for %s", name)
	}
	return nil
}

func valuesOf(rules houserules.Rules) (values []string) {
	for _, s := range rules.Settings() {
		if s.Value != "none" {
			values = append(values, s.Key+"="+s.Value)
		}
	}
	return values
}

func (f *File) write(text string) error {
	if f.crlf {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if err := os.MkdirAll(filepath.Dir(f.path), 0o700); err != nil {
		return fmt.Errorf("Cannot make the folder for %s: %w.", f.path, err)
	}
	return textfile.Write(f.path, []byte(text))
}
