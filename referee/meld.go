package referee

import (
	"github.com/example/rummy/referee/card"
)

// Kind is a set, a run, or cards of one colour.
type Kind uint8

// The kinds of meld.
const (
	Set Kind = iota + 1
	Run
	Colour
)

// String is "set", "run" or "colour".
func (k Kind) String() string {
	switch k {
	case Run:
		return "run"
	case Colour:
		return "colour"
	}
	return "set"
}

// Meld is a set, or a run in order with each wild card in its place.
type Meld struct {
	Cards []card.Card
	Kind  Kind
	Rank  card.Rank // of a set, or of the card that a run starts with

	suit  card.Suit // of a run or a colour
	wilds int8      // how many of the cards stand for others
}

// String writes the meld's cards.
func (m Meld) String() string { return card.Join(m.Cards) }

// Pure reports whether the meld is a run with no wild card standing in. Where sevens are wild, 6♦ 7♦ 8♦ is still pure.
func (m Meld) Pure() bool { return m.Kind == Run && m.wilds == 0 }

// naturals returns how many of the cards stand for themselves. Except in a run, they come first.
func (m Meld) naturals() int { return len(m.Cards) - int(m.wilds) }

// low and high are the positions of a run's ends.
func (m Meld) low() int  { return int(m.Rank) }
func (m Meld) high() int { return m.low() + len(m.Cards) - 1 }

// Groups returns the cards of each meld.
func Groups(melds []Meld) [][]card.Card {
	groups := make([][]card.Card, len(melds))
	for i, m := range melds {
		groups[i] = m.Cards
	}
	return groups
}

// Check rules on groups of cards, each in any order, and returns them as melds. A group that reads
// both ways is a set. The error is a [*Fault].
func (r *Rules) Check(groups ...[]card.Card) ([]Meld, error) {
	readings, err := r.readAll(nil, groups)
	if err != nil {
		return nil, err
	}
	melds := make([]Meld, len(groups))
	for i := range groups {
		melds[i] = readings[i][0]
		if best := r.bestReading(readings[i]); best.Pure() {
			melds[i] = best
		}
	}
	return melds, nil
}

// readAll returns every reading of each group, having checked that the pack holds them and the other cards.
func (r *Rules) readAll(others []card.Card, groups [][]card.Card) ([][]Meld, error) {
	if err := r.checkCards(others, groups); err != nil {
		return nil, err
	}
	readings := make([][]Meld, len(groups))
	var unsure error
	for i, group := range groups {
		readings[i] = r.readings(group)
		switch {
		case len(readings[i]) > 0:
		case r.meldsInSomeSuits(group):
			unsure = r.askForSuits(group)
		default:
			return nil, r.whyNoMeld(group)
		}
	}
	return readings, unsure
}
