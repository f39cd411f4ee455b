package houserules

import (
	"fmt"
	"strconv"
	"strings"
)

// A setting's origin is stored and shown as text. This file alone knows what that text means.

// Default is the origin of a rule that nobody has set.
const Default = "default"

const (
	presetOrigin = "preset "       // and then its name
	threePlayers = "three players" // the origin of a default that is only for a table of three
)

// Place is a line of a rules file. The zero Place is in no file.
type Place struct {
	File string
	Line int
}

// String gives the place as a setting's origin: "house.yaml:3".
func (p Place) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// Blame puts the place before an error's sentence, unless it is in no file.
func (p Place) Blame(err error) error {
	if p == (Place{}) {
		return err
	}
	return placedError{p, err}
}

type placedError struct {
	at    Place
	cause error
}

func (e placedError) Unwrap() error { return e.cause }

func (e placedError) Error() string {
	sentence := e.cause.Error()
	return fmt.Sprintf("%s: %s%s", e.at, strings.ToLower(sentence[:1]), sentence[1:])
}

// Place returns the line of the rules file that gave the setting, if one did.
func (s Setting) Place() Place {
	colon := strings.LastIndexByte(s.Origin, ':')
	line, err := strconv.Atoi(s.Origin[colon+1:])
	if colon < 0 || err != nil {
		return Place{}
	}
	return Place{s.Origin[:colon], line}
}

func (s Setting) errorf(format string, args ...any) error {
	return s.Place().Blame(fmt.Errorf(format, args...))
}

// isChosen reports whether somebody set the rule, so that it is no longer left to the game.
func (s Setting) isChosen() bool { return s.Origin != Default && s.Origin != threePlayers }

// builtInPreset returns the name of the built-in preset that gave any of the rules, or nothing.
func (r Rules) builtInPreset() string {
	for _, s := range r.settings {
		if name, found := strings.CutPrefix(s.Origin, presetOrigin); found && s.Place() == (Place{}) {
			return name
		}
	}
	return ""
}

// ForPlayers returns the rules with the defaults that the game has for so many players: three at Gin pay pairwise.
// A rule that somebody has set stays as it is.
func (r Rules) ForPlayers(players int) (Rules, error) {
	var settings []Setting
	for key, forThree := range r.game.definition().forThree {
		switch {
		case r.settings[key.key()].isChosen():
		case players == 3:
			settings = append(settings, Setting{key.key(), forThree, threePlayers})
		default:
			settings = append(settings, defaultsOf(r.game).settings[key.key()])
		}
	}
	return r.With(settings...)
}
