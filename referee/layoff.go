package referee

import (
	"slices"

	"github.com/elliotchance/pie/v2"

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
	h.findLayOffs(table)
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
		layout, err := counting.layOffBelow(1, suited, table)
		return play{works: layout.Deadwood == 0, layOffs: layout.LayOffs}, err
	})
	if err == nil && !play.works {
		return nil, r.whyNoLayOff(cards, counting.stuck(cards, play.suited, table), onto)
	}
	return play.layOffs, err
}

// stuck returns the fewest cards that cannot be laid off. They only go to word a no, so if they are hard to find it returns nil.
func (r *Rules) stuck(cards, suited []card.Card, table [][]Meld) []card.Card {
	brief := *r
	brief.Effort = &Effort{steps: maxSteps - stepsToExplain}
	layout, _ := brief.layOffBelow(impossible, suited, table)
	r.Effort.spend(brief.Effort.steps - (maxSteps - stepsToExplain))
	forgetSuits(cards, suited, append([][]card.Card{layout.Unmelded}, layOffGroups(layout.LayOffs)...))
	return layout.Unmelded
}

func layOffGroups(layOffs []LayOff) (groups [][]card.Card) {
	for _, layOff := range layOffs {
		groups = append(groups, layOff.Cards)
	}
	return groups
}

// A play is what becomes of cards that are put to the melds on the table.
type play struct {
	works   bool // every card has a place there
	layOffs []LayOff
	swaps   []Swap
	suited  []card.Card // the cards, with the suits that were tried
}

// inEverySuit tries a play with each choice of suits that the pack leaves for the bare ranks, and asks for the suits
// if it works with some and not with others. The last king needs no suit to go on K♥ K♦ K♣, but a 7 needs one for 4♥ 5♥ 6♥.
func (r *Rules) inEverySuit(question string, cards []card.Card, onto [][]card.Card, try func([]card.Card) (play, error)) (play, error) {
	if len(pie.Filter(cards, card.Card.Bare)) > maxBare {
		return play{}, r.dependsOnSuits(question, cards)
	}
	var last *play
	for suited := range r.inAllSuits(cards) {
		r.Effort.spend(stepsToRead * (1 + len(onto)))
		if r.checkCards(suited, onto) != nil {
			continue
		}
		p, err := try(suited)
		if err != nil {
			return play{}, err
		}
		if last != nil && p.works != last.works {
			return play{}, r.dependsOnSuits(question, cards)
		}
		forgetSuits(cards, suited, layOffGroups(p.layOffs))
		p.suited, last = suited, &p
	}
	if last == nil {
		return play{}, r.checkCards(r.inMixedSuits(cards), onto)
	}
	return *last, nil
}

// countingCards returns the same rules with every card worth one.
func (r *Rules) countingCards() *Rules {
	ones := *r
	for rank := range ones.Values {
		ones.Values[rank], ones.RedExtra[rank] = 1, 0
	}
	return &ones
}

func (r *Rules) whyNoLayOff(cards, stuck []card.Card, onto [][]card.Card) error {
	if stuck == nil {
		return fault(NoLayOff, "%s cannot all be laid off on %s.", card.Join(cards), card.Join(onto...))
	}
	if len(onto) != 1 {
		return fault(NoLayOff, "%s cannot be laid off: none of %s would still be a meld.", card.Join(stuck), card.Join(onto...))
	}
	meld := card.Join(onto[0])
	r = r.onTheTable()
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
	table, err := r.onTheTable().readAll(hand, onto)
	if err != nil {
		return nil, err
	}
	for i, readings := range table {
		table[i] = readingsAsLaid(onto[i], readings)
	}
	return table, nil
}
