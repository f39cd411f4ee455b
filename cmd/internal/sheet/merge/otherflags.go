package merge

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/sheet"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// This file refuses a sheet that is here already, read in another way.

// checkFlags reads the sheet again with the flags of each earlier session. If that finds the session, the present flags
// must find it too, and in as many rows: with --games, a night's first row would pass for an older copy of the night.
// It returns the sessions that it found for other players, whose columns stand beside the ones now read.
func (m *Merger) checkFlags(sessions []*earlier, all []pair, known []*earlier) (beside []*earlier, err error) {
	given := map[int][]int{} // by a session's number, the lengths of the games in this reading that could be it
	for _, p := range all {
		if length := len(m.Games[p.game].Rows); !slices.Contains(given[p.with.number], length) {
			given[p.with.number] = append(given[p.with.number], length)
		}
	}
	var here []*earlier
	for i, e := range known {
		if e != nil && m.differsFrom(m.Games[i], e) {
			here = append(here, e)
		}
	}
	for _, way := range m.otherWays(sessions, given) {
		games := m.With(way.flags)
		var found []*earlier
		isReadOtherwise := false
		for i, e := range partners(len(games), pairs(games, way.sessions)) {
			if e != nil {
				found = append(found, e)
				isReadOtherwise = isReadOtherwise || !slices.Contains(given[e.number], len(games[i].Rows)) && m.overlaps(e)
			}
		}
		if isReadOtherwise && !way.isChance(found, games) {
			return nil, m.hereAlready(found, way.flags)
		}
		beside = append(beside, pie.FilterNot(found, m.overlaps)...)
	}
	if len(here) > 0 {
		return nil, m.hereAlready(here, here[0].flags)
	}
	return beside, nil
}

// differsFrom reports whether the flags would make another session of the same scores.
func (m *Merger) differsFrom(game sheet.Game, e *earlier) bool {
	shared := min(len(game.Dates), len(e.days))
	otherDays := m.Options.Dates != e.flags.Dates && !slices.Equal(game.Dates[:shared], e.days[:shared])
	return otherDays || game.Rules.Game() != e.rules.Game() || game.Preset != e.preset || m.setsOtherRules(game.Rules, e.rules)
}

// setsOtherRules reports whether a rule typed now differs from before. A rule that an import overrides, such as the target, never does.
func (m *Merger) setsOtherRules(now, before houserules.Rules) bool {
	return slices.ContainsFunc(m.typedRules(now), func(given houserules.Setting) bool {
		isSo := func(s houserules.Setting) bool {
			return s.Key == given.Key && (s.Value == given.Value || s.Origin == sheet.ByImport)
		}
		return !slices.ContainsFunc(before.Settings(), isSo)
	})
}

// overlaps reports whether a session may share a player with this reading. Names say nothing where the flags gave or decoded them.
func (m *Merger) overlaps(e *earlier) bool {
	isTheirs := func(name string) bool { return slices.Contains(e.players, scoring.NameKey(name)) }
	return m.Nameless || e.flags.Encoding != m.Options.Encoding || slices.ContainsFunc(m.Players, isTheirs)
}

// A way is some flags, and the sessions that were read with them.
type way struct {
	flags    sheet.Flags
	sessions []*earlier
}

// isChance reports whether all that two sheets of several games have in common is one undated row.
func (w way) isChance(found []*earlier, games []sheet.Game) bool {
	one := found[0]
	isUndatedRow := len(found) == 1 && len(one.rounds) == 1 && one.days[0] == ""
	return isUndatedRow && len(games) > 1 && slices.ContainsFunc(w.sessions, func(e *earlier) bool { return e.place != one.place })
}

// otherWays groups the sessions by their flags, the shortest first, and leaves out the present flags.
// The first release stored none, so a session without any is also tried with --running, and with its own players.
func (m *Merger) otherWays(sessions []*earlier, given map[int][]int) (ways []way) {
	byFlags := map[string]way{}
	for _, e := range sessions {
		tried := []sheet.Flags{e.flags}
		if len(valuesOf(e.flags)) == 0 && given[e.number] == nil {
			tried = []sheet.Flags{{}, {Running: true}, {Players: e.seated}, {Players: e.seated, Running: true}}
		}
		for _, flags := range tried {
			key := valuesOf(flags).Encode()
			byFlags[key] = way{flags, append(byFlags[key].sessions, e)}
		}
	}
	delete(byFlags, valuesOf(m.Options.Flags).Encode())
	for _, key := range slices.SortedFunc(maps.Keys(byFlags), func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }) {
		ways = append(ways, byFlags[key])
	}
	return ways
}

func (m *Merger) hereAlready(sessions []*earlier, flags sheet.Flags) error {
	numbers := numbersOf(sessions)
	return fmt.Errorf(`this sheet is here already as %s, read with %s. Give the same flags, or to read it another way first run "%s".`,
		numbers, strings.Join(append(m.ruleFlagsOf(sessions), asTyped(flags)...), " "), numbers.Delete())
}

// ruleFlagsOf returns the flags that would give the sessions their rules. It names no game if the sheet gave each its own.
func (m *Merger) ruleFlagsOf(sessions []*earlier) (flags []string) {
	gameOf := func(e *earlier) string { return cmp.Or(e.preset, string(e.rules.Game())) }
	first := sessions[0]
	if !slices.ContainsFunc(sessions, func(e *earlier) bool { return gameOf(e) != gameOf(first) }) {
		flags = append(flags, sheet.Flag("game", gameOf(first)))
	}
	for _, s := range m.typedRules(first.rules) {
		flags = append(flags, sheet.Flag("set", s.Key+"="+s.Value))
	}
	return flags
}

func (m *Merger) typedRules(rules houserules.Rules) []houserules.Setting {
	return pie.Filter(rules.Settings(), func(s houserules.Setting) bool { return s.Origin == m.Typed })
}
