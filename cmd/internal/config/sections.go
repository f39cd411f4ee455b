package config

import (
	"slices"

	"github.com/agnivade/levenshtein"
	"go.yaml.in/yaml/v3"

	"github.com/example/rummy/houserules"
)

// This file tells the sections from the rules at the top, and finds what each section is for.

// A section is the file's rules for one game or preset.
type section struct {
	name string
	base string // what a preset of the table's own stands on; empty in a section for something built in
	game houserules.Game

	key      *yaml.Node
	gameLine *yaml.Node
	anchor   string
	rules    []pair // as written
	settings []houserules.Setting
}

func (s *section) isOwnPreset() bool { return s != nil && s.base != "" }

func isGameLine(p pair) bool { return p.name() == "game" }

// findSections notes the sections, and returns the rest: the rules at the top.
func (f *File) findSections() (topRules []pair, err error) {
	all := pairs(f.root)
	written := make(map[string]bool, len(all))
	for _, p := range all {
		written[p.name()] = true
	}
	for _, p := range all {
		switch {
		case !isSection(p, written):
			topRules = append(topRules, p)
		case f.isTemplate(p):
			// Its rules are read wherever they are repeated.
		default:
			if err := f.addSection(p); err != nil {
				return nil, err
			}
		}
	}
	return topRules, nil
}

// isSection reports whether a pair at the top was meant for a section, and not for a rule, however badly either is spelt.
// It is given the name of every pair at the top.
func isSection(p pair, written map[string]bool) bool {
	inner := pairs(p.value)
	gameLine := slices.IndexFunc(inner, isGameLine)
	rule, isRule := ruleOf(p.key.Value)
	switch {
	case isRule && (gameLine < 0 || isReserved(rule.Key())):
		return false
	case isRule && rule.HasParts(): // "bonuses: {game: gin}" is a preset, and "bonuses: {game: 50}" a bonus
		base := houserules.Normalise(inner[gameLine].value.Value)
		return written[base] || builtInNamed(base) != nil
	case gameLine >= 0 || builtInSpelt(p.name()) != nil:
		return true
	}
	return slices.ContainsFunc(inner, func(p pair) bool {
		_, isRule := ruleOf(p.key.Value)
		return isRule
	})
}

// isTemplate reports whether a section is only there for others to repeat, as "usual: &usual" is for "<<: *usual".
// One that is all but named after a game is taken for a slip.
func (f *File) isTemplate(p pair) bool {
	name := p.name()
	if !f.aliased[p.value] || slices.ContainsFunc(pairs(p.value), isGameLine) || builtInSpelt(name) != nil {
		return false
	}
	return !slices.ContainsFunc(builtIns(), func(b *builtIn) bool { return levenshtein.ComputeDistance(name, b.name) <= 2 })
}

func (f *File) addSection(p pair) error {
	s := &section{name: p.name(), key: p.key, anchor: p.value.Anchor}
	if p.value.Kind != yaml.MappingNode && !isNull(p.value) {
		return f.errorf(p.key, `%s is a section. Indent its rules on the lines below it, as in "  target-score: 150".`, s.name)
	}
	for _, inner := range pairs(p.value) {
		switch {
		case !isGameLine(inner):
			s.rules = append(s.rules, inner)
		case s.base != "":
			return f.errorf(inner.key, "game is given twice. Keep one.")
		case houserules.Normalise(inner.value.Value) == "":
			return f.errorf(inner.key, `game takes the name of a game, as in "game: gin".`)
		default:
			s.base, s.gameLine = houserules.Normalise(inner.value.Value), inner.key
		}
	}
	if err := f.matchBuiltIn(s); err != nil {
		return err
	}
	if earlier := f.byName[s.name]; earlier != nil {
		return f.errorf(p.key, "the section %s is given twice, here and at %s. Make them one.", s.name, f.origin(earlier.key))
	}
	f.sections, f.byName[s.name] = append(f.sections, s), s
	return nil
}

// matchBuiltIn gives a section that is for something built in its usual name, and no base.
// A game line makes a section the table's own, unless it only repeats the name, or the name is reserved.
func (f *File) matchBuiltIn(s *section) error {
	b := builtInSpelt(s.name)
	switch {
	case b == nil:
	case s.base == "" || s.base == s.name:
		s.name, s.base = b.name, ""
	case isReserved(s.name) && s.base == string(b.game):
		s.base = ""
	case isReserved(s.name):
		return f.errorf(s.key, "%s is built in, and cannot be made %s. Give your preset another name.", s.name, s.base)
	}
	return nil
}

// readSection refuses a section that is for no game, or that has a rule which its game lacks.
func (f *File) readSection(s *section) error {
	if !s.isOwnPreset() && builtInNamed(s.name) == nil {
		return f.errorf(s.key, `there is no game %.60q.%s For a preset of your own, add its game, as in "game: gin".`, s.name, f.didYouMean(s.name))
	}
	b, _, err := f.lineage(s.name)
	if err != nil {
		return err
	}
	s.game = b.game
	s.settings, err = f.readRules(s.game, s.rules)
	if err != nil {
		return err
	}
	for _, setting := range s.settings {
		if err := s.game.Check(setting); err != nil {
			return err
		}
	}
	return nil
}
