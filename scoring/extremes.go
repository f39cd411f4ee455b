package scoring

import (
	"slices"

	"github.com/example/rummy/houserules"
)

// Extremes are the best and the worst round of one game. Tables that score it opposite ways are kept apart.
type Extremes struct {
	Game        houserules.Game
	HighestWins bool
	Rounds      int // how many were compared
	Best, Worst Feat
}

// Feat is one player's points in a round.
type Feat struct {
	Points int
	Times  int    // that anyone scored so many
	Player string // who did so first
	Day    Day
}

func (book recordBook) extremesOf(parts []part) (all []Extremes) {
	for _, p := range parts {
		if len(p.rounds) == 0 || p.Session.isFinalScores() {
			continue
		}
		rules := p.Session.Rules()
		game, highestWins := rules.Game(), rules.HighestWins()
		i := slices.IndexFunc(all, func(e Extremes) bool { return e.Game == game && e.HighestWins == highestWins })
		if i < 0 {
			i, all = len(all), append(all, Extremes{Game: game, HighestWins: highestWins})
		}
		book.compare(&all[i], p)
	}
	all = slices.DeleteFunc(all, func(e Extremes) bool { return e.Rounds == 0 })
	slices.SortStableFunc(all, func(a, b Extremes) int { return b.Rounds - a.Rounds })
	return all
}

// isFinalScores is true of a game that came from one row of a sheet, which is its result and not a round.
func (s *Session) isFinalScores() bool {
	return s.board.FromSheet && s.board.Result != nil && len(s.board.Rounds) == 1
}

func (book recordBook) compare(e *Extremes, p part) {
	highest, lowest := &e.Worst, &e.Best
	if e.HighestWins {
		highest, lowest = lowest, highest
	}
	for _, r := range p.rounds {
		if r.Latest.Dead || len(r.Hands) == 0 {
			continue
		}
		e.Rounds++
		for _, h := range r.Hands {
			note := func(record *Feat, isBeaten bool) {
				if record.Times == 0 || isBeaten {
					*record = Feat{h.Points, 0, book.recordOf(p.Session, h.Player).Name, p.Session.momentOf(r).day()}
				}
				record.Times += one(h.Points == record.Points)
			}
			note(highest, h.Points > highest.Points)
			note(lowest, h.Points < lowest.Points)
		}
	}
}
