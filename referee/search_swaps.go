package referee

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
)

// This file finds a place on the table for every card, where some may take the places of wild cards. Swaps and lay-offs are
// chosen together: where a meld may hold one wild card, Joker goes on 5♠ 6♠ Joker 8♠ only after 7♠ has freed the one there.

// A preference says what becomes of a card that could be either swapped or laid off.
type preference bool

const (
	fewestSwaps preference = false
	mostSwaps   preference = true
)

func (r *Rules) findPlay(cards []card.Card, onto [][]card.Card, wanted preference) (play, error) {
	table, err := r.readTable(cards, onto)
	if err != nil || !slices.ContainsFunc(slices.Concat(onto...), r.isWild) {
		return play{}, err
	}
	counting := r.countingCards()
	if r.WildLimit == AnyWilds {
		counting.WildLimit = unlimited // which is the same, but keeps a wild 2♥ among the cards that can be themselves
	}
	return r.inEverySuit("can take a wild card's place", cards, onto, func(suited []card.Card) (play, error) {
		return counting.placeAll(suited, table, wanted)
	})
}

// placeAll lets the search say which cards go to each meld, and then sorts those into swaps and lay-offs.
func (r *Rules) placeAll(cards []card.Card, table [][]Meld, wanted preference) (play, error) {
	h := r.newHand(cards)
	defer h.release()
	h.findLayOffs(table)
	for i, readings := range table {
		for _, m := range readings {
			h.findSwaps(m, 1<<(firstOnTable+i), h.all&allCards)
		}
	}
	layout, err := h.bestLayout(cards, goal{below: 1})
	if err != nil || layout.Deadwood > 0 {
		return play{}, err
	}
	whole := play{works: true}
	for _, share := range layout.LayOffs {
		swaps, laidOff, _ := r.sortOut(share.Cards, nil, table[share.Onto], wanted) // the search has shown that there is a way
		for _, swap := range swaps {
			swap.Onto = share.Onto
			whole.swaps = append(whole.swaps, swap)
		}
		if len(laidOff) > 0 {
			whole.layOffs = append(whole.layOffs, LayOff{laidOff, share.Onto})
		}
	}
	return whole, r.unlessTooHard(nil)
}

// findSwaps lists every choice of the offered cards that can take wild cards' places in a meld, and all that can then be laid off on it.
func (h *hand) findSwaps(m Meld, takes, offered pile) {
	for ; offered != 0 && !h.effort.isSpent(); offered &= offered - 1 {
		h.effort.spend(stepsToMatch)
		one, c := offered.lowest(), h.cards[offered.first()]
		swapped, _, fits := h.swapInto(m, c)
		if !fits || one != (h.copiesOf(c.Rank, c.Suit)&^takes).lowest() {
			continue
		}
		listed := len(h.parts)
		if h.LayOffs {
			h.growOnTable(swapped, takes|one)
		} else {
			h.addPart(draft{takes: takes | one}, m.Kind, 0, 0)
		}
		if m.Kind == Set && h.JokerSwap == SwapInFullSets {
			h.parts = append(h.parts[:listed], pie.Filter(h.parts[listed:], func(p part) bool { return h.fillsSet(swapped, p) })...)
		}
		h.findSwaps(swapped, takes|one, offered&^one)
	}
}

// fillsSet reports whether a set has a natural card of every suit, once the part's cards are in it.
func (h *hand) fillsSet(set Meld, p part) bool {
	naturals := h.appendCards(slices.Clone(set.Cards[:set.naturals()]), p.takes)
	return pie.All(h.Deck.Suits(), func(suit card.Suit) bool { return slices.Contains(naturals, card.Card{Rank: set.Rank, Suit: suit}) })
}

// sortOut puts cards to one meld, given its readings. It swaps each, or keeps it to be laid off with the others kept.
func (r *Rules) sortOut(cards, kept []card.Card, readings []Meld, wanted preference) (swaps []Swap, laidOff []card.Card, works bool) {
	if len(cards) == 0 {
		layout, err := r.layOffBelow(1, kept, [][]Meld{readings})
		return nil, kept, err == nil && layout.Deadwood == 0
	}
	keep := func() ([]Swap, []card.Card, bool) {
		return r.sortOut(cards[1:], append(kept, cards[0]), readings, wanted)
	}
	if r.LayOffs && wanted == fewestSwaps {
		if swaps, laidOff, works := keep(); works {
			return swaps, laidOff, true
		}
	}
	for _, m := range readings {
		swapped, wild, fits := r.swapInto(m, cards[0])
		if !fits || r.Effort.isSpent() {
			continue
		}
		r.Effort.spend(stepsToRead)
		if swaps, laidOff, works := r.sortOut(cards[1:], kept, []Meld{swapped}, wanted); works {
			return slices.Insert(swaps, 0, Swap{Card: cards[0], Wild: wild}), laidOff, true
		}
	}
	if r.LayOffs && wanted == mostSwaps {
		return keep()
	}
	return nil, nil, false
}

// swapInto returns the meld with a card in the place of the wild one that stands for it, if one does.
func (r *Rules) swapInto(m Meld, c card.Card) (swapped Meld, wild card.Card, fits bool) {
	var place int
	if m.Kind == Run {
		place = (int(c.Rank) - m.low() + suitSize) % suitSize
		fits = place < len(m.Cards) && r.belongsAt(c, m.low()+place, m.suit) && !r.belongsAt(m.Cards[place], m.low()+place, m.suit)
	} else {
		place = m.naturals()
		clashes := slices.ContainsFunc(m.Cards[:place], func(natural card.Card) bool { return r.mayClash(natural, c) })
		fits = r.JokerSwap >= SwapInAnyMeld && m.Kind == Set && c.Rank == m.Rank && r.mayBeNatural(c) && m.wilds > 0 && !clashes && m.Cards[place] != c
	}
	if !fits {
		return Meld{}, card.Card{}, false
	}
	swapped = m
	swapped.Cards = slices.Clone(m.Cards)
	swapped.Cards[place] = c
	swapped.wilds--
	return swapped, m.Cards[place], true
}
