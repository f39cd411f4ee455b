package config

import (
	"strings"

	"github.com/elliotchance/pie/v2"
	"go.yaml.in/yaml/v3"

	"github.com/example/rummy/houserules"
)

// This file turns the YAML's nodes into settings. It takes each value as the text that was
// written, because YAML's own reading makes 010 eight and 10.5 a number that could be rounded.

func (f *File) readRules(game houserules.Game, rules []pair) ([]houserules.Setting, error) {
	var written []houserules.Setting
	seen := map[string]*yaml.Node{}
	for _, p := range rules {
		if isGameLine(p) {
			return nil, f.errorf(p.key, `game belongs in a preset's section, indented under a name such as "friday:". `+
				`A game's own rules go under its name, such as "gin:".`)
		}
		name := p.name()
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
	f.surprising = append(f.surprising, pie.Filter(written, func(s houserules.Setting) bool { return Surprise(s) != "" })...)
	return Read(game, written)
}

// flatten writes values: {A: 11} as values.A=11, and a list with commas, which is how --set takes them.
func (f *File) flatten(key string, p pair) ([]houserules.Setting, error) {
	setting := houserules.Setting{Key: key, Value: p.value.Value, Origin: f.origin(p.key).String()}
	rule, isRule := ruleOf(key)
	switch {
	case !isRule, p.value.Kind == yaml.ScalarNode && !isNull(p.value): // Read refuses a key that is no rule
		return []houserules.Setting{setting}, nil
	case p.value.Kind != yaml.SequenceNode && rule.HasParts() && !strings.Contains(key, "."): // it may be empty, as a section may
		return f.flattenParts(key, pairs(p.value))
	}
	items, isList := itemsOf(p.value)
	if !isList || !rule.IsList() {
		return nil, f.errorf(p.key, "the rule %s takes %s.", rule.Key(), rule.Takes())
	}
	setting.Value = strings.Join(items, ", ")
	return []houserules.Setting{setting}, nil
}

func (f *File) flattenParts(key string, parts []pair) (settings []houserules.Setting, err error) {
	for _, part := range parts {
		more, err := f.flatten(key+"."+part.key.Value, part)
		if err != nil {
			return nil, err
		}
		settings = append(settings, more...)
	}
	return settings, nil
}

// itemsOf reads a list of one plain value or more.
func itemsOf(list *yaml.Node) (items []string, ok bool) {
	for _, item := range list.Content {
		if resolve(item).Kind != yaml.ScalarNode {
			return nil, false
		}
		items = append(items, resolve(item).Value)
	}
	return items, list.Kind == yaml.SequenceNode && len(items) > 0
}
