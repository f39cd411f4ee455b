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
func inMixedSuits(cards []card.Card) []card.Card {
	suited := slices.Clone(cards)
	for i, c := range suited {
		if !c.Bare() {
			continue
		}
		var copies [card.Spades + 1]int
		for _, other := range suited {
			if other.Rank == c.Rank {
				copies[other.Suit]++
			}
		}
		suits := copies[card.Clubs:]
		suited[i].Suit = card.Clubs + card.Suit(slices.Index(suits, slices.Min(suits)))
	}
	return suited
}

// inAllSuits yields the cards with each choice of suits for the bare ones.
func inAllSuits(cards []card.Card) iter.Seq[[]card.Card] {
	return func(yield func([]card.Card) bool) {
		i := slices.IndexFunc(cards, card.Card.Bare)
		if i < 0 {
			yield(cards)
			return
		}
		for suit := card.Clubs; suit <= card.Spades; suit++ {
			suited := slices.Clone(cards)
			suited[i].Suit = suit
			for choice := range inAllSuits(suited) {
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
	for suit := card.Clubs; suit <= card.Spades; suit++ {
		if len(r.runs(card.InSuit(cards, suit))) > 0 {
			return true
		}
	}
	return len(r.sets(inMixedSuits(cards))) > 0
}

func (r *Rules) askForSuits(cards []card.Card) error {
	if mixed := inMixedSuits(cards); len(r.sets(mixed)) > 0 {
		return fault(NeedsSuits, "%s is a set only if the suits differ. Type them, like %s.", card.Join(cards), card.Plain(card.Join(mixed)))
	}
	suit := card.Hearts
	if c, ok := r.firstNatural(withoutBare(cards)); ok {
		suit = c.Suit
	}
	return fault(NeedsSuits, "%s is a run only if it is all one suit. Type the suits, like %s.",
		card.Join(cards), card.Plain(card.Join(card.InSuit(cards, suit))))
}

// dependsOnSuits asks for the suits that a question cannot be answered without.
func dependsOnSuits(question string, cards []card.Card) error {
	return fault(NeedsSuits, "Whether %s %s depends on the suits. Type them, like %s.",
		card.Join(cards), question, card.Plain(card.Join(inMixedSuits(cards))))
}

// asTheyStand counts a hand that has bare ranks in it, unless that would be to overlook a set.
func (r *Rules) asTheyStand(hand []card.Card) (Layout, error) {
	if r.PureRun != 0 {
		return r.asTheyStandWithoutPureRun(hand)
	}
	for _, c := range hand {
		set := pie.FilterNot(hand, func(other card.Card) bool { return other.Rank != c.Rank && !r.isWild(other) })
		if len(set) >= minSet {
			return Layout{}, fault(NeedsSuits,
				"%s could be a set. Type the suits of the whole hand, or leave out the melded cards.", card.Join(set))
		}
	}
	return Layout{Unmelded: slices.Clone(hand), Deadwood: r.Count(hand)}, nil
}
