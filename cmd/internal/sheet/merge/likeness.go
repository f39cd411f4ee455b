package merge

import (
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/sheet"
)

// This file warns of a session that is nearly a game of the sheet. An import rewrites nothing, so only a delete can mend it.

// warnOfOtherDays is for a session that came in before its sheet had dates, or these dates.
func (m *merger) warnOfOtherDays(game sheet.Game, known *earlier) {
	if !hasDatesOf(known, game) {
		m.Warn(`Session %d lacks some of this sheet's dates. To bring them in, run "rummy delete %[1]d" and import it again.`, known.Number)
	}
}

func hasDatesOf(known *earlier, g sheet.Game) bool {
	for i, day := range g.Dates[:min(len(g.Dates), len(known.days))] {
		if day != "" && day != known.days[i] {
			return false
		}
	}
	return true
}

// warnOfLikeness is for a sheet that was mended, or has grown elsewhere than at its end.
func (m *merger) warnOfLikeness(game sheet.Game, sessions []*earlier) {
	if len(sessions) == 0 {
		return
	}
	o, rounds := outlineOfGame(game), map[string]bool{}
	for _, round := range o.rounds {
		rounds[round] = true
	}
	for _, e := range sessions {
		if e.place != o.place && o.place > 0 && e.place > 0 {
			continue
		}
		sameDays, otherDays := o.compareDays(e.outline)
		isMended := o.place > 0 && sameDays > 0 && otherDays == 0 && e.source.Name == game.Name && slices.Equal(e.players, o.players)
		if isMended || otherDays == 0 && fillsInLastRound(o, e.outline) || sharesMostRounds(o, e.outline, rounds) {
			m.Warn(`Session %d is much like the game that begins in row %d, and may be the same before it was mended. `+
				`If so, run "rummy delete %[1]d", so that it counts once.`, e.Number, game.Row)
			return
		}
	}
}

// fillsInLastRound is for a sheet that came in before every player's score for its last round was written.
func fillsInLastRound(game, before outline) bool {
	last := len(before.rounds) - 1
	if last < 0 || last >= len(game.rounds) || game.place != before.place || !slices.Equal(game.rounds[:last], before.rounds[:last]) {
		return false
	}
	return isAmong(before.players, game.players) && isAmong(strings.Split(before.rounds[last], betweenScores), strings.Split(game.rounds[last], betweenScores))
}

// sharesMostRounds looks at each round with the one before it, since in a long sheet any one round is likely to be somewhere.
func sharesMostRounds(game, before outline, rounds map[string]bool) bool {
	inPlace := 0
	for i := range min(len(game.rounds), len(before.rounds)) {
		if game.rounds[i] == before.rounds[i] {
			inPlace++
		}
	}
	if inPlace >= 2 && 2*inPlace > len(before.rounds) {
		return true
	}
	if len(before.rounds) < 3 || 2*len(pie.Filter(before.rounds, func(round string) bool { return rounds[round] })) <= len(before.rounds) {
		return false
	}
	steps := map[[2]string]bool{}
	for i := 1; i < len(game.rounds); i++ {
		steps[[2]string(game.rounds[i-1:])] = true
	}
	shared := 0
	for i := 1; i < len(before.rounds); i++ {
		if steps[[2]string(before.rounds[i-1:])] {
			shared++
		}
	}
	return 2*shared >= len(before.rounds)
}
