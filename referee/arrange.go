package referee

import (
	"slices"

	"github.com/example/rummy/referee/card"
)

// Layout is a hand as it lies on the table.
type Layout struct {
	Melds    []Meld
	LayOffs  []LayOff
	Unmelded []card.Card
	Deadwood int // what the unmelded cards are worth

	Remark string // under [PureRun], the sentence that says why cards count though they could be melded
}

// LayOff is cards added to a meld on the table.
type LayOff struct {
	Cards []card.Card
	Onto  int // which meld, counting from 0
}

// LaidOff returns all the cards that were laid off.
func (l Layout) LaidOff() []card.Card {
	var cards []card.Card
	for _, layOff := range l.LayOffs {
		cards = append(cards, layOff.Cards...)
	}
	return cards
}

// Arrange returns a layout of up to 25 cards with the least deadwood. If the rules allow lay-offs, it
// chooses them, on the melds given, together with the hand's own melds. A hand with bare ranks in it is
// counted as it stands, unless it could hold a set. Where nothing is melded, Unmelded may be the hand
// itself and not a copy. Under [PureRun] the deadwood is the least under that condition, and the melds are
// those that are not counted. The error is a [*Fault].
func (r *Rules) Arrange(hand []card.Card, onto ...[]card.Card) (Layout, error) {
	if held, isPlain := r.plainHand(hand); isPlain && len(onto) == 0 {
		return r.arrangePlain(hand, held), nil
	}
	return r.arrangeBySearch(hand, onto)
}

func (r *Rules) arrangeBySearch(cards []card.Card, onto [][]card.Card) (Layout, error) {
	table, err := r.readTable(cards, onto)
	if err != nil {
		return Layout{}, err
	}
	return r.arrangeBelow(impossible, cards, table)
}

// arrangeBelow returns the best layout, if that leaves less than the limit. If not, its deadwood is no less than the limit.
func (r *Rules) arrangeBelow(limit int, cards []card.Card, table [][]Meld) (Layout, error) {
	switch {
	case anyBare(cards):
		return r.arrangeBare(limit, cards, table)
	case r.PureRun != 0:
		return r.withEffort().arrangeAroundPureRun(limit, cards)
	}
	searched := cards
	if len(table) == 0 {
		searched = r.appendMeldable(make([]card.Card, 0, maxArranged), cards)
	}
	if len(searched) == 0 {
		return Layout{Unmelded: slices.Clone(cards), Deadwood: r.Count(cards)}, nil
	}
	h := r.newHand(searched)
	defer h.release()
	h.findMelds()
	h.findLayOffs(table)
	return h.bestLayout(cards, goal{below: limit - r.Count(cards) + r.Count(searched)})
}

// remove returns the cards without one copy of each of the others.
func remove(cards []card.Card, others ...card.Card) []card.Card {
	return removeInPlace(slices.Clone(cards), others)
}

func removeInPlace(cards, others []card.Card) []card.Card {
	for _, c := range others {
		i := slices.Index(cards, c)
		cards = append(cards[:i], cards[i+1:]...)
	}
	return cards
}
