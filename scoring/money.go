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

// cashOf returns the one way in which the games that moved money sign it, or nil if they have none, or several.
func cashOf(games []Outing) (cash func(houserules.Money) string) {
	const sample houserules.Money = 1
	for _, game := range games {
		rules := game.Session.Rules()
		switch signed := rules.Cash(sample); {
		case game.Winners == nil || signed == sample.String():
		case !slices.ContainsFunc(game.Session.board.Winnings(), func(won houserules.Money) bool { return won != 0 }):
		case cash != nil && cash(sample) != signed:
			return nil
		default:
			cash = rules.Cash
		}
	}
	return cash
}

// settleUp pays the largest debt to the largest credit first, and then by seat.
func settleUp(names []string, net []houserules.Money) (payments []Payment) {
	net = slices.Clone(net)
	for len(net) > 0 && slices.Min(net) < 0 && slices.Max(net) > 0 {
		from, to := slices.Index(net, slices.Min(net)), slices.Index(net, slices.Max(net))
		amount := min(-net[from], net[to])
		payments = append(payments, Payment{names[from], names[to], amount})
		net[from], net[to] = net[from]+amount, net[to]-amount
	}
	return payments
}
