package referee

import (
	"cmp"
	"slices"

	"github.com/example/rummy/referee/card"
)

// FindContract rules on whether an ungrouped hand of up to 25 cards can meet a contract, and returns
// melds that do. The error is a [*Fault].
func (r *Rules) FindContract(contract Contract, hand []card.Card) ([]Meld, error) {
	if _, err := r.readTable(hand, nil); err != nil {
		return nil, err
	}
	suited := inMixedSuits(hand)
	melds, ok := r.findContract(contract, suited)
	if anyBare(hand) && (contract.hasRun() || ok && r.Packs > 1 && !r.RepeatSuits) {
		return nil, fault(NeedsSuits, "Whether %s meets %s depends on the suits. Type them, like %s.",
			card.Join(hand), contract, card.Plain(card.Join(suited)))
	}
	if !ok {
		missing := contract.lacking(func(c Contract) bool { _, ok := r.findContract(c, suited); return ok })
		return nil, fault(ShortOfContract, "%s cannot meet %s: it lacks %s.", card.Join(hand), contract, missing)
	}
	forgetSuits(hand, suited, Groups(melds))
	return melds, nil
}

// A contractSearch gives each requirement a part, with as few wild cards as will do.
type contractSearch struct {
	*hand
	contract Contract
	options  [][]part // by requirement
	fewest   []int    // the cards needed for the requirements from each one on
	hopeless map[contractState]bool
	melds    []Meld // the answer, once found
}

type contractState struct {
	left      pile
	met, need int8
}

func (r *Rules) findContract(contract Contract, cards []card.Card) ([]Meld, bool) {
	s := contractSearch{hand: r.layOut(cards), contract: slices.Clone(contract), hopeless: map[contractState]bool{}}
	slices.SortStableFunc(s.contract, func(a, b Requirement) int { return cmp.Or(r.shortest(b)-r.shortest(a), int(b.Kind)-int(a.Kind)) })
	parts := bestFirst(s.ownParts())
	s.options, s.fewest = make([][]part, len(contract)), make([]int, len(contract)+1)
	for i, req := range slices.Backward(s.contract) {
		s.fewest[i] = s.fewest[i+1] + r.shortest(req)
		for _, p := range parts {
			short := r.shortest(req) - (p.takes & allCards).size()
			if p.kind == req.Kind && short <= int(p.most) {
				p.least = int8(max(short, int(p.least)))
				s.options[i] = append(s.options[i], p)
			}
		}
		slices.SortStableFunc(s.options[i], func(a, b part) int { return cmp.Or(int(a.least-b.least), a.takes.size()-b.takes.size()) })
	}
	s.from(contractState{left: s.all}, nil)
	return s.melds, s.melds != nil || len(contract) == 0
}

func (r *Rules) shortest(req Requirement) int {
	if req.Kind == Run {
		return max(req.Size, r.MinRun)
	}
	return max(req.Size, minSet)
}

// from searches on, and reports whether the cards were ever enough, even if runs then touched.
func (s *contractSearch) from(at contractState, chosen []part) (enough bool) {
	spare := (at.left & allCards).size() + len(s.pool) - int(at.need)
	if s.hopeless[at] || int(at.need) > s.wildsIn(at.left) || spare < s.fewest[at.met] {
		return false
	}
	if int(at.met) == len(s.contract) {
		s.try(chosen, append(slices.Clone(s.pool), s.cardsIn(at.left&s.duals)...), int(at.need))
		return true
	}
	for _, p := range s.options[at.met] {
		if s.melds == nil && p.takes&^at.left == 0 {
			enough = s.from(contractState{s.without(at.left, p.takes), at.met + 1, at.need + p.least}, append(chosen, p)) || enough
		}
	}
	s.hopeless[at] = !enough
	return enough
}

// try makes melds of the parts. A spare wild card may help, by making two runs overlap where they would touch.
func (s *contractSearch) try(parts []part, wilds []card.Card, need int) {
	for n := need; n <= len(wilds); n++ {
		for groups := range s.shares(parts, wilds[:n]) {
			readings := make([][]Meld, len(groups))
			for i, group := range groups {
				readings[i] = s.readings(group)
			}
			if melds, ok := s.meets(s.contract, readings); ok {
				s.melds = melds
				return
			}
		}
	}
}
