package referee

import (
	"flag"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/example/rummy/referee/card"
)

// This file holds slow and obvious referees, and random rules and hands to try them on.

// TestMain seeds the property tests. -rapid.seed and -rapid.checks on the command line still win.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "1000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func randomRules(t *rapid.T) *Rules {
	r := Standard()
	r.AceLow = rapid.Bool().Draw(t, "ace-low")
	r.AceHigh = rapid.Bool().Draw(t, "ace-high") || !r.AceLow
	r.RoundTheCorner = rapid.IntRange(0, 3).Draw(t, "corner") == 3
	r.MinRun = rapid.SampledFrom([]int{3, 3, 4, 5}).Draw(t, "min-run")
	r.MaxSet = rapid.SampledFrom([]int{4, 0, 3, 5}).Draw(t, "max-set")
	r.RepeatSuits = rapid.Bool().Draw(t, "repeat-suits")
	r.WildLimit = rapid.SampledFrom([]WildLimit{AnyWilds, OneNatural, HalfWild, 0, 1, 2, 3}).Draw(t, "wild-limit")
	r.Packs = rapid.IntRange(1, 3).Draw(t, "packs")
	r.Jokers = rapid.IntRange(0, 4).Draw(t, "jokers")
	r.TouchingRuns = rapid.IntRange(0, 3).Draw(t, "touching-runs") == 3
	for _, rank := range rapid.SliceOfN(rapid.SampledFrom([]card.Rank{card.Two, card.Ace, card.King}), 0, 2).Draw(t, "wild") {
		r.Wild[rank] = true
	}
	if rapid.Bool().Draw(t, "own values") {
		copy(r.Values[1:], rapid.SliceOfN(rapid.IntRange(0, 30), 14, 14).Draw(t, "values"))
	}
	return r
}

// randomPack shuffles a corner of the pack, so that hands are thick with melds.
func randomPack(t *rapid.T, r *Rules) []card.Card {
	pack := slices.Repeat([]card.Card{{Rank: card.Joker}}, r.Jokers)
	suits := rapid.IntRange(1, 4).Draw(t, "suits")
	low := rapid.SampledFrom([]int{11, 12, 1, 9, 5}).Draw(t, "lowest rank")
	for position := range rapid.IntRange(12/suits, 13/suits+1).Draw(t, "ranks") {
		for suit := range suits {
			c := card.Card{Rank: rankAt(low + position), Suit: card.Clubs + card.Suit(suit)}
			if position < suitSize {
				pack = append(pack, slices.Repeat([]card.Card{c}, r.Packs)...)
			}
		}
	}
	return rapid.Permutation(pack).Draw(t, "pack")
}

// naiveMeld tries every card for every wild card, and also leaving it as itself.
func naiveMeld(r *Rules, cards []card.Card, accept func(real []card.Card) bool) bool {
	var try func(real []card.Card, wilds int) bool
	try = func(real []card.Card, wilds int) bool {
		if !oneRank(real) && !distinctInOneSuit(real) {
			return false
		}
		if len(real) == len(cards) {
			return naiveWithinLimit(r.WildLimit, len(cards)-wilds, wilds) && accept(real)
		}
		c := cards[len(real)]
		if c.Rank != card.Joker && try(append(real, c), wilds) {
			return true
		}
		for i := 0; i < 52 && (c.Rank == card.Joker || r.Wild[c.Rank]); i++ {
			if try(append(real, card.Card{Rank: card.Rank(i%13 + 1), Suit: card.Suit(i/13 + 1)}), wilds+1) {
				return true
			}
		}
		return false
	}
	return try(nil, 0)
}

func naiveWithinLimit(limit WildLimit, naturals, wilds int) bool {
	return limit == AnyWilds || limit == OneNatural && naturals > 0 || limit == HalfWild && wilds <= naturals || wilds <= int(limit)
}

func oneRank(cards []card.Card) bool {
	return !slices.ContainsFunc(cards, func(c card.Card) bool { return c.Rank != cards[0].Rank })
}

func distinct(cards []card.Card) bool {
	for i, c := range cards {
		if slices.Contains(cards[:i], c) {
			return false
		}
	}
	return true
}

func distinctInOneSuit(cards []card.Card) bool {
	return !slices.ContainsFunc(cards, func(c card.Card) bool { return c.Suit != cards[0].Suit }) && distinct(cards)
}

func naiveSet(r *Rules, real []card.Card) bool {
	return len(real) >= 3 && (r.MaxSet == 0 || len(real) <= r.MaxSet) && oneRank(real) && (r.RepeatSuits || distinct(real))
}

