package merge

import (
	"slices"
	"strings"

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
	isMoneyTyped := false
	for _, s := range m.typedRules(game.Rules) {
		isMoneyTyped = isMoneyTyped || s.Key == string(houserules.Stake) || s.Key == string(houserules.PointValue)
		if stored.Word(houserules.Word(s.Key)) != s.Value {
			m.Warn("%s=%s was not used: a sheet comes in with all its rows, in one column and with no teams.", s.Key, s.Value)
		}
	}
	if len(standings.Payments) > 0 && !isMoneyTyped {
		m.Suggest("By its rules here %s is played for money, so these games leave debts. If they were not, import it with %s.",
			stored.Game().Title(), playedForNothing(stored))
	}
	if game.Winner != "" && !slices.Contains(standings.Winners, game.Winner) && len(standings.Winners) > 0 {
		m.Suggest("Row %d has %s as the winner, but %s wins here, by the rules of %s. If that is wrong, import it with another --game.",
			game.Row, game.Winner, standings.Winners[0], stored.Game().Title())
	}
}

func playedForNothing(rules houserules.Rules) string {
	var flags []string
	for _, key := range []houserules.Amount{houserules.Stake, houserules.PointValue} {
		if rules.Has(key) && rules.Money(key) != 0 {
			flags = append(flags, sheet.Flag("set", string(key)+"=0"))
		}
	}
	return strings.Join(flags, " ")
}
