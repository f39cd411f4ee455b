package referee

import (
	"cmp"
	"slices"

	"github.com/example/rummy/referee/card"
)

// A part is the natural cards of one meld or lay-off, and how many wild cards it must and may take:
// 5♠ 8♠ needs two, and 7♥ 7♣ needs one and has room for two. A dual card that is given up to be
// wild is a part too, which takes minus one.
type part struct {
	takes       pile
	least, most int8
	kind        Kind
}

// A stem is a meld as far as it has been built.
type stem struct {
	takes     pile
	naturals  int
	wilds     int // those already on the table
	low, high int // of a run
}

// A finder lists the parts that a hand holds.
type finder struct {
	*hand
	parts []part
}

// ownParts lists every meld that the hand could make.
func (h *hand) ownParts() []part {
	f := finder{h, make([]part, 0, 16)}
	for i, c := range h.cards {
		if i == 0 || c.Rank != h.cards[i-1].Rank {
			f.growSet(stem{}, c.Rank, card.Clubs, nil)
		}
		if bit := pile(1) << i; bit == h.copies[c.Rank][c.Suit].lowest() {
			f.growUp(stem{takes: bit, naturals: 1, low: int(c.Rank), high: int(c.Rank)}, c.Suit)
			if c.Rank == card.Ace && !h.spans(1, 1) {
				f.growUp(stem{takes: bit, naturals: 1, low: 14, high: 14}, c.Suit)
			}
		}
	}
	if slot := (h.all &^ allCards).lowest(); slot != 0 && slot.first() < firstOnTable {
		f.add(stem{takes: slot}, Set, minSet, h.setLimit())
		f.add(stem{takes: slot}, Run, h.MinRun, h.longestRun())
	}
	return f.parts
}

// layOffParts lists every way to add to the melds on the table, given the readings of each.
func (h *hand) layOffParts(table [][]Meld) []part {
	f := finder{hand: h}
	for i, readings := range table {
		for _, m := range readings {
			s := stem{pile(1) << (firstOnTable + i), len(m.Cards) - int(m.wilds), int(m.wilds), m.low(), m.high()}
			if m.Kind == Set {
				f.growSet(s, m.Rank, card.Clubs, m.Cards[:s.naturals])
			} else {
				f.growDown(s, m.suit)
			}
		}
	}
	return f.parts
}

// wildParts lists the dual cards, each given up to be wild.
func (h *hand) wildParts() []part {
	var parts []part
	for duals := h.duals &^ (h.twins << 1); duals != 0; duals &= duals - 1 {
		parts = append(parts, part{takes: duals.lowest(), least: -1, most: -1})
	}
	return parts
}

// add lists the stem if wild cards can bring it to between shortest and longest cards.
func (f *finder) add(s stem, kind Kind, shortest, longest int) {
	size := s.naturals + s.wilds
	least := max(shortest-size, 0)
	most := min(longest-size, f.WildLimit.beside(s.naturals)-s.wilds, f.wildsIn(f.all&^s.takes))
	if least <= most && s.takes != 0 && (most > 0 || s.takes&allCards != 0) {
		f.parts = append(f.parts, part{s.takes, int8(least), int8(most), kind})
	}
}

// growSet tries each number of copies of the rank in this suit and the later ones.
func (f *finder) growSet(s stem, rank card.Rank, suit card.Suit, onTable []card.Card) {
	if suit > card.Spades {
		f.add(s, Set, minSet, f.setLimit())
		return
	}
	f.growSet(s, rank, suit+1, onTable)
	copies := f.copies[rank][suit]
	if !f.RepeatSuits {
		copies = copies.lowest()
	}
	if slices.ContainsFunc(onTable, func(c card.Card) bool { return f.mayClash(c, card.Card{Rank: rank, Suit: suit}) }) {
		return
	}
	for ; copies != 0; copies &= copies - 1 {
		s.takes |= copies.lowest()
		s.naturals++
		f.growSet(s, rank, suit+1, onTable)
	}
}

// growDown tries each choice of cards below a run, and with each, every choice above it.
func (f *finder) growDown(s stem, suit card.Suit) {
	f.growUp(s, suit)
	for s.low--; f.spans(s.low, s.high) && f.canBridge(s); s.low-- {
		if next, ok := f.with(s, s.low, suit); ok {
			f.growDown(next, suit)
		}
	}
}

// growUp lists a run, and tries each choice of cards above it. It may pass over a card
// that the hand holds, as with 5♠ Joker 7♠ when the 6♠ is wanted for a set.
func (f *finder) growUp(s stem, suit card.Suit) {
	if !f.spans(s.low, s.high) {
		return
	}
	f.add(s, Run, max(f.MinRun, s.high-s.low+1), f.longestRun())
	for s.high++; f.spans(s.low, s.high) && f.canBridge(s); s.high++ {
		if next, ok := f.with(s, s.high, suit); ok {
			f.growUp(next, suit)
		}
	}
}

// canBridge reports whether wild cards could fill the gaps in a run, once a card is put at its new end.
func (f *finder) canBridge(s stem) bool {
	gaps := s.high - s.low - s.naturals - s.wilds
	return gaps <= min(f.wildsIn(f.all&^s.takes), f.WildLimit.beside(suitSize/2)-s.wilds)
}

func (f *finder) with(s stem, position int, suit card.Suit) (stem, bool) {
	held := f.copies[rankAt(position)][suit].lowest()
	s.takes |= held
	s.naturals++
	return s, held != 0
}

func (r *Rules) longestRun() int {
	if r.spans(1, 13) || r.spans(2, 14) {
		return suitSize
	}
	return suitSize - 1
}

// bestFirst sorts parts so that a good layout is met early, and drops those that another covers.
func bestFirst(parts []part) []part {
	slices.SortFunc(parts, func(a, b part) int {
		return cmp.Or(cmp.Compare(a.takes, b.takes), int(a.kind)-int(b.kind), int(a.least-b.least), int(b.most-a.most))
	})
	parts = slices.CompactFunc(parts, func(a, b part) bool {
		return a.takes == b.takes && a.kind == b.kind && (a.most == b.most || a.least == b.least) && min(a.least, b.least) >= 0
	})
	merit := func(p part) int { return (p.takes & allCards).size() - 2*max(int(p.least), -4*int(p.least)) }
	slices.SortStableFunc(parts, func(a, b part) int { return merit(b) - merit(a) })
	return parts
}
