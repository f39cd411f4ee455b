package scoring

import (
	"maps"
	"slices"

	"github.com/example/rummy/houserules"
)

// Payment is one player's debt to another.
type Payment struct {
	From, To string
	Amount   houserules.Money
}

// signs are the currencies of a season's games. The key is one cent, as that currency writes it.
type signs map[string]func(houserules.Money) string

// note adds the sign of a game that has moved money, if it has one.
func (all signs) note(rules houserules.Rules) {
	const cent houserules.Money = 1
	if signed := rules.Cash(cent); signed != cent.String() {
		all[signed] = rules.Cash
	}
}

// only returns how to write money if there is just one currency, and otherwise nil.
func (all signs) only() func(houserules.Money) string {
	if len(all) != 1 {
		return nil
	}
	return slices.Collect(maps.Values(all))[0]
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
