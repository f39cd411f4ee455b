package scoring

import (
	"slices"
	"time"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/board"
	"github.com/example/rummy/scoring/internal/entry"
)

// A part is what a season needs to know of as much of a session as falls in it.
type part struct {
	Outing
	game     houserules.Game
	started  time.Time
	showings []showing // in seat order
	extremes Extremes
}

// A showing is what one player did in a part.
type showing struct {
	name, caseless                             string
	rounds, roundsWon, gins, undercuts, points int

	// The rest is zero unless the game was won in the season.
	side, place int
	won         bool
	money       houserules.Money
}

// rivalsOf returns the others who finished the game. Partners are not rivals.
func (p part) rivalsOf(s showing) []showing {
	return pie.Filter(p.showings, func(other showing) bool { return other.place > 0 && other.side != s.side })
}

func (s *Session) partIn(counts func(moment) bool) (p part, exists bool) {
	var rounds []*board.Scored
	for _, r := range s.board.Rounds {
		if m := s.momentOf(r); counts(m) {
			rounds, p.LastRound, p.Day = append(rounds, r), r.Number, max(p.Day, m.day())
		}
	}
	hasGame := counts(s.moment()) // and not only some of its rounds
	if hasGame {
		p.Day = s.moment().day()
	} else if rounds == nil {
		return p, false
	}
	p.FirstDay, _ = s.Days()
	p.game, p.started, p.extremes = s.Rules().Game(), s.first().Time, s.extremesIn(rounds)

	b, winnings := s.board, s.board.Winnings()
	for i, seat := range b.Seats {
		shown := s.showingIn(rounds, seat)
		if seat.Withdrew() || !hasGame && shown.rounds == 0 {
			continue
		}
		if hasGame && s.isWon() {
			shown.side, shown.place, shown.won, shown.money = slices.Index(b.Sides, seat.Side), b.Place(seat), b.HasWon(seat), winnings[i]
		}
		p.showings = append(p.showings, shown)
	}
	return p, true
}

func (s *Session) showingIn(rounds []*board.Scored, seat *board.Seat) showing {
	name := s.name(seat.Player)
	shown := showing{name: name, caseless: entry.Caseless(name)}
	for _, r := range rounds {
		for _, h := range r.Hands {
			if h.Player == seat.Player {
				shown.rounds++
				shown.roundsWon += one(slices.Contains(r.Winners, h))
				shown.gins += one(h.Proved().IsGin())
				shown.undercuts += one(h.Undercut)
				shown.points += h.Points
			}
		}
	}
	return shown
}
