package referee

import (
	"cmp"
	"slices"

	"github.com/example/rummy/referee/card"
)

// A part is the natural cards of one meld or lay-off, and how many wild cards it must and may take:
// 5♠ 8♠ needs two, and 7♥ 7♣ needs one and has room for two.
//
// A 2♥ with two uses that is given up to be wild is a part too. It needs minus one, as it adds one to the supply.
type part struct {
	takes                 pile
	wildsNeeded, wildRoom int8
	kind                  Kind
}

func (p part) givesUpWild() bool { return p.wildRoom < 0 }

// A draft is a meld as far as it has been built.
type draft struct {
	takes     pile
	naturals  int
	wilds     int // those already on the table
	low, high int // of a run

	wildBelow, wildAbove bool // a wild card ends the run there
}

// findMelds lists every meld that the hand could make.
func (h *hand) findMelds() {
	h.findSets()
	h.findRuns()
	if h.MinColour > 0 {
		for _, suit := range h.Deck.Suits() {
			h.growColour(draft{}, suit)
		}
	}
}

func (h *hand) findSets() {
	wilds := h.wildsIn(h.all)
	for rank, held := range h.ofRank {
		if held.size() >= max(h.minSet()-wilds, 1) {
			h.growSet(draft{}, card.Rank(rank), nil)
		}
	}
	if wilds >= h.minSet() {
		h.addPart(draft{takes: 1 << firstWildMeld}, Set, h.minSet(), h.setLimit())
	}
}

// findLayOffs puts the table's melds among the things in play, and lists every way to add to each reading of each, if any is allowed.
func (h *hand) findLayOffs(table [][]Meld) {
	h.all |= firstThings(len(table)) << firstOnTable
	if !h.LayOffs {
		return
	}
	for i, readings := range table {
		for _, m := range readings {
			h.growOnTable(m, 1<<(firstOnTable+i))
		}
	}
}

func (h *hand) growOnTable(m Meld, takes pile) {
	d := draft{takes: takes, naturals: m.naturals(), wilds: int(m.wilds), low: m.low(), high: m.high()}
	switch m.Kind {
	case Set:
		h.growSet(d, m.Rank, m.Cards[:m.naturals()])
	case Colour:
		h.growColour(d, m.suit)
	default:
		d.wildBelow, d.wildAbove = !h.belongsAt(m.Cards[0], d.low, m.suit), !h.belongsAt(m.Cards[len(m.Cards)-1], d.high, m.suit)
		h.growDown(d, m.suit)
	}
}

// rulesFor returns the rules that a draft is held to.
func (h *hand) rulesFor(d draft) *Rules {
	if d.takes>>firstOnTable != 0 {
		return h.onTheTable()
	}
	return h.Rules
}

// addPart lists the draft if wild cards can bring it to between shortest and longest cards.
func (h *hand) addPart(d draft, kind Kind, shortest, longest int) {
	size := d.naturals + d.wilds
	needed := max(shortest-size, 0)
	room := min(longest-size, h.rulesFor(d).mostWilds(kind, d.naturals)-d.wilds, h.wildsIn(h.all&^d.takes))
	if needed <= room && d.takes != 0 && (room > 0 || d.takes&allCards != 0) {
		h.parts = append(h.parts, part{d.takes, int8(needed), int8(room), kind})
		h.effort.spend(stepsToList)
	}
	h.effort.spend(stepsToMatch)
}

// growSet lists each choice of the cards of a rank, beside those on the table.
func (h *hand) growSet(d draft, rank card.Rank, onTable []card.Card) {
	var choices []pile
	for i, suit := range h.Deck.Suits() {
		copies := h.copies[rank][i] &^ d.takes
		if !h.RepeatSuits {
			copies = copies.lowest()
		}
		if !slices.ContainsFunc(onTable, func(c card.Card) bool { return h.mayClash(c, card.Card{Rank: rank, Suit: suit}) }) {
			choices = append(choices, copies)
		}
	}
	h.eachNumberOf(choices, d, func(d draft) {
		longest := h.setLimit()
		if !h.takesWilds(rank) {
			longest = min(longest, d.naturals)
		}
		h.addPart(d, Set, h.minSet(), longest)
	})
}

func (h *hand) growColour(d draft, suit card.Suit) {
	var choices []pile
	for rank := card.Ace; rank <= card.King; rank++ {
		choices = append(choices, h.copiesOf(rank, suit)&^d.takes)
	}
	h.eachNumberOf(choices, d, func(d draft) { h.addPart(d, Colour, h.MinColour, unlimited) })
}

// eachNumberOf adds to the draft each number of the copies of each card, from none to all.
func (h *hand) eachNumberOf(choices []pile, d draft, list func(draft)) {
	if len(choices) == 0 {
		list(d)
		return
	}
	h.eachNumberOf(choices[1:], d, list)
	for copies := choices[0]; copies != 0 && !h.effort.isSpent(); copies &= copies - 1 {
		d.takes |= copies.lowest()
		d.naturals++
		h.eachNumberOf(choices[1:], d, list)
	}
}

// readyParts adds the cards that may be given up to be wild, drops each part that another covers, and puts
// first the parts that meld most cards with fewest wild ones, so that the search meets a good layout early.
func (h *hand) readyParts() {
	for cards := h.firstCopies(h.twoUses); cards != 0; cards &= cards - 1 {
		h.parts = append(h.parts, part{takes: cards.lowest(), wildsNeeded: -1, wildRoom: -1})
	}
	if len(h.parts) < 2 {
		return
	}
	slices.SortFunc(h.parts, byCardsTaken)
	h.parts = slices.CompactFunc(h.parts, func(a, b part) bool {
		return a.takes == b.takes && a.kind == b.kind && (a.wildRoom == b.wildRoom || a.wildsNeeded == b.wildsNeeded)
	})
	slices.SortFunc(h.parts, func(a, b part) int {
		if a.promise() != b.promise() {
			return b.promise() - a.promise()
		}
		return byCardsTaken(a, b)
	})
}

// byCardsTaken brings together the parts that take the same things, the most accommodating first.
func byCardsTaken(a, b part) int {
	if a.takes != b.takes {
		return cmp.Compare(a.takes, b.takes)
	}
	return cmp.Or(int(a.kind)-int(b.kind), int(a.wildsNeeded-b.wildsNeeded), int(b.wildRoom-a.wildRoom))
}

// promise is a guess at how good a part is. To give a card up to be wild is as bad as to need four.
func (p part) promise() int {
	if p.givesUpWild() {
		return 1 - 2*4
	}
	return p.takes.cardCount() - 2*int(p.wildsNeeded)
}
