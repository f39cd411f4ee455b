package board

import (
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/game"
)

// This file is the money that changes hands round by round.

func (b *Board) paysOwnPoints(rules houserules.Rules) bool {
	scoring := rules.Word(houserules.Scoring)
	return b.Game.IsZeroSum || scoring == game.ZeroSum || scoring == game.WinnerCollects
}

// paidAsTheyPlay returns the money that each round moves, whoever wins the game.
func (b *Board) paidAsTheyPlay(rules houserules.Rules) purse {
	net := purse{}
	if b.paysOwnPoints(rules) {
		b.payOwnPoints(net, rules.Money(houserules.PointValue))
	}
	for _, r := range b.Rounds {
		b.payForHand(net, r)
	}
	return net
}

// payForHand has everyone else in a round pay whoever went out, at the price that was then in force.
func (b *Board) payForHand(net purse, r *Scored) {
	out := pie.First(r.Winners)
	if out == nil || b.Game.Form.Meaning(out.Call).Effect != entry.Ends {
		return
	}
	price := r.InForce.PriceOfHand(out.Call == event.Rummy)
	if price == 0 {
		return
	}
	for _, h := range r.Hands {
		net.pay(b.Seat(h.Player), b.Seat(out.Player), price)
	}
}

// payOwnPoints pays for the points that players took from one another, leaving out any round that would not balance.
func (b *Board) payOwnPoints(net purse, perPoint houserules.Money) {
	for _, r := range b.Rounds {
		sum := 0
		for _, h := range r.Hands {
			sum += h.Points - h.Bonus
		}
		if sum != 0 {
			continue
		}
		for _, h := range r.Hands {
			net[b.Seat(h.Player)] += houserules.Money(h.Points-h.Bonus) * perPoint
		}
	}
}
