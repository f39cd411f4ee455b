package referee

import (
	"slices"

	"github.com/example/rummy/referee/card"
)

// maxBare is the most bare ranks for which every choice of suits is tried.
const maxBare = 5

// LayOff lays off what it best can of the cards, and melds none of them. Bare ranks stay in the hand.
func (r *Rules) LayOff(cards []card.Card, onto ...[]card.Card) (Layout, error) {
	table, err := r.readTable(cards, onto)
	if err != nil {
		return Layout{}, err
	}
	return r.layOffBelow(impossible, cards, table)
}

func (r *Rules) layOffBelow(limit int, cards []card.Card, table [][]Meld) (Layout, error) {
	h := r.newHand(withoutBare(cards))
	defer h.release()
	if r.LayOffs {
		h.findLayOffs(table)
	}
	return h.bestLayout(cards, goal{below: limit})
}

// CheckLayOff rules on whether all the cards can be laid off, by a player who has melded or not,
// and says where each goes. The error is a [*Fault].
func (r *Rules) CheckLayOff(cards []card.Card, melded bool, onto ...[]card.Card) ([]LayOff, error) {
	table, err := r.readTable(cards, onto)
	switch {
	case err != nil:
		return nil, err
	case !r.LayOffs:
		return nil, fault(NoLayOff, "%s cannot be laid off: there are no lay-offs at this table.", card.Join(cards))
	case r.LayOffRestriction && !melded:
		return nil, fault(NoLayOff, "%s cannot be laid off: only a player who has melded may lay off.", card.Join(cards))
	}
	counting := r.withEffort().countingCards()
	play, err := counting.inEverySuit("can be laid off", cards, onto, func(suited []card.Card) (play, error) {
		layout, err := counting.layOffBelow(impossible, suited, table)
		return play{layOffs: layout.LayOffs, stuck: layout.Unmelded}, err
	})
	if len(play.stuck) > 0 {
		return nil, r.whyNoLayOff(cards, play.stuck, onto)
	}
	return play.layOffs, err
}

// A play is what becomes of cards that are put to the melds on the table.
type play struct {
	layOffs []LayOff
	swaps   []Swap
	stuck   []card.Card // those that have no place there
}

// inEverySuit tries a play with each choice of suits that the pack leaves for the bare ranks, and asks for the suits
// if it works with some and not with others. The last king needs no suit to go on K♥ K♦ K♣, but a 7 needs one for 4♥ 5♥ 6♥.
func (r *Rules) inEverySuit(question string, cards []card.Card, onto [][]card.Card, try func([]card.Card) (play, error)) (play, error) {
	if countFunc(cards, card.Card.Bare) > maxBare {
		return play{}, dependsOnSuits(question, cards)
	}
	var last play
	tried := false
	for suited := range inAllSuits(cards) {
		r.Effort.spend(stepsToRead * (1 + len(onto)))
		if r.checkCards(suited, onto) != nil {
			continue
		}
		p, err := try(suited)
		if err != nil {
			return play{}, err
		}
		if tried && (len(p.stuck) == 0) != (len(last.stuck) == 0) {
			return play{}, dependsOnSuits(question, cards)
		}
		groups := [][]card.Card{p.stuck}
		for _, layOff := range p.layOffs {
			groups = append(groups, layOff.Cards)
		}
		forgetSuits(cards, suited, groups)
		last, tried = p, true
	}
	if !tried {
		return play{}, r.checkCards(inMixedSuits(cards), onto)
	}
	return last, nil
}

// countingCards returns the same rules with every card worth one.
func (r *Rules) countingCards() *Rules {
	ones := *r
	for rank := range ones.Values {
		ones.Values[rank] = 1
	}
	return &ones
}

func (r *Rules) whyNoLayOff(cards, stuck []card.Card, onto [][]card.Card) error {
	if len(onto) != 1 {
		return fault(NoLayOff, "%s cannot be laid off: none of %s would still be a meld.", card.Join(stuck), card.Join(onto...))
	}
	meld := card.Join(onto[0])
	if longer := slices.Concat(onto[0], cards); len(r.readings(longer)) == 0 && !r.meldsInSomeSuits(longer) {
		return fault(NoLayOff, "%s cannot be laid off on %s. %v", card.Join(stuck), meld, r.whyNoMeld(longer))
	}
	return fault(NoLayOff, "%s cannot be laid off on %s: a wild card on the table keeps its place.", card.Join(stuck), meld)
}

// readTable checks a hand and the melds on the table, and returns the readings that each meld may be added
// to in. A run given in ascending order is read so alone: 5♠ 6♠ Joker takes the 8♠, and not the 7♠.
func (r *Rules) readTable(hand []card.Card, onto [][]card.Card) ([][]Meld, error) {
	switch {
	case len(hand) > maxArranged:
		return nil, fault(TooManyCards, "%d cards are too many to arrange: the limit is %d.", len(hand), maxArranged)
	case len(onto) > maxOnTable:
		return nil, fault(TooManyCards, "%d melds are too many to lay off on: the limit is %d.", len(onto), maxOnTable)
	}
	table, err := r.readAll(hand, onto)
	if err != nil {
		return nil, err
	}
	for i, readings := range table {
		table[i] = readingsAsLaid(onto[i], readings)
	}
	return table, nil
}
