package app

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring"
)

// CommandLine is the origin of a rule that was given with a command.
const CommandLine = "command line"

// Rules are the rules that a ruling goes by, and the table that it is for.
type Rules struct {
	houserules.Rules
	Table houserules.Table
	Name  string // of the game, or of the preset that they began as
	Whose string // where they come from, in words
	Usual bool   // they are the session's own, unchanged

	Session *scoring.Session // the one whose table it is, if any
}

// Preset returns the name that the rules go by, unless that is just their game's.
func (r Rules) Preset() string {
	if r.Name == string(r.Game()) {
		return ""
	}
	return r.Name
}

// RulesFile reads the house-rules file.
func (a *App) RulesFile() (*config.File, error) {
	file, err := config.Reload(a.lastRules, a.Paths.Rules, a.Paths.RulesNamed)
	a.lastRules = file
	return file, err
}

// GameRules returns the rules of a game or a preset, as the rules file has them, with some changed.
func (a *App) GameRules(name string, changed []houserules.Setting) (Rules, error) {
	file, err := a.RulesFile()
	if err != nil {
		return Rules{}, err
	}
	return a.rulesIn(file, name, changed)
}

func (a *App) rulesIn(file *config.File, name string, changed []houserules.Setting) (Rules, error) {
	name = file.Name(name)
	rules, err := file.Rules(name, changed)
	if err != nil {
		return Rules{}, err
	}
	whose, all := config.Title(rules, name), rules.Settings()
	if slices.ContainsFunc(all, func(s houserules.Setting) bool { return s.Place().File == a.Paths.Rules }) {
		whose += ", as in " + a.Paths.Rules
	}
	fewest, _ := rules.Game().Seats()
	table := houserules.Table{Players: fewest, Seated: fewest, Round: 1}
	return Rules{Rules: rules.Called(name), Table: table, Name: name, Whose: whose + withFlags(all)}, nil
}

// RulesInForce returns the session's rules with some changed, or Rummy's if there is no session.
// With fileFirst, it takes only the game and the table from the session, and the rules from the file.
func (a *App) RulesInForce(changed []houserules.Setting, fileFirst bool) (Rules, error) {
	s, err := a.Load()
	switch {
	case errors.Is(err, ledger.ErrNoSession):
		return a.GameRules(string(houserules.Rummy), changed)
	case err != nil:
		return Rules{}, err
	case fileFirst:
		return a.fileRulesFor(s, changed)
	}
	changed, err = config.Read(s.Rules().Game(), changed)
	if err != nil {
		return Rules{}, err
	}
	return SessionRules(s, changed...)
}

// SessionRules returns a session's rules for its next round, with some changed. With none changed, it cannot fail.
func SessionRules(s saved.Session, changed ...houserules.Setting) (Rules, error) {
	rules, err := s.Rules().With(changed...)
	return Rules{
		Rules: rules.Called(s.About().Preset),
		Table: s.Standings().Next.Table,
		Name:  cmp.Or(s.About().Preset, string(s.Rules().Game())),
		Whose: fmt.Sprintf("%s, as agreed for session %d%s", s.Rules().Title(), s.Number, withFlags(changed)),
		Usual: len(changed) == 0,

		Session: s.Session,
	}, err
}

func (a *App) fileRulesFor(s saved.Session, changed []houserules.Setting) (Rules, error) {
	file, err := a.RulesFile()
	if err != nil {
		return Rules{}, err
	}
	file, name := file.ForSession(s.About().Preset, s.Rules())
	rules, err := a.rulesIn(file, name, changed)
	rules.Table, rules.Session = s.Standings().Next.Table, s.Session
	return rules, err
}

// withFlags returns the words to add to Whose if any setting came from the command line.
func withFlags(all []houserules.Setting) string {
	if slices.ContainsFunc(all, func(s houserules.Setting) bool { return s.Origin == CommandLine }) {
		return ", with the flags given"
	}
	return ""
}

// WithCut returns the rules with the wild rank of their table's round settled. The cut is 0 if none was made, or it is not known.
func (r Rules) WithCut(cut card.Rank) Rules {
	r.Rules = r.ForRound(r.Table, cut)
	if wild := r.RoundsWild(); wild != 0 {
		r.Whose += "; the wild rank is " + wild.String()
	}
	return r
}
