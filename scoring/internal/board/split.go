package board

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/game"
	"github.com/example/rummy/scoring/internal/refusal"
)

// This file shares the pool by agreement.

// agreed returns a split with its amounts worked out. One that cannot be kept to becomes an equal one, with the reason.
func (b *Board) agreed(split *event.Split) (*event.Split, *refusal.Error) {
	var no *refusal.Error
	switch {
	case split == nil:
	case split.ByDrops:
		split, no = b.splitByDrops()
	case len(split.Shares) > 0:
		no = b.checkShares(split.Shares)
	}
	if no != nil {
		return &event.Split{}, no
	}
	return split, nil
}

// checkShares refuses amounts that are not for players who are in, or that do not add up to the pool.
func (b *Board) checkShares(shares []event.Share) *refusal.Error {
	var sum houserules.Money
	for _, share := range shares {
		if !slices.Contains(playersAt(b.StillIn()), share.Player) {
			return refusal.New("%s is not in the game, and has no share of the pool.", b.roster.Name(share.Player))
		}
		sum += share.Amount
	}
	if sum != b.Pool() {
		return refusal.New("The amounts add up to %s, and the pool is %s.", b.rules.Cash(sum), b.rules.Cash(b.Pool()))
	}
	return nil
}

// DropsLeft returns how many more times a player could drop and stay in: on 34, with a target of 101 and a drop of 20, three.
// They are counted only where the target puts a player out, and a drop has a price.
func (b *Board) DropsLeft(s *Seat) (drops int, areCounted bool) {
	price, _ := b.rules.Limit(houserules.FirstDrop)
	if price == 0 || b.limits.target == 0 || !b.rules.Eliminates() {
		return 0, false
	}
	if s.Status != In {
		return 0, true
	}
	return max(b.limits.target-1-s.Side.Total(), 0) / price, true
}

// splitByDrops gives each survivor a stake for each drop that they have beyond the fewest, and shares the rest equally.
func (b *Board) splitByDrops() (*event.Split, *refusal.Error) {
	survivors := b.StillIn()
	var drops []int
	for _, s := range survivors {
		left, areCounted := b.DropsLeft(s)
		if !areCounted {
			return nil, refusal.New("There are no drops to go by: they are counted where the target puts a player out, and a drop has a price.")
		}
		drops = append(drops, left)
	}
	stake, fewest := b.rules.Money(houserules.Stake), pie.Min(drops)
	forDrops := stake * houserules.Money(pie.Sum(drops)-fewest*len(drops))
	if forDrops > b.Pool() {
		return nil, refusal.New("A stake for each extra drop comes to %s, and the pool is only %s.", b.rules.Cash(forDrops), b.rules.Cash(b.Pool()))
	}
	split := &event.Split{ByDrops: true}
	for i, s := range survivors {
		amount := stake*houserules.Money(drops[i]-fewest) + game.Share(b.Pool()-forDrops, len(survivors), i)
		split.Shares = append(split.Shares, event.Share{Player: s.Player, Amount: amount})
	}
	return split, nil
}
