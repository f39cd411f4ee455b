package merge

import (
	"slices"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/sheet"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// This file warns of what an import may have got wrong. It rewrites nothing, so only a delete can mend that.

// warnOfOldCopies names the sessions that came from a file of this name and are not in it now, and those that lack its dates.
func (m *Merger) warnOfOldCopies(sessions, known []*earlier) {
	var gone, undated saved.Numbers
	isNamed := map[int]bool{}
	for i, e := range known {
		if e == nil {
			continue
		}
		isNamed[e.number] = true
		if !e.hasDatesOf(m.Games[i]) {
			undated = append(undated, e.number)
		}
	}
	for _, e := range sessions {
		isAnotherTables := m.Options.Players != nil && !m.overlaps(e)
		if !isNamed[e.number] && m.Named(e.name) && !isAnotherTables {
			gone, isNamed[e.number] = append(gone, e.number), true
		}
	}
	if gone != nil {
		m.Warn(`An earlier file of this name gave %s, which this one does not have. `+
			`If this is a mended copy, run "%s", so that nothing counts twice.`, gone, gone.Delete())
	}
	if undated != nil {
		m.Warn(`Some of this sheet's dates are not in %s. To bring them in, run "%s" and import it again.`, undated, undated.Delete())
	}
}

func (e *earlier) hasDatesOf(g sheet.Game) bool {
	for i, day := range g.Dates[:min(len(g.Dates), len(e.days))] {
		if day != "" && day != e.days[i] {
			return false
		}
	}
	return true
}

// warnOfRules compares a new session with what was asked for, and with the winner that the sheet names.
func (m *Merger) warnOfRules(game sheet.Game, stored houserules.Rules, standings scoring.Standings) {
	typed := m.typedRules(game.Rules)
	for _, s := range typed {
		if stored.Word(houserules.Word(s.Key)) != s.Value {
			m.Warn("%s=%s was not used: a sheet comes in with all its rows, in one column and with no teams.", s.Key, s.Value)
		}
	}
	isStakeTyped := slices.ContainsFunc(typed, func(s houserules.Setting) bool { return s.Key == string(houserules.Stake) })
	if stake := stored.Money(houserules.Stake); game.Finished && stake != 0 && !isStakeTyped {
		m.Suggest("%s has a stake of %s here, so these games leave debts. If they were played for nothing, import it with --set stake=0.",
			stored.Game().Title(), stored.Cash(stake))
	}
	if game.Winner != "" && !slices.Contains(standings.Winners, game.Winner) && len(standings.Winners) > 0 {
		m.Suggest("Row %d has %s as the winner, but %s wins here, by the rules of %s. If that is wrong, import it with another --game.",
			game.Row, game.Winner, standings.Winners[0], stored.Game().Title())
	}
}
