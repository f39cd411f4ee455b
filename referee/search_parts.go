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
}

// findMelds lists every meld that the hand could make.
func (h *hand) findMelds() {
	h.findSets()
	h.findRuns()
}

func (h *hand) findSets() {
	wilds := h.wildsIn(h.all)
	enough := max(minSet-wilds, 1)
	for i := 0; i+enough <= len(h.cards); i++ {
		rank := h.cards[i].Rank
		if h.cards[i+enough-1].Rank == rank && (i == 0 || h.cards[i-1].Rank != rank) {
			h.growSet(draft{}, rank, card.Clubs, nil)
		}
	}
	if wilds >= minSet {
		h.addPart(draft{takes: 1 << firstWildMeld}, Set, minSet, h.setLimit())
	}
}

// findRuns starts a run at each card that has enough above it: with one joker, 5♠ needs the 6♠ or the 7♠.
func (h *hand) findRuns() {
	wilds := h.wildsIn(h.all)
	for cards := h.firstCopies(h.all & allCards); cards != 0; cards &= cards - 1 {
		c := h.cards[cards.first()]
		if h.held.countInRow(c, min(h.MinRun, suitSize))+wilds >= h.MinRun {
			h.startRuns(c)
		}
	}
	if wilds >= minSet {
		h.addPart(draft{takes: 1 << firstWildMeld}, Run, h.MinRun, h.longestRun())
	}
}

func (h *hand) startRuns(c card.Card) {
	run := draft{takes: h.copies[c.Rank][c.Suit].lowest(), naturals: 1, low: int(c.Rank), high: int(c.Rank)}
	if c.Rank == card.Ace && !h.allowsRun(lowAce, lowAce) {
		run.low, run.high = highAce, highAce
	}
	h.growUp(run, c.Suit)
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
	if m.Kind == Set {
		h.growSet(d, m.Rank, card.Clubs, m.Cards[:m.naturals()])
	} else {
		h.growDown(d, m.suit)
	}
}

// addPart lists the draft if wild cards can bring it to between shortest and longest cards.
func (h *hand) addPart(d draft, kind Kind, shortest, longest int) {
	size := d.naturals + d.wilds
	needed := max(shortest-size, 0)
	room := min(longest-size, h.WildLimit.allowedWith(d.naturals)-d.wilds, h.wildsIn(h.all&^d.takes))
	if needed <= room && d.takes != 0 && (room > 0 || d.takes&allCards != 0) {
		h.parts = append(h.parts, part{d.takes, int8(needed), int8(room), kind})
		h.effort.spend(stepsToList)
	}
	h.effort.spend(stepsToMatch)
}

// growSet tries each number of copies of the rank in this suit and the later ones.
func (h *hand) growSet(d draft, rank card.Rank, suit card.Suit, onTable []card.Card) {
	for suit <= card.Spades && h.copies[rank][suit] == 0 {
		suit++
	}
	if suit > card.Spades {
		h.addPart(d, Set, minSet, h.setLimit())
		return
	}
	h.growSet(d, rank, suit+1, onTable)
	for _, c := range onTable {
		if h.mayClash(c, card.Card{Rank: rank, Suit: suit}) {
			return
		}
	}
	copies := h.copies[rank][suit] &^ d.takes
	if !h.RepeatSuits {
		copies = copies.lowest()
	}
	for ; copies != 0 && !h.effort.isSpent(); copies &= copies - 1 {
		d.takes |= copies.lowest()
		d.naturals++
		h.growSet(d, rank, suit+1, onTable)
	}
}

// growDown tries each choice of cards below a run, and with each, every choice above it.
func (h *hand) growDown(d draft, suit card.Suit) {
	h.growUp(d, suit)
	for d.low--; h.canStretch(d); d.low-- {
		if longer, held := h.withCard(d, d.low, suit); held {
			h.growDown(longer, suit)
		}
	}
}

// growUp lists a run, and tries each choice of cards above it. It may pass over a card
// that the hand holds, as with 5♠ Joker 7♠ when the 6♠ is wanted for a set.
func (h *hand) growUp(d draft, suit card.Suit) {
	if !h.allowsRun(d.low, d.high) {
		return
	}
	h.addPart(d, Run, max(h.MinRun, d.high-d.low+1), h.longestRun())
	for d.high++; h.canStretch(d); d.high++ {
		if longer, held := h.withCard(d, d.high, suit); held {
			h.growUp(longer, suit)
		}
	}
}

// canStretch reports whether wild cards could fill the gaps in a run, once a card is put at its new end.
func (h *hand) canStretch(d draft) bool {
	gaps := d.high - d.low - d.naturals - d.wilds
	mostAllowed := h.WildLimit.allowedWith(suitSize/2) - d.wilds
	return gaps <= min(h.wildsIn(h.all&^d.takes), mostAllowed) && h.allowsRun(d.low, d.high) && !h.effort.isSpent()
}

func (h *hand) withCard(d draft, position int, suit card.Suit) (longer draft, held bool) {
	firstCopy := h.copies[rankAt(position)][suit].lowest()
	d.takes |= firstCopy
	d.naturals++
	return d, firstCopy != 0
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
