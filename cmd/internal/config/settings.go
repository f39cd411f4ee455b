package config

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/example/rummy/houserules"
)

// This file turns the YAML's nodes into settings. It takes each value as the text that was
// written, because YAML's own reading makes 010 eight and 10.5 a number that could be rounded.

func isGameKey(p pair) bool { return houserules.Normalise(p.key.Value) == "game" }

// isSection reports whether a key that is no rule was meant for a section, and not a misspelt rule.
func (f *File) isSection(p pair) bool {
	if _, builtIn := find(builtIns(), houserules.Normalise(p.key.Value)); builtIn {
		return true
	}
	return p.value.Kind == yaml.MappingNode && slices.ContainsFunc(pairs(p.value), func(inner pair) bool {
		_, err := houserules.Lookup(inner.key.Value)
		return err == nil || isGameKey(inner)
	})
}

func (f *File) readSection(p pair) (err error) {
	s := section{name: houserules.Normalise(p.key.Value), origin: f.origin(p.key)}
	if earlier, twice := find(f.sections, s.name); twice {
		return f.errorf(p.key, "the section %s is given twice, here and at %s. Make them one.", s.name, earlier.origin)
	}
	if p.value.Kind != yaml.MappingNode && !isNull(p.value) {
		return f.errorf(p.key, `%s is a section. Indent its rules on the lines below it, as in "  target-score: 150".`, s.name)
	}
	var rules []pair
	for _, inner := range pairs(p.value) {
		switch {
		case !isGameKey(inner):
			rules = append(rules, inner)
		case s.base != "":
			return f.errorf(inner.key, "game is given twice. Keep one.")
		case houserules.Normalise(inner.value.Value) == "":
			return f.errorf(inner.key, `game takes the name of a game, as in "game: gin".`)
		default:
			s.base = houserules.Normalise(inner.value.Value)
		}
	}
	s.settings, err = f.readRules(rules)
	f.sections = append(f.sections, s)
	return err
}

func (f *File) readRules(rules []pair) ([]houserules.Setting, error) {
	var written []houserules.Setting
	seen := map[string]*yaml.Node{}
	for _, p := range rules {
		name := houserules.Normalise(p.key.Value)
		if earlier := seen[name]; earlier != nil {
			return nil, f.errorf(p.key, "%s is given twice, here and at %s. Keep one.", name, f.origin(earlier))
		}
		seen[name] = p.key
		settings, err := f.flatten(p.key.Value, p)
		if err != nil {
			return nil, err
		}
		written = append(written, settings...)
	}
	return Read(written)
}

// flatten writes values: {A: 11} as values.A=11, and a list with commas, which is how --set takes them.
func (f *File) flatten(key string, p pair) (settings []houserules.Setting, err error) {
	rule, err := houserules.Lookup(key)
	switch {
	case isGameKey(p):
		return nil, f.errorf(p.key, `game belongs in a preset's section, indented under a name such as "friday:". A game's own rules go under its name, such as "gin:".`)
	case err != nil:
		return houserules.Read(houserules.Setting{Key: key, Origin: f.origin(p.key)}) // for the same error, with its place
	case p.value.Kind == yaml.ScalarNode && !isNull(p.value):
		return []houserules.Setting{{Key: key, Value: p.value.Value, Origin: f.origin(p.key)}}, nil
	case p.value.Kind == yaml.MappingNode && rule.HasParts() && !strings.Contains(key, "."):
		for _, part := range pairs(p.value) {
			more, err := f.flatten(key+"."+part.key.Value, part)
			if err != nil {
				return nil, err
			}
			settings = append(settings, more...)
		}
		return settings, nil
	}
	var items []string
	for _, item := range p.value.Content {
		if item = resolve(item); p.value.Kind == yaml.SequenceNode && item.Kind == yaml.ScalarNode {
			items = append(items, item.Value)
		}
	}
	if len(items) == 0 || len(items) < len(p.value.Content) || !rule.IsList() {
		return nil, f.errorf(p.key, "the rule %s takes %s.", rule.Key(), rule.Takes())
	}
	return []houserules.Setting{{Key: key, Value: strings.Join(items, ", "), Origin: f.origin(p.key)}}, nil
}

// Read checks settings that were given together, and refuses one that is given twice.
func Read(written []houserules.Setting) (settings []houserules.Setting, err error) {
	seen := map[string]string{}
	for _, w := range written {
		read, err := houserules.Read(w)
		if err != nil {
			return nil, err
		}
		for _, s := range read {
			if earlier, twice := seen[s.Key]; twice && earlier == s.Origin {
				return nil, fmt.Errorf("%s: %s is given twice. Keep one.", s.Origin, s.Key)
			} else if twice {
				return nil, fmt.Errorf("%s: %s is given twice, here and at %s. Keep one.", s.Origin, s.Key, earlier)
			}
			seen[s.Key] = s.Origin
		}
		settings = append(settings, read...)
	}
	return settings, nil
}

// checkSections refuses a section that is for no game, or that has a rule which its game lacks.
func (f *File) checkSections() error {
	for _, s := range f.sections {
		builtIn, isBuiltIn := find(builtIns(), s.name)
		switch {
		case isBuiltIn && s.base != "" && s.base != s.name && s.base != builtIn.base:
			return fmt.Errorf("%s: %s is built in, and cannot be made %s. Give your preset another name.", s.origin, s.name, s.base)
		case !isBuiltIn && s.base == "":
			return fmt.Errorf(`%s: there is no game %.60q.%s For a preset of your own, add its game, as in "game: gin".`, s.origin, s.name, f.didYouMean(s.name))
		}
		game, _, err := f.layers(s.name)
		if err != nil {
			return fmt.Errorf("%s: %w", s.origin, err)
		}
		for _, setting := range s.settings {
			if err := game.Check(setting); err != nil {
				return err
			}
		}
	}
	return nil
}
