package referee

import (
	"sync/atomic"

	"github.com/example/rummy/referee/card"
)

// A block is memory that layouts are cut from, each piece once. To allocate each layout
// by itself would take as long as to find it.
type block struct {
	melds [64]Meld
	cards [640]card.Card
	cut   atomic.Uint64 // how many of each have gone: melds in the upper half, and cards in the lower
}

// openBlock is shared by all goroutines. One addition claims a piece, so no two get the same.
var openBlock atomic.Pointer[block]

// spaceFor returns room for the melds and the cards of one layout.
func spaceFor(melds, cards int) ([]Meld, []card.Card) {
	for {
		if b := openBlock.Load(); b != nil {
			cut := b.cut.Add(uint64(melds)<<32 | uint64(cards))
			meldsCut, cardsCut := int(cut>>32), int(uint32(cut))
			if meldsCut <= len(b.melds) && cardsCut <= len(b.cards) {
				return b.melds[meldsCut-melds : meldsCut : meldsCut], b.cards[cardsCut-cards : cardsCut : cardsCut]
			}
		}
		openBlock.Store(new(block))
	}
}
