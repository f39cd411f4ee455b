package board

import (
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/game"
)

// This file says what each player has won or lost: the pool, and what is paid for points.

// Pool returns the stakes and rebuys that have been paid in.
func (b *Board) Pool() (pool houserules.Money) {
	for _, s := range b.Seats {
		pool += s.paid
	}
	return pool
}

// A purse is what each seat has won, or has lost if that is below zero.
type purse map[*Seat]houserules.Money

// share divides an amount, with the odd cents going by seat.
func (p purse) share(amount houserules.Money, among []*Seat) {
	for i, s := range among {
		p[s] += game.Share(amount, len(among), i)
	}
}

// Winnings returns what each seat has won or lost, in seat order. That is nothing until the game is over.
func (b *Board) Winnings() []houserules.Money {
	winnings := make([]houserules.Money, len(b.Seats))
	if b.Result == nil || len(b.Result.Winners) == 0 {
		return winnings
	}
	net := purse{}
	forWinners := b.payForPoints(net)
	switch split := b.Result.Split; {
	case split == nil:
		forWinners += b.Pool()
	case len(split.Shares) == 0:
		net.share(b.Pool(), b.StillIn())
	default:
		for _, share := range split.Shares {
			net[b.Seat(share.Player)] += share.Amount
		}
	}
	net.share(forWinners, b.Result.Winners)
	for i, s := range b.Seats {
		winnings[i] = net[s] - s.paid
	}
	return winnings
}

// payForPoints settles point-value. It returns what is paid to the winners together, for them to share.
func (b *Board) payForPoints(net purse) (forWinners houserules.Money) {
	rules := b.Result.rules
	perPoint := rules.Money(houserules.PointValue)
	players := pie.Filter(b.Seats, func(s *Seat) bool { return !s.Withdrew() })
	owes := func(payer, payee *Seat) houserules.Money {
		if b.HasWon(payer) {
			return 0
		}
		return houserules.Money(max(b.merit(payee)-b.merit(payer), 0)) * perPoint
	}
	switch scoring := rules.Word(houserules.Scoring); {
	case perPoint == 0 || rules.Eliminates():
	case scoring == game.ZeroSum || scoring == game.WinnerCollects:
		b.payOwnPoints(net, perPoint)
	case rules.Word(houserules.Pay) == "pairwise":
		for _, payer := range players {
			for _, payee := range players {
				net[payer] -= owes(payer, payee)
				net[payee] += owes(payer, payee)
			}
		}
	default:
		for _, payer := range players {
			net[payer] -= owes(payer, b.Result.Winners[0])
			forWinners += owes(payer, b.Result.Winners[0])
		}
	}
	return forWinners
}

// payOwnPoints plays for the points that players took from one another, leaving out any round that would not balance.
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
