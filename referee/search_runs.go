package referee

import "github.com/example/rummy/referee/card"

// This file lists the runs that a hand could make, and what it could add to one.

// findRuns starts a run at each card that has enough above it: with one joker, 5♠ needs the 6♠ or the 7♠.
func (h *hand) findRuns() {
	wilds := h.wildsIn(h.all)
	for cards := h.firstCopies(h.all & allCards); cards != 0; cards &= cards - 1 {
		c := h.cards[cards.first()]
		if h.mayBeNatural(c) && h.countInRow(int(c.Rank), min(h.MinRun, suitSize), c.Suit)+wilds >= h.MinRun {
			h.startRuns(c, cards.lowest())
		}
		if three := cards.lowest() * 0b111; h.IdenticalRun && three&^h.copiesOf(c.Rank, c.Suit) == 0 {
			h.addPart(draft{takes: three, naturals: 3}, Run, 3, 3)
		}
	}
	if wilds >= h.minSet() && h.Runs != NoRuns {
		h.addPart(draft{takes: 1 << firstWildMeld}, Run, h.MinRun, h.longestRun())
	}
}

func (h *hand) startRuns(c card.Card, takes pile) {
	run := draft{takes: takes, naturals: 1, low: int(c.Rank), high: int(c.Rank)}
	if c.Rank == card.Ace && !h.allowsRun(lowAce, lowAce) {
		run.low, run.high = highAce, highAce
	}
	h.growUp(run, c.Suit)
}

// growDown tries each choice of cards below a run, and with each, every choice above it.
func (h *hand) growDown(d draft, suit card.Suit) {
	h.growUp(d, suit)
	for d.low--; h.canStretch(d); d.low-- {
		for cards := h.fitting(d.low, suit); cards != 0; cards &= cards - 1 {
			longer := d.with(cards.lowest())
			longer.wildBelow = false
			h.growDown(longer, suit)
		}
		if h.WildsApart && d.wildBelow {
			return
		}
		d.wildBelow = true
	}
}

// growUp lists a run, and tries each choice of cards above it. It may pass over a card
// that the hand holds, as with 5♠ Joker 7♠ when the 6♠ is wanted for a set.
func (h *hand) growUp(d draft, suit card.Suit) {
	if !h.allowsRun(d.low, d.high) {
		return
	}
	h.addPart(d, Run, max(h.MinRun, d.high-d.low+1), h.longestWithWilds(d))
	for d.high++; h.canStretch(d); d.high++ {
		for cards := h.fitting(d.high, suit); cards != 0; cards &= cards - 1 {
			longer := d.with(cards.lowest())
			longer.wildAbove = false
			h.growUp(longer, suit)
		}
		if h.WildsApart && d.wildAbove {
			return
		}
		d.wildAbove = true
	}
}

func (d draft) with(natural pile) draft {
	d.takes |= natural
	d.naturals++
	return d
}

// longestWithWilds returns how long wild cards could make a run. Where they must stand apart, each end takes one at most.
func (h *hand) longestWithWilds(d draft) int {
	if !h.WildsApart {
		return h.longestRun()
	}
	if !d.wildBelow && h.allowsRun(d.low-1, d.high) {
		d.low--
	}
	if !d.wildAbove && h.allowsRun(d.low, d.high+1) {
		d.high++
	}
	return d.high - d.low + 1
}

// canStretch reports whether wild cards could fill the gaps in a run, once a card is put at its new end.
func (h *hand) canStretch(d draft) bool {
	gaps := d.high - d.low - d.naturals - d.wilds
	mostAllowed := h.rulesFor(d).WildLimit.allowedWith(suitSize-gaps-d.wilds) - d.wilds
	return gaps <= min(h.wildsIn(h.all&^d.takes), mostAllowed) && h.allowsRun(d.low, d.high) && !h.effort.isSpent()
}
