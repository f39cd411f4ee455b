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
	h := r.layOut(slices.DeleteFunc(slices.Clone(cards), card.Card.Bare))
	return h.lay(cards, h.best(h.withTable(nil, table))), nil
}

// CheckLayOff rules on whether all the cards can be laid off, by a player who has melded or not,
// and says where each goes. The error is a [*Fault].
func (r *Rules) CheckLayOff(cards []card.Card, melded bool, onto ...[]card.Card) ([]LayOff, error) {
	if _, err := r.readTable(cards, onto); err != nil {
		return nil, err
	}
	switch {
	case !r.LayOffs:
		return nil, fault(NoLayOff, "%s cannot be laid off: there are no lay-offs at this table.", card.Join(cards))
	case r.LayOffRestriction && !melded:
		return nil, fault(NoLayOff, "%s cannot be laid off: only a player who has melded may lay off.", card.Join(cards))
	}
	askForSuits := fault(NeedsSuits, "Whether %s can be laid off depends on the suits. Type them, like %s.",
		card.Join(cards), card.Plain(card.Join(inMixedSuits(cards))))
	if len(slices.DeleteFunc(slices.Clone(cards), func(c card.Card) bool { return !c.Bare() })) > maxBare {
		return nil, askForSuits
	}
	var yes []LayOff
	var no error
	for suited := range inAllSuits(cards) {
		if layout, err := r.countingCards().LayOff(suited, onto...); err == nil {
			groups := [][]card.Card{layout.Unmelded}
			for _, layOff := range layout.LayOffs {
				groups = append(groups, layOff.Cards)
			}
			forgetSuits(cards, suited, groups)
			if layout.Deadwood == 0 {
				yes = layout.LayOffs
			} else {
				no = r.whyNoLayOff(cards, layout.Unmelded, onto)
			}
		}
		if yes != nil && no != nil {
			return nil, askForSuits
		}
	}
	if yes == nil && no == nil && len(cards) > 0 {
		return nil, r.checkCards(inMixedSuits(cards), onto)
	}
	return yes, no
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
	if err != nil || !r.LayOffs {
		return nil, err
	}
	for i, readings := range table {
		asGiven := func(m Meld) bool { return m.Kind == Run && slices.Equal(m.Cards, onto[i]) }
		if slices.ContainsFunc(readings, asGiven) {
			table[i] = slices.DeleteFunc(readings, func(m Meld) bool { return m.Kind == Run && !asGiven(m) })
		}
	}
	return table, nil
}

// withTable adds the table's melds to the things in play, and returns all the parts there are to search.
func (h *hand) withTable(own []part, table [][]Meld) []part {
	h.all |= (pile(1)<<len(table) - 1) << firstOnTable
	return bestFirst(append(append(own, h.layOffParts(table)...), h.wildParts()...))
}
