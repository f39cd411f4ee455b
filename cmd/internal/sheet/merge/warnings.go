package merge

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/sheet"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// This file warns of what an import may have got wrong. It rewrites nothing, so only a delete can mend that.

// warnOfOldCopies names the sessions that came from a file of this name and are not in it now.
func (m *Merger) warnOfOldCopies(sessions, inFile []*earlier) {
	isInFile := map[int]bool{}
	for _, e := range inFile {
		if e != nil {
			isInFile[e.number] = true
		}
	}
	gone := numbersOf(pie.Filter(sessions, func(e *earlier) bool { return m.Named(e.name) && !isInFile[e.number] }))
	if len(gone) > 0 {
		m.Warn(`An earlier file of this name gave %s, which this one does not have. `+
			`If this is a mended copy, run "%s", so that nothing counts twice.`, gone, gone.Delete())
	}
}

// warnOfNewDates names the sessions that lack a date which their game has in the sheet.
func (m *Merger) warnOfNewDates(known []*earlier) {
	var undated saved.Numbers
	for i, e := range known {
		if e != nil && e.lacksAnyOf(m.Games[i].Dates) {
			undated = append(undated, e.number)
		}
	}
	if undated != nil {
		m.Warn(`Some of this sheet's dates are not in %s. To bring them in, run "%s" and import it again.`, undated, undated.Delete())
	}
}

func (e *earlier) lacksAnyOf(days []scoring.Day) bool {
	for i, day := range days[:min(len(days), len(e.days))] {
		if day != "" && day != e.days[i] {
			return true
		}
	}
	return false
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
