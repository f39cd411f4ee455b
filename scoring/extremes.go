package scoring

import (
	"slices"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/board"
	"github.com/example/rummy/scoring/internal/entry"
)

// Extremes are the best and the worst round of one game or preset. Tables that score it opposite ways are kept apart.
type Extremes struct {
	Game        houserules.Game
	HighestWins bool
	Rounds      int // how many were compared
	Best, Worst Feat
	Preset      string
}

// Feat is one player's points in a round.
type Feat struct {
	Points int
	Times  int    // that anyone scored so many
	Player string // who did so first
	Day    Day
}

// extremesIn returns the best and the worst of some of a session's rounds.
func (s *Session) extremesIn(rounds []*board.Scored) Extremes {
	rules := s.Rules()
	all := Extremes{Game: rules.Game(), HighestWins: rules.HighestWins(), Preset: s.About().Preset}
	if s.isFinalScores() {
		return all
	}
	for _, r := range rounds {
		if r.Latest.Dead || len(r.Hands) == 0 {
			continue
		}
		all.Rounds++
		day := s.momentOf(r).day()
		for _, h := range r.Hands {
			feat := Feat{h.Points, 1, s.name(h.Player), day}
			all.compare(feat, feat)
		}
	}
	return all
}

// isFinalScores is true of a game that came from one row of a sheet, which is its result and not a round.
func (s *Session) isFinalScores() bool {
	return s.board.FromSheet && s.board.Result != nil && len(s.board.Rounds) == 1
}

// compare takes in later feats. One that only equals a record leaves it with whoever made it first.
func (e *Extremes) compare(best, worst Feat) {
	note := func(record *Feat, later Feat, wantsHigher bool) {
		switch {
		case record.Times > 0 && later.Points == record.Points:
			record.Times += later.Times
		case record.Times == 0, wantsHigher == (later.Points > record.Points):
			*record = later
		}
	}
	note(&e.Best, best, e.HighestWins)
	note(&e.Worst, worst, !e.HighestWins)
}

// extremesOf joins the parts' extremes, game by game. The parts come oldest first.
func (reg register) extremesOf(parts []part) (all []Extremes) {
	for _, p := range parts {
		later := p.extremes
		i := slices.IndexFunc(all, func(e Extremes) bool {
			return e.Game == later.Game && e.Preset == later.Preset && e.HighestWins == later.HighestWins
		})
		switch {
		case later.Rounds == 0:
		case i < 0:
			all = append(all, later)
		default:
			all[i].Rounds += later.Rounds
			all[i].compare(later.Best, later.Worst)
		}
	}
	for i := range all {
		for _, feat := range []*Feat{&all[i].Best, &all[i].Worst} {
			feat.Player = reg.byCaseless[entry.Caseless(feat.Player)].Name
		}
	}
	slices.SortStableFunc(all, func(a, b Extremes) int { return b.Rounds - a.Rounds })
	return all
}
