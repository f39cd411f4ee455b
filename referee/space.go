package referee

import (
	"sync"

	"github.com/example/rummy/referee/card"
)

// A block is memory that layouts are cut from, each piece once. To allocate each layout
// by itself would take as long as to find it.
type block struct {
	melds              [64]Meld
	cards              [640]card.Card
	meldsCut, cardsCut int
}

var blocks = sync.Pool{New: func() any { return new(block) }}

// spaceFor returns room for the melds and the cards of one layout.
func spaceFor(melds, cards int) ([]Meld, []card.Card) {
	b := blocks.Get().(*block)
	if b.meldsCut+melds > len(b.melds) || b.cardsCut+cards > len(b.cards) {
		b = new(block)
	}
	firstMeld, firstCard := b.meldsCut, b.cardsCut
	b.meldsCut += melds
	b.cardsCut += cards
	meldSpace, cardSpace := b.melds[firstMeld:b.meldsCut:b.meldsCut], b.cards[firstCard:b.cardsCut:b.cardsCut]
	blocks.Put(b)
	return meldSpace, cardSpace
}
