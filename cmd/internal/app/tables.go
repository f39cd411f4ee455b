package app

import (
	"cmp"
	"slices"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// RecentTables returns the latest set-ups that differ in their game, their rules or their players, the latest first.
// They are only offered, so trouble with the file is no error.
func (a *App) RecentTables(most int) (tables []scoring.Setup) {
	const mostRead = 100 // sessions, so that years of one table do not hold up the menu
	sessions, _ := a.Ledger.List()
	for _, summary := range sessions[:min(len(sessions), mostRead)] {
		s, err := a.Ledger.Load(summary.Number)
		if err != nil || s.About().Fingerprint != "" { // a sheet says nothing of the rules
			continue
		}
		table := scoring.Setup{Rules: s.Rules(), Preset: s.About().Preset, Players: Stayers(s.Session)}
		if !slices.ContainsFunc(tables, func(later scoring.Setup) bool { return isSameTable(later, table) }) {
			tables = append(tables, table)
		}
		if len(tables) == most {
			break
		}
	}
	return tables
}

// isSameTable takes no notice of who sat where.
func isSameTable(one, other scoring.Setup) bool {
	isMissing := func(name string) bool { return Spelling(name, other.Players) == "" }
	samePlayers := len(one.Players) == len(other.Players) && !slices.ContainsFunc(one.Players, isMissing)
	return samePlayers && GameName(one) == GameName(other) && Differences(one.Rules, other.Rules) == nil && Differences(other.Rules, one.Rules) == nil
}

// GameName returns the name of a set-up's preset, or else of its game.
func GameName(setup scoring.Setup) string { return cmp.Or(setup.Preset, string(setup.Rules.Game())) }

// Differences returns the settings that the usual rules lack, or have with another value.
func Differences(rules, usual houserules.Rules) (changed []houserules.Setting) {
	values := map[string]string{}
	for _, setting := range usual.Settings() {
		values[setting.Key] = setting.Value
	}
	for _, setting := range rules.Settings() {
		if values[setting.Key] != setting.Value {
			changed = append(changed, setting)
		}
	}
	return changed
}

// Stayers returns those whom a plain rematch would seat.
func Stayers(s *scoring.Session) []string {
	rematch, err := s.Rematch(Stamp())
	if err != nil {
		return Players(s)
	}
	return Players(rematch)
}
