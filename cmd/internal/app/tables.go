package app

import (
	"cmp"
	"slices"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// RecentTables returns the latest set-ups that differ in their game, their rules or their players, the latest first.
// It passes over any session that cannot be read.
func (a *App) RecentTables(most int) (tables []scoring.Setup) {
	const mostRead = 100 // sessions, so that years of one table do not hold up the menu
	sessions, _ := a.Ledger.List()
	for _, summary := range sessions[:min(len(sessions), mostRead)] {
		s, err := a.Ledger.Load(summary.Number)
		if err != nil || s.About().Fingerprint != "" { // an imported sheet, whose rules nobody chose
			continue
		}
		table := scoring.Setup{Rules: s.Rules(), Preset: s.About().Preset, Players: Stayers(s.Session)}
		if !table.Rules.HasCards() { // a pad's name is its game
			table.Name = s.About().Name
		}
		if !slices.ContainsFunc(tables, func(later scoring.Setup) bool { return isSameTable(later, table) }) {
			tables = append(tables, table)
		}
		if len(tables) == most {
			break
		}
	}
	return tables
}

// isSameTable reports whether two set-ups have the same game, rules and players, in any seats.
func isSameTable(one, other scoring.Setup) bool {
	isMissing := func(name string) bool { return Spelling(name, other.Players) == "" }
	samePlayers := len(one.Players) == len(other.Players) && !slices.ContainsFunc(one.Players, isMissing)
	sameGame := GameName(one) == GameName(other) && one.Name == other.Name
	return samePlayers && sameGame && Differences(one.Rules, other.Rules) == nil && Differences(other.Rules, one.Rules) == nil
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
