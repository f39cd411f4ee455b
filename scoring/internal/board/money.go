package board

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/game"
)

// This file says what each player has won or lost: the pool, and what is paid for points and for hands.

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

func (p purse) pay(payer, payee *Seat, amount houserules.Money) {
	p[payer] -= amount
	p[payee] += amount
}

// MoneySoFar is Winnings once the game is over. Until then it is what has changed hands, with no stake or rebuy.
func (b *Board) MoneySoFar() []houserules.Money {
	if b.Result != nil {
		return b.Winnings()
	}
	net := b.paidAsTheyPlay(b.rules)
	return pie.Map(b.Seats, func(s *Seat) houserules.Money { return net[s] })
}

// Winnings returns what each seat has won or lost, in seat order. That is nothing until the game is over.
func (b *Board) Winnings() []houserules.Money {
	winnings := make([]houserules.Money, len(b.Seats))
	if b.Result == nil || len(b.Result.Winners) == 0 {
		return winnings
	}
	net := b.paidAsTheyPlay(b.Result.rules)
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
	switch {
	case perPoint == 0 || rules.Eliminates() || b.paysOwnPoints(rules):
	case rules.Word(houserules.Pay) == "pairwise":
		for _, payer := range players {
			for _, payee := range players {
				debt := owes(payer, payee)
				if behind, oneLeft := b.behindAtParting(payer, payee); oneLeft && !rules.HighestWins() {
					debt = houserules.Money(behind) * perPoint
				}
				net.pay(payer, payee, debt)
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

// behindAtParting returns how far one player was behind the other when the first of them left. Where totals only
// count against a player, one who left on 0 would otherwise collect for all the rounds that they missed.
func (b *Board) behindAtParting(one, other *Seat) (behind int, oneLeft bool) {
	at := slices.IndexFunc(b.leavers, func(s *Seat) bool { return s == one || s == other })
	if at < 0 {
		return 0, false
	}
	ones, wasSeated := b.leavers[at].leftOn[one]
	others, wasSeatedToo := b.leavers[at].leftOn[other]
	if !wasSeated || !wasSeatedToo {
		return 0, true
	}
	return max(others-ones, 0), true
}
