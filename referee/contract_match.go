package referee

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
)

// This file matches melds that are already made to the requirements of a contract.

// meets matches groups, each given as its readings, to the requirements. It returns nil if they fall short.
func (r *Rules) meets(contract Contract, groups [][]Meld) []Meld {
	return r.match(contract, r.joinRuns(groups), nil)
}

// match finds a meld for each requirement in turn, after those already chosen.
func (r *Rules) match(contract Contract, groups [][]Meld, chosen []Meld) []Meld {
	if len(contract) == 0 {
		return chosen
	}
	for _, readings := range groups {
		r.Effort.spend(stepsToMatch * (len(readings) + len(contract)))
	}
	if r.Effort.isSpent() || !contract.hasEnough(groups) {
		return nil
	}
	for i, readings := range groups {
		others := slices.Delete(slices.Clone(groups), i, i+1)
		for _, m := range readings {
			if !contract[0].metBy(m) || r.clashesWithAny(m, chosen) {
				continue
			}
			if melds := r.match(contract[1:], others, append(chosen, m)); melds != nil {
				return melds
			}
			if m.Kind == Set && !r.MeldsDiffer {
				break // one reading as a set is as good as another
			}
		}
	}
	return nil
}

// hasEnough reports whether there are as many groups of each kind and size as the contract asks for.
func (c Contract) hasEnough(groups [][]Meld) bool {
	for _, req := range c {
		wanted := len(pie.Filter(c, func(other Requirement) bool { return other.Kind == req.Kind && other.Size >= req.Size }))
		if len(pie.Filter(groups, func(readings []Meld) bool { return slices.ContainsFunc(readings, req.metBy) })) < wanted {
			return false
		}
	}
	return true
}

func (req Requirement) metBy(m Meld) bool { return m.Kind == req.Kind && len(m.Cards) >= req.Size }

// clashesWithAny reports whether a meld cannot count in a contract beside the others.
func (r *Rules) clashesWithAny(m Meld, others []Meld) bool {
	return slices.ContainsFunc(others, func(other Meld) bool {
		isAlike := m.Kind == other.Kind && (m.Kind == Set && m.Rank == other.Rank || m.suit != card.NoSuit && m.suit == other.suit)
		return r.MeldsDiffer && isAlike || r.leadsInto(other, m) || r.leadsInto(m, other)
	})
}

// leadsInto reports whether one run ends just where the other begins, and the two must count as one.
func (r *Rules) leadsInto(a, b Meld) bool {
	if r.TouchingRuns || a.Kind != Run || b.Kind != Run || a.suit != b.suit {
		return false
	}
	if r.RoundTheCorner {
		return rankAt(a.high()+1) == b.Rank && len(a.Cards)+len(b.Cards) <= suitSize
	}
	return a.high()+1 == b.low()
}

// joinRuns makes one run of any two that meet end to end however they are read.
func (r *Rules) joinRuns(groups [][]Meld) [][]Meld {
	for i, a := range groups {
		for j, b := range groups {
			if len(a) == 1 && len(b) == 1 && r.leadsInto(a[0], b[0]) && len(a[0].Cards)+len(b[0].Cards) <= suitSize {
				joined := a[0]
				joined.Cards = slices.Concat(joined.Cards, b[0].Cards)
				groups = slices.Clone(groups)
				groups[i] = []Meld{joined}
				return r.joinRuns(slices.Delete(groups, j, j+1))
			}
		}
	}
	return groups
}
