package referee

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
)

// This file finds the ways in which some cards are one meld.

// readings returns every way that the cards are a meld: sets, then runs in the order given, then other runs, then colours.
func (r *Rules) readings(cards []card.Card) []Meld {
	readings := slices.Concat(r.sets(cards), r.runs(cards), r.identicalRun(cards), r.colours(cards))
	r.Effort.spend(stepsToRead * (1 + len(readings)))
	return readings
}

// readingsAsLaid drops the other readings as a run of a group that is a run in the order given:
// 5♠ 6♠ Joker ends with the 7♠, and does not begin with the 4♠.
func readingsAsLaid(group []card.Card, readings []Meld) []Meld {
	asLaid := func(m Meld) bool { return m.Kind == Run && slices.Equal(m.Cards, group) }
	if !slices.ContainsFunc(readings, asLaid) {
		return readings
	}
	return slices.DeleteFunc(readings, func(m Meld) bool { return m.Kind == Run && !asLaid(m) })
}

// firstNatural returns a card that can only be itself, if there is one. It fixes a set's rank and a run's suit.
func (r *Rules) firstNatural(cards []card.Card) (card.Card, bool) {
	for _, c := range cards {
		if !r.isWild(c) {
			return c, true
		}
	}
	return card.Card{}, false
}

func (r *Rules) sets(cards []card.Card) []Meld {
	if len(cards) < r.minSet() || len(cards) > r.setLimit() {
		return nil
	}
	first, last := r.Deck.Ranks()
	if c, ok := r.firstNatural(cards); ok {
		first, last = c.Rank, c.Rank
	}
	var sets []Meld
	for rank := first; rank <= last; rank++ {
		if set, ok := r.asSet(cards, rank); ok {
			sets = append(sets, set)
		}
	}
	slices.SortStableFunc(sets, fewestWilds)
	return sets
}

func fewestWilds(a, b Meld) int { return int(a.wilds - b.wilds) }

func (r *Rules) asSet(cards []card.Card, rank card.Rank) (Meld, bool) {
	var naturals, wilds []card.Card
	for _, c := range cards {
		switch {
		case c.Rank == rank && r.mayBeNatural(c) && !slices.ContainsFunc(naturals, func(n card.Card) bool { return r.mayClash(n, c) }):
			naturals = append(naturals, c)
		case r.isWild(c):
			wilds = append(wilds, c)
		default:
			return Meld{}, false
		}
	}
	set := Meld{Cards: append(naturals, wilds...), Kind: Set, Rank: rank, wilds: int8(len(wilds))}
	return set, len(wilds) <= r.mostWilds(Set, len(naturals)) && (len(wilds) == 0 || r.takesWilds(rank))
}

// takesWilds reports whether a wild card may stand for a card of the rank.
func (r *Rules) takesWilds(rank card.Rank) bool { return rank != card.Three || r.Threes == 0 }

// mayClash reports whether two cards of one rank could be of one suit, where a set forbids it.
func (r *Rules) mayClash(a, b card.Card) bool {
	if a.Bare() || b.Bare() {
		return !r.RepeatSuits && r.Packs > 1
	}
	return !r.RepeatSuits && a == b
}

func (r *Rules) runs(cards []card.Card) []Meld {
	if len(cards) < max(r.MinRun, 1) {
		return nil
	}
	natural, hasNatural := r.firstNatural(cards)
	var inOrder, others []Meld
	for _, suit := range r.runSuits() {
		if hasNatural && !r.belongsAt(natural, int(natural.Rank), suit) {
			continue
		}
		// From the top down, so that a spare wild card is shown at the high end.
		for low := suitSize; low >= 1; low-- {
			if !r.allowsRun(low, low+len(cards)-1) {
				continue
			}
			if run, ok := r.asRun(cards, suit, low); ok {
				inOrder = append(inOrder, run)
			} else if run, ok := r.asRun(r.inPlaces(cards, suit, low), suit, low); ok {
				others = append(others, run)
			}
		}
	}
	runs := slices.Concat(inOrder, others)
	slices.SortStableFunc(runs[:len(inOrder)], fewestWilds)
	slices.SortStableFunc(runs[len(inOrder):], fewestWilds)
	return runs
}

// asRun reads the cards, in the order given, as the run that starts at low.
func (r *Rules) asRun(cards []card.Card, suit card.Suit, low int) (Meld, bool) {
	wilds := 0
	for i, c := range cards {
		if r.belongsAt(c, low+i, suit) {
			continue
		}
		if !r.isWild(c) || r.WildsApart && i > 0 && !r.belongsAt(cards[i-1], low+i-1, suit) {
			return Meld{}, false
		}
		wilds++
	}
	if len(cards) == 0 || wilds > r.mostWilds(Run, len(cards)-wilds) {
		return Meld{}, false
	}
	return Meld{Cards: slices.Clone(cards), Kind: Run, Rank: rankAt(low), suit: suit, wilds: int8(wilds)}, true
}

// inPlaces puts each card that belongs to the run from low in its place, and wild cards in the gaps.
// It returns nil if any other card is left over.
func (r *Rules) inPlaces(cards []card.Card, suit card.Suit, low int) []card.Card {
	var placed [suitSize]card.Card
	wilds := make([]card.Card, 0, suitSize)
	for _, c := range cards {
		place := (int(c.Rank) - low + suitSize) % suitSize
		switch {
		case r.belongsAt(c, low+place, suit) && place < len(cards) && placed[place].Rank == 0:
			placed[place] = c
		case r.isWild(c):
			wilds = append(wilds, c)
		default:
			return nil
		}
	}
	run := slices.Clone(placed[:len(cards)])
	for i, c := range run {
		if c.Rank == 0 {
			run[i], wilds = wilds[0], wilds[1:]
		}
	}
	return run
}

// identicalRun reads K♥ K♥ K♥ as the pure run that some tables count it as.
func (r *Rules) identicalRun(cards []card.Card) []Meld {
	if !r.IdenticalRun || len(cards) != 3 || cards[0] != cards[1] || cards[0] != cards[2] || cards[0].Suit == card.NoSuit {
		return nil
	}
	return []Meld{{Cards: slices.Clone(cards), Kind: Run, Rank: cards[0].Rank, suit: cards[0].Suit}}
}

func (r *Rules) colours(cards []card.Card) (melds []Meld) {
	if r.MinColour == 0 || len(cards) < r.MinColour {
		return nil
	}
	for _, suit := range r.Deck.Suits() {
		isNatural := func(c card.Card) bool { return c.Suit == suit && r.mayBeNatural(c) }
		naturals, others := pie.Filter(cards, isNatural), pie.FilterNot(cards, isNatural)
		if pie.All(others, r.isWild) && len(others) <= r.mostWilds(Colour, len(naturals)) {
			melds = append(melds, Meld{Cards: append(naturals, others...), Kind: Colour, suit: suit, wilds: int8(len(others))})
		}
	}
	return melds
}
