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
