package referee

import (
	"github.com/example/rummy/referee/card"
)

// This file is the short way to arrange a gin hand. Where no card is wild or doubled and no ace is
// high, the only choice is which sets to make: the runs are then whatever lies in a row.
//
// It is written for speed. It has few branches, as none could be predicted, and its two inner loops
// are kept out of line, where each has the processor's registers to itself.

// allowShortWay reports whether runs and sets are of the usual sizes, and a hand is counted in the usual way.
func (r *Rules) allowShortWay() bool {
	return r.MinRun == 3 && (r.MaxSet <= 0 || r.MaxSet >= 4) && r.AceLow && r.PureRun == 0 && r.Packs > 0
}

// readPlain returns the cards of a hand and their count. It stops at a wild card, and passes over a doubled or a bare one.
func (r *Rules) readPlain(hand []card.Card) (held grid, count int) {
	for i := range hand {
		number := asNumber(&hand[i])
		rank := uint(number & 0xff)
		if rank > uint(card.King) || r.Wild[rank] {
			break
		}
		held |= gridOfCard[number]
		count += r.Values[rank]
	}
	return held, count
}

func (r *Rules) aceMayJoinKing(held grid) bool {
	return (r.AceHigh || r.RoundTheCorner) && (held>>card.Ace)&(held>>card.King)&everySuit != 0
}

// bestSets chooses among cards that runs and sets both want. It returns those that go
// to sets, and the worth of all that is then melded. With 4♠ 5♠ 6♠ and four sixes, it tries all the
// sixes as a set, then the three that the run does not want, and then no set.
func (r *Rules) bestSets(runs, sets grid) (best grid, worth int) {
	if sets == 0 {
		for runs = runs.inRuns(); runs != 0; runs &= runs - 1 {
			worth += r.Values[runs.first().Rank]
		}
		return 0, worth
	}
	rank := sets.first().Rank
	whole := sets & (everySuit << rank)
	worth = -1
	try := func(set grid) {
		others, rest := r.bestSets(runs&^set, sets&^whole)
		if total := rest + set.size()*r.Values[rank]; total > worth {
			best, worth = set|others, total
		}
	}
	try(whole)
	for wanted := whole & runs; wanted != 0 && whole.size() > minSet; wanted &= wanted - 1 {
		try(whole &^ (wanted & -wanted))
	}
	if whole&runs != 0 {
		try(0)
	}
	return best, worth
}

// meldPlain lays out a hand, given the cards that could go into runs and into sets. It returns the worth of the melds too.
func (r *Rules) meldPlain(hand []card.Card, runs, sets grid) (melds []Meld, unmelded []card.Card, worth int) {
	if runs&sets != 0 {
		sets, _ = r.bestSets(runs, sets)
		runs = (runs &^ sets).inRuns()
	}
	firstOfEach := runs&^(runs<<1) | sets&^(sets<<16|sets<<32) // with no card just below it in its suit, or in its rank
	melds, space := spaceFor(firstOfEach.size(), len(hand))
	kept := copyAllBut(runs|sets, hand, space)
	unmelded, space = space[:kept:kept], space[kept:]
	for i := range melds {
		lowest := firstOfEach & -firstOfEach
		firstOfEach &^= lowest
		run := runs &^ (runs + lowest)              // to add 3♥ to 3♥ 4♥ 5♥ carries all along the row
		set := sets & ((sets & lowest) * everySuit) // to multiply 7♦ gives the sevens from there on
		worth += r.fillMeld(&melds[i], run, set, space)
		space = space[len(melds[i].Cards):]
	}
	return melds, unmelded, worth
}

// copyAllBut copies the cards of a hand that are not melded, and returns their number. It writes every card,
// and moves on past only those that it keeps, which compiles to no branch.
//
//go:noinline
func copyAllBut(melded grid, hand, space []card.Card) (kept int) {
	for i := range hand {
		number := asNumber(&hand[i])
		into := &space[kept]
		into.Rank, into.Suit = card.Rank(number), card.Suit(number>>8)
		if melded&gridOfCard[number] == 0 {
			kept++
		}
	}
	return kept
}

// fillMeld writes out a run or a set, whichever has cards, and returns its worth.
//
//go:noinline
func (r *Rules) fillMeld(m *Meld, run, set grid, space []card.Card) (worth int) {
	kind := Set
	if run != 0 {
		kind = Run
	}
	size := 0
	for cards := run | set; cards != 0; cards &= cards - 1 {
		c, into := cards.first(), &space[size]
		*into = c
		size++
		worth += r.Values[c.Rank]
	}
	m.Cards, m.Kind, m.Rank, m.suit = space[:size:size], kind, space[0].Rank, space[0].Suit
	return worth
}
