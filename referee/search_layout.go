package referee

import (
	"iter"
	"slices"

	"github.com/example/rummy/referee/card"
)

// This file turns the parts that a search chose into melds of real cards.

// bestLayout searches the parts that have been listed, and lays out the cards as given.
// If no layout meets the goal, its deadwood is impossible.
func (h *hand) bestLayout(cards []card.Card, wanted goal) (Layout, error) {
	chosen, found := h.bestParts(wanted)
	switch {
	case h.effort.isSpent():
		return Layout{}, tooHard()
	case !found:
		return Layout{Deadwood: impossible}, nil
	}
	parts, wilds := h.partsAndWilds(chosen)

	layout := Layout{Unmelded: slices.Clone(cards)}
	for i, p := range parts {
		share, _ := shareOfFirst(parts[i:], len(wilds))
		group := slices.Clip(append(h.appendCards(nil, p.takes), wilds[:share]...))
		wilds = wilds[share:]
		layout.Unmelded = removeInPlace(layout.Unmelded, group)
		switch onTable := p.takes >> firstOnTable; {
		case onTable == 0:
			layout.Melds = append(layout.Melds, h.asMeld(group))
		case len(group) > 0:
			layout.LayOffs = append(layout.LayOffs, LayOff{group, onTable.first()})
		}
	}
	slices.SortFunc(layout.LayOffs, func(a, b LayOff) int { return a.Onto - b.Onto })
	layout.Deadwood = h.Count(layout.Unmelded)
	return layout, nil
}

// asMeld reads a group that is known to be a meld, with its natural cards by rank. Most need no more than a look at their ends.
func (r *Rules) asMeld(group []card.Card) Meld {
	first, last := group[0], group[len(group)-1]
	switch natural := !slices.ContainsFunc(group, r.isWild) && r.hasUsualShapes(); {
	case natural && first.Rank == last.Rank:
		return Meld{Cards: group, Kind: Set, Rank: first.Rank}
	case natural && int(last.Rank-first.Rank) == len(group)-1 && r.allowsRun(int(first.Rank), int(last.Rank)):
		return Meld{Cards: group, Kind: Run, Rank: first.Rank, suit: first.Suit}
	}
	return r.bestReading(r.readings(group))
}

// partsAndWilds keeps, in place, the chosen parts that are melds or lay-offs, lowest first.
// With them it returns the wild cards that go into them.
func (h *hand) partsAndWilds(chosen []part) (parts []part, wilds []card.Card) {
	parts, room := chosen[:0], 0
	for _, p := range chosen {
		room += int(p.wildRoom)
		if p.givesUpWild() {
			wilds = h.appendCards(wilds, p.takes)
		} else {
			parts = append(parts, p)
		}
	}
	slices.SortFunc(parts, func(a, b part) int { return a.takes.first() - b.takes.first() })
	return parts, append(wilds, h.wilds[:min(room, len(h.wilds))]...)
}

// shareOfFirst returns the fewest and the most of so many wild cards that the first part can take, if the others are to take the rest.
func shareOfFirst(parts []part, wilds int) (fewest, most int) {
	needed, room := 0, 0
	for _, p := range parts[1:] {
		needed += int(p.wildsNeeded)
		room += int(p.wildRoom)
	}
	return max(int(parts[0].wildsNeeded), wilds-room), min(int(parts[0].wildRoom), wilds-needed)
}

// everyShare yields the parts' cards, after the groups so far, for every way of sharing the wild cards out among them.
func (h *hand) everyShare(groups [][]card.Card, parts []part, wilds []card.Card) iter.Seq[[][]card.Card] {
	return func(yield func([][]card.Card) bool) {
		if len(parts) == 0 {
			yield(groups)
			return
		}
		fewest, most := shareOfFirst(parts, len(wilds))
		for n := fewest; n <= most; n++ {
			group := append(h.appendCards(nil, parts[0].takes), wilds[:n]...)
			for shared := range h.everyShare(append(groups, group), parts[1:], wilds[n:]) {
				if !yield(shared) {
					return
				}
			}
		}
	}
}
