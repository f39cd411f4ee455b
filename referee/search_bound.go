package referee

import (
	"math/bits"
	"slices"
)

// This file tells the search how little a line could cost at best.

// fewParts is how many parts it is quicker to try than to reason about.
const fewParts = 4

// lowerBound returns the least that a state could cost, given the parts that fit it. Once none fits, it is exact.
func (h *hand) lowerBound(at state, parts []part) int {
	switch {
	case int(at.wildsNeeded) > h.wildsIn(at.left):
		return impossible
	case at.wantsRun && !slices.ContainsFunc(parts, func(p part) bool { return p.kind == Run }):
		return impossible
	case len(parts) == 0 && at.wildRoom < 0: // a card was given up to be wild, and no meld has room for it
		return impossible
	case len(parts) == 0: // the dearest wild cards fill the room that there is, and the rest count
		return h.Count(h.wilds[min(int(at.wildRoom), len(h.wilds)):])
	case len(parts) <= fewParts:
		return 0
	}
	h.effort.spend(stepsToBound * at.left.cardCount())
	return max(h.cheapest(at.left, h.cardsOver(at, parts)), h.forWantOfWilds(at, parts))
}

// wholeWild is one wild card, in pieces that most melds can share evenly.
const wholeWild = 2520

// forWantOfWilds returns the least that must be left over because the wild cards will not go round. Each card claims
// its share of those that its thriftiest meld needs: 4♣ 4♦ claim half a joker each, and so do K♥ K♠. With one joker
// between them the claims are one too many, and the cheapest way to shed that is to give up the fours, for 8.
func (h *hand) forWantOfWilds(at state, parts []part) int {
	var claims [maxArranged]int
	free := h.twoUses
	for _, p := range parts {
		if p.wildsNeeded == 0 {
			free |= p.takes
		}
	}
	claimants := at.left & allCards &^ h.withLaterCopies(free)
	for _, p := range parts {
		for cards := p.takes & claimants; cards != 0; cards &= cards - 1 {
			share := wholeWild * int(p.wildsNeeded) / p.takes.cardCount()
			if claims[cards.first()] == 0 || share < claims[cards.first()] {
				claims[cards.first()] = share
			}
		}
	}
	excess := -wholeWild * (h.wildsIn(at.left) - int(at.wildsNeeded))
	for cards := claimants; cards != 0; cards &= cards - 1 {
		if h.firstCopies(cards.lowest()) == 0 {
			claims[cards.first()] = claims[cards.first()-1]
		}
		excess += claims[cards.first()]
	}
	least := 0
	for excess > 0 {
		shed := h.cheapestForItsClaim(claimants, &claims)
		claim := claims[shed.first()]
		least += (h.worth(shed)*min(excess, claim) + claim - 1) / claim
		excess, claimants = excess-claim, claimants&^shed
	}
	return least
}

func (h *hand) cheapestForItsClaim(cards pile, claims *[maxArranged]int) pile {
	cheapest := cards.lowest()
	for ; cards != 0; cards &= cards - 1 {
		if h.worth(cards.lowest())*claims[cheapest.first()] < h.worth(cheapest)*claims[cards.first()] {
			cheapest = cards.lowest()
		}
	}
	return cheapest
}

// cardsOver counts the cards that must be left over because of the sizes that melds come in:
// where all melds are of three, a hand of 23 leaves two. Sizes and totals are kept as a bit for each number.
func (h *hand) cardsOver(at state, parts []part) int {
	var sizes uint64
	for _, p := range parts {
		smallest := p.takes.cardCount() + int(p.wildsNeeded)
		sizes |= numbersUpTo(int(p.wildRoom-p.wildsNeeded)) << smallest
	}
	cards := at.left.cardCount() + len(h.wilds) - int(at.wildsNeeded)
	totals := numbersUpTo(max(int(at.wildRoom-at.wildsNeeded), 0)) // the melds already taken may hold more wild cards
	for total := range cards {
		if totals>>total&1 != 0 {
			totals |= sizes << total
		}
	}
	mostMelded := bits.Len64(totals&numbersUpTo(cards)) - 1
	return cards - mostMelded
}

func numbersUpTo(n int) uint64 { return 2<<n - 1 }

// cheapest returns the least that so many of the cards left could be worth.
func (h *hand) cheapest(left pile, n int) int {
	if n <= 0 {
		return 0
	}
	values := make([]int, 0, maxArranged)
	for _, c := range h.wilds {
		values = append(values, h.value(c))
	}
	for left &= allCards; left != 0; left &= left - 1 {
		values = append(values, h.worth(left.lowest()))
	}
	slices.Sort(values)
	total := 0
	for _, value := range values[:min(n, len(values))] {
		total += value
	}
	return total
}
