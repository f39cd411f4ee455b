package scoring

import (
	"cmp"
	"slices"
	"time"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/board"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
)

// A part sums up the rounds and the result of one session, as far as they fall in a season.
type part struct {
	Outing
	game     houserules.Game
	preset   string
	isDated  bool // it is not from a sheet with no dates
	started  time.Time
	showings []showing // in the order that they came to the table
	extremes Extremes
}

// A showing is what one player did in a part.
type showing struct {
	name, caseless                             string
	rounds, roundsWon, gins, undercuts, points int

	unpaid houserules.Money // zero unless the game belongs to the season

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
	rounds := pie.Filter(s.board.Rounds, func(r *board.Scored) bool { return counts(s.momentOf(r)) })
	hasGame := counts(s.moment()) // and not only some of its rounds
	switch {
	case hasGame:
		p.Day = s.moment().day()
	case len(rounds) > 0:
		p.Day = pie.Max(pie.Map(rounds, func(r *board.Scored) Day { return s.momentOf(r).day() }))
	default:
		return p, false
	}
	if len(rounds) > 0 {
		p.LastRound = pie.Last(rounds).Number
	}
	about := s.About()
	p.FirstDay, _ = s.Days()
	p.ID, p.game, p.preset, p.started = about.ID, s.Rules().Game(), about.Preset, about.Started
	if s.board.Game.OnlyPoints { // a pad's sessions are averaged by name, as Hearts and Yahtzee do not compare
		p.preset = cmp.Or(p.preset, about.Name)
	}
	p.showings, p.extremes = s.showingsIn(rounds, hasGame), s.extremesIn(rounds)
	p.isDated, p.IsUnpaid = !s.moment().isUnknown, slices.ContainsFunc(p.showings, func(shown showing) bool { return shown.unpaid != 0 })
	return p, true
}

// showingsIn leaves out a player who had no share in the part.
func (s *Session) showingsIn(rounds []*board.Scored, hasGame bool) (showings []showing) {
	b, money := s.board, s.money()
	unpaid := s.lessPaid(money)
	for i := range s.history.Roster {
		player := event.Player(i + 1)
		shown, seat := s.handsOf(player, rounds), b.Seat(player)
		isInGame := hasGame && seat != nil && !seat.Withdrew()
		if hasGame {
			shown.unpaid = unpaid[i]
		}
		if isInGame && s.isWon() {
			shown.side, shown.place, shown.won, shown.money = slices.Index(b.Sides, seat.Side), b.Place(seat), b.HasWon(seat), money[i]
		}
		if isInGame || shown.rounds > 0 || shown.unpaid != 0 {
			showings = append(showings, shown)
		}
	}
	return showings
}

func (s *Session) handsOf(player event.Player, rounds []*board.Scored) showing {
	shown := showing{name: s.name(player), caseless: entry.Caseless(s.name(player))}
	for _, r := range rounds {
		for _, h := range r.Hands {
			if h.Player == player || r.Latest.HandOf(player) == nil && h == s.sidesHand(r, player) {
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

// sidesHand returns the hand that a partner entered for a player's side, or nil.
func (s *Session) sidesHand(r *board.Scored, player event.Player) *event.Hand {
	side := s.board.SideOf(player)
	return pie.First(pie.Filter(r.Hands, func(h *event.Hand) bool { return slices.Contains(side, h.Player) }))
}
