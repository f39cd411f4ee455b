package game

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/event"
)

// This file has the ways that the deal passes.

// A Deal is whose deal it is.
type Deal struct {
	Dealer  event.Player
	Against event.Player // the dealer's opponent, where only two play each round
}

// Played is a round that has just been scored.
type Played struct {
	Rules  houserules.Rules
	Dead   bool
	Deal   Deal    // as it was due
	Chairs []Chair // every one, from the dealer's left round to the dealer
}

// A Chair is one player's part in that round.
type Chair struct {
	Player          event.Player
	In, Played, Won bool
	Gain            int // the points, counted so that more is better
}

// NextDeal says who deals after a round.
func (g *Game) NextDeal(p Played) Deal {
	if g.OwnDeal != nil {
		return g.OwnDeal(p)
	}
	return byTheNextDealerRule(p)
}

// byTheNextDealerRule passes the deal to the left, the winner or the loser. Of those who are level, the nearest to the left has it.
func byTheNextDealerRule(p Played) Deal {
	next := p.Chairs[0]
	switch rule := p.Rules.Word(houserules.NextDealer); {
	case p.Dead:
	case rule == "winner":
		next = pie.Filter(p.Chairs, func(c Chair) bool { return c.Won })[0]
	case rule == "loser":
		next = p.loser()
	}
	return Deal{Dealer: next.Player}
}

func (p Played) loser() Chair {
	losers := pie.Filter(p.Chairs, func(c Chair) bool { return c.Played && !c.Won })
	if len(losers) == 0 {
		return pie.Filter(p.Chairs, func(c Chair) bool { return c.Played })[0]
	}
	return slices.MinFunc(losers, func(a, b Chair) int { return a.Gain - b.Gain })
}

// DealtIn returns how many of so many players are dealt into a round.
func (g *Game) DealtIn(players int) int {
	if g.AtOnce > 0 {
		return min(players, g.AtOnce)
	}
	return players
}