// naiveRun looks for the ranks in a row, in the suit written out as the rules allow.
func naiveRun(r *Rules, real []card.Card) bool {
	row := []card.Rank{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}
	switch {
	case r.RoundTheCorner:
		row = slices.Concat(row, []card.Rank{1}, row, []card.Rank{1})
	case r.AceLow && r.AceHigh:
		row = slices.Concat([]card.Rank{1}, row, []card.Rank{1})
	case r.AceLow:
		row = slices.Insert(row, 0, 1)
	default:
		row = append(row, 1)
	}
	for i := 0; i+len(real) <= len(row) && len(real) >= r.MinRun && distinctInOneSuit(real); i++ {
		if !slices.ContainsFunc(real, func(c card.Card) bool { return !slices.Contains(row[i:i+len(real)], c.Rank) }) {
			return true
		}
	}
	return false
}

func subset(cards []card.Card, mask int) (some []card.Card) {
	for i, c := range cards {
		if mask>>i&1 == 1 {
			some = append(some, c)
		}
	}
	return some
}

// bruteDeadwoods tries every split into melds and deadwood, and returns the least for each subset of the hand.
func bruteDeadwoods(r *Rules, hand []card.Card) []int {
	least := make([]int, 1<<len(hand))
	isMeld := make([]bool, len(least))
	for mask := range least {
		isMeld[mask] = len(r.readings(subset(hand, mask))) > 0
		least[mask] = r.Count(subset(hand, mask))
		for meld := mask; meld > 0; meld = (meld - 1) & mask {
			if isMeld[meld] {
				least[mask] = min(least[mask], least[mask&^meld])
			}
		}
	}
	return least
}

// bruteDeadwood tries every split of the hand into lay-offs, melds and deadwood.
func bruteDeadwood(r *Rules, hand []card.Card, table [][]card.Card) int {
	least := bruteDeadwoods(r, hand)
	for _, meld := range table {
		before := slices.Clone(least)
		for added := 1; added < len(least); added++ {
			if !naiveLayOff(r, subset(hand, added), meld) {
				continue
			}
			for mask := added; mask < len(least); mask = (mask + 1) | added {
				least[mask] = min(least[mask], before[mask&^added])
			}
		}
	}
	return least[len(least)-1]
}

// naiveLayOff reports whether the longer meld has a reading in which the table's cards stand as they did.
func naiveLayOff(r *Rules, cards, meld []card.Card) bool {
	table, _ := r.readTable(nil, [][]card.Card{meld})
	r = r.onTheTable()
	for _, was := range table[0] {
		if slices.ContainsFunc(r.colours(slices.Concat(meld, cards)), func(m Meld) bool { return was.Kind == Colour && m.suit == was.suit }) {
			return true
		}
		if _, ok := r.asSet(slices.Concat(meld, cards), was.Rank); was.Kind == Set && ok && len(meld)+len(cards) <= r.setLimit() {
			return true
		}
		for below := 0; was.Kind == Run && below <= len(cards); below++ {
			low := was.low() - below
			if !r.allowsRun(low, low+len(meld)+len(cards)-1) {
				continue
			}
			run := slices.Concat(make([]card.Card, below), was.Cards, make([]card.Card, len(cards)-below))
			if _, ok := r.asRun(fill(r, run, cards, was.suit, low), was.suit, low); ok {
				return true
			}
		}
	}
	return false
}

// fill puts cards in the empty places of a run: each in its own if it has one, and the rest anywhere.
func fill(r *Rules, run, cards []card.Card, suit card.Suit, low int) []card.Card {
	for i := range run {
		if own := slices.IndexFunc(cards, func(c card.Card) bool { return r.belongsAt(c, low+i, suit) }); run[i].Rank == 0 && own >= 0 {
			run[i], cards = cards[own], remove(cards, cards[own])
		}
	}
	for i := range run {
		if run[i].Rank == 0 {
			run[i], cards = cards[0], cards[1:]
		}
	}
	return run
}

func anyTwoGroupsMeet(r *Rules, contract Contract, hand []card.Card) bool {
	readings := make([][]Meld, 1<<len(hand))
	for mask := range readings {
		readings[mask] = r.readings(subset(hand, mask))
	}
	met := false
	for a := range readings {
		for b := 0; b < a && len(readings[a]) > 0 && !met; b++ {
			if a&b == 0 && len(readings[b]) > 0 {
				met = r.meets(contract, [][]Meld{readings[a], readings[b]}) != nil
			}
		}
	}
	return met
}
