package scoring

import (
	"slices"

	"github.com/example/rummy/houserules"
)

// Payment is one player's debt to another.
type Payment struct {
	From, To string
	Amount   houserules.Money
}

func (t *table) pool() (pool houserules.Money) {
	for _, s := range t.seats {
		pool += s.paid
	}
	return pool
}

// winnings returns what each seat has won or lost, which is nothing until the game is over.
func (t *table) winnings() []houserules.Money {
	net := make([]houserules.Money, len(t.seats))
	if len(t.winners) == 0 {
		return net
	}
	var points []int
	if t.game.moneyPoints != nil {
		points = t.game.moneyPoints(t)
	}
	pot, perPoint := t.pool(), t.rulesAtEnd.Money(houserules.PointValue)
	for i, s := range t.seats {
		if s.withdrew() {
			continue
		}
		net[i] = -s.paid
		if points != nil {
			net[i] += houserules.Money(points[i]) * perPoint
			continue
		}
		owed := houserules.Money(max(t.up*(t.winners[0].total-s.total), 0)) * perPoint
		net[i], pot = net[i]-owed, pot+owed
	}
	for i, winner := range t.winners {
		net[slices.Index(t.seats, winner)] += share(pot, len(t.winners), i)
	}
	return net
}

// share returns one of so many shares of an amount. What is left over goes one each to the first shares.
func share[N ~int | ~int64](amount N, shares, which int) N {
	if N(which) < amount%N(shares) {
		return amount/N(shares) + 1
	}
	return amount / N(shares)
}

// settleUp pays the largest debt to the largest credit first, and then by seat.
func settleUp(names []string, net []houserules.Money) (payments []Payment) {
	net = slices.Clone(net)
	for {
		from, to := slices.Index(net, slices.Min(net)), slices.Index(net, slices.Max(net))
		amount := min(-net[from], net[to])
		if amount <= 0 {
			return payments
		}
		payments = append(payments, Payment{names[from], names[to], amount})
		net[from], net[to] = net[from]+amount, net[to]-amount
	}
}
