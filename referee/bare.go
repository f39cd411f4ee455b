package referee

import (
	"iter"
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
)

// This file deals with bare ranks: cards whose suits were not given.

func anyBare(cards []card.Card) bool { return slices.ContainsFunc(cards, card.Card.Bare) }

func withoutBare(cards []card.Card) []card.Card {
	return pie.FilterNot(cards, card.Card.Bare)
}

// inMixedSuits gives every bare card the suit that its rank has least of.
func (r *Rules) inMixedSuits(cards []card.Card) []card.Card {
	suited := slices.Clone(cards)
	for i, c := range suited {
		if !c.Bare() {
			continue
		}
		copies := func(suit card.Suit) int {
			return len(pie.Filter(suited, func(other card.Card) bool { return other == card.Card{Rank: c.Rank, Suit: suit} }))
		}
		suited[i].Suit = slices.MinFunc(r.Deck.Suits(), func(a, b card.Suit) int { return copies(a) - copies(b) })
	}
	return suited
}

// inAllSuits yields the cards with each choice of suits for the bare ones.
func (r *Rules) inAllSuits(cards []card.Card) iter.Seq[[]card.Card] {
	return func(yield func([]card.Card) bool) {
		i := slices.IndexFunc(cards, card.Card.Bare)
		if i < 0 {
			yield(cards)
			return
		}
		for _, suit := range r.Deck.Suits() {
			suited := slices.Clone(cards)
			suited[i].Suit = suit
			for choice := range r.inAllSuits(suited) {
				if !yield(choice) {
					return
				}
			}
		}
	}
}

// forgetSuits takes back, in the groups, the suits that were lent to the cards as given.
func forgetSuits(given, suited []card.Card, groups [][]card.Card) {
	for i, c := range given {
		for _, group := range groups {
			if at := slices.Index(group, suited[i]); c.Bare() && at >= 0 {
				group[at] = c
				break
			}
		}
	}
}

// meldsInSomeSuits reports whether the right suits would make the cards a meld.
func (r *Rules) meldsInSomeSuits(cards []card.Card) bool {
	if !anyBare(cards) {
		return false
	}
	for _, suit := range r.Deck.Suits() {
		if suited := card.InSuit(cards, suit); len(r.runs(suited))+len(r.colours(suited))+len(r.identicalRun(suited)) > 0 {
			return true
		}
	}
	return len(r.sets(r.inMixedSuits(cards))) > 0
}

func (r *Rules) askForSuits(cards []card.Card) error {
	if mixed := r.inMixedSuits(cards); len(r.sets(mixed)) > 0 {
		return r.fault(NeedsSuits, "%s is a set only if the suits differ. Type them, like %s.", card.Join(cards), card.Plain(card.Join(mixed)))
	}
	suit := r.exampleSuit()
	if c, ok := r.firstNatural(withoutBare(cards)); ok {
		suit = c.Suit
	}
	suited, kind := card.InSuit(cards, suit), "run"
	if len(r.colours(suited)) > 0 {
		kind = "meld"
	}
	return r.fault(NeedsSuits, "%s is a %s only if it is all one suit. Type the suits, like %s.", card.Join(cards), kind, card.Plain(card.Join(suited)))
}

// dependsOnSuits asks for the suits that a question cannot be answered without.
func (r *Rules) dependsOnSuits(question string, cards []card.Card) error {
	return r.fault(NeedsSuits, "Whether %s %s depends on the suits. Type them, like %s.",
		card.Join(cards), question, card.Plain(card.Join(r.inMixedSuits(cards))))
}

// arrangeBare arranges a hand that has bare ranks in it, where suits decide no meld. Elsewhere it counts the hand
// as it stands, unless that would be to overlook a set.
func (r *Rules) arrangeBare(limit int, hand []card.Card, table [][]Meld) (Layout, error) {
	switch err := r.CheckColours(hand); {
	case err != nil:
		return Layout{}, err
	case r.PureRun != 0:
		return r.asTheyStandWithoutPureRun(hand)
	case r.RepeatSuits && r.Runs != 0 && (r.MinColour == 0 || len(hand) < r.MinColour):
		suited := r.inMixedSuits(hand)
		layout, err := r.arrangeBelow(limit, suited, table)
		forgetSuits(hand, suited, slices.Concat(Groups(layout.Melds), layOffGroups(layout.LayOffs), [][]card.Card{layout.Unmelded}))
		return layout, err
	}
	for _, c := range hand {
		set := pie.Filter(hand, func(other card.Card) bool { return other.Rank == c.Rank || r.isWild(other) })
		if len(set) >= r.minSet() {
			return Layout{}, r.fault(NeedsSuits,
				"%s could be a set. Type the suits of the whole hand, or leave out the melded cards.", card.Join(set))
		}
	}
	return Layout{Unmelded: slices.Clone(hand), Deadwood: r.Count(hand)}, nil
}

// ArrangeSuited is [Rules.Arrange], but a bare rank does not stop the cards that have suits from melding:
// 3♥ 4♥ 5♥ K leaves 10, where Arrange counts it as it stands, at 22.
func (r *Rules) ArrangeSuited(hand []card.Card, onto ...[]card.Card) (Layout, error) {
	asItStands, err := r.Arrange(hand, onto...)
	if err != nil || !anyBare(hand) || len(asItStands.Melds) > 0 {
		return asItStands, err
	}
	layout, err := r.Arrange(withoutBare(hand), onto...)
	if err != nil || len(layout.Melds) == 0 {
		return asItStands, err
	}
	bare := pie.Filter(hand, card.Card.Bare)
	layout.Unmelded, layout.Deadwood = slices.Concat(layout.Unmelded, bare), layout.Deadwood+r.Count(bare)
	return layout, nil
}
