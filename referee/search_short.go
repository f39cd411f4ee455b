package referee

import (
	"slices"

	"github.com/example/rummy/referee/card"
)

// This file is the short way to arrange a gin hand. Where no card is wild or doubled and no ace is
// high, the only choice is which sets to make: the runs are then whatever lies in a row.

// plainHand returns the hand as a grid, and whether the short way can arrange it.
func (r *Rules) plainHand(hand []card.Card) (held grid, isPlain bool) {
	held, distinct := gridOf(hand)
	hasWild := r.Wild != [len(r.Wild)]bool{} && slices.ContainsFunc(hand, r.isWild) // a hand with a joker is not distinct
	return held, distinct && len(hand) <= maxArranged && r.allowShortWay() && !hasWild && !r.aceMayJoinKing(held)
}

// arrangePlain melds the runs, and the sets that do best beside them.
func (r *Rules) arrangePlain(hand []card.Card, held grid) Layout {
	runs, sets := held.inRuns(), held.inSets()
	if runs|sets == 0 {
		return Layout{Unmelded: slices.Clip(hand), Deadwood: r.Count(hand)}
	}
	if runs&sets != 0 {
		sets, _ = r.bestSets(runs, sets)
		runs = (runs &^ sets).inRuns()
	}
	cards := make([]card.Card, 0, len(hand)) // the unmelded ones, and then each meld's
	for _, c := range hand {
		if (runs|sets)&alone(c) == 0 {
			cards = append(cards, c)
		}
	}
	layout := Layout{Melds: make([]Meld, 0, (runs|sets).size()/usualMinSet), Unmelded: slices.Clip(cards), Deadwood: r.Count(cards)}
	for runs|sets != 0 {
		first, start := (runs | sets).first(), len(cards)
		meld := Meld{Kind: Run, Rank: first.Rank, suit: first.Suit}
		taken := runs &^ (runs + alone(first)) // to add 3♥ to 3♥ 4♥ 5♥ carries all along the row
		if sets&alone(first) != 0 {
			meld.Kind, taken = Set, sets&(everySuit<<first.Rank)
		}
		cards = taken.appendTo(cards)
		meld.Cards = slices.Clip(cards[start:])
		layout.Melds, runs, sets = append(layout.Melds, meld), runs&^taken, sets&^taken
	}
	return layout
}

// allowShortWay reports whether runs and sets are of the usual sizes, and a hand is counted in the usual way.
func (r *Rules) allowShortWay() bool {
	return r.MinRun == 3 && (r.MaxSet <= 0 || r.MaxSet >= 4) && r.AceLow && r.PureRun == 0 && r.Packs > 0 && r.hasUsualShapes() && r.Threes == 0
}

func (r *Rules) aceMayJoinKing(held grid) bool {
	return (r.AceHigh || r.RoundTheCorner) && (held>>card.Ace)&(held>>card.King)&everySuit != 0
}

// bestSets chooses among cards that runs and sets both want. It returns those that go
// to sets, and the worth of all that is then melded. With 4♠ 5♠ 6♠ and four sixes, it tries all the
// sixes as a set, then the three that the run does not want, and then no set.
func (r *Rules) bestSets(runs, sets grid) (best grid, worth int) {
	if sets == 0 {
		return 0, r.worthOf(runs.inRuns())
	}
	whole := sets & (everySuit << sets.first().Rank)
	worth = -1
	try := func(set grid) {
		others, rest := r.bestSets(runs&^set, sets&^whole)
		if total := rest + r.worthOf(set); total > worth {
			best, worth = set|others, total
		}
	}
	try(whole)
	for wanted := whole & runs; wanted != 0 && whole.size() > usualMinSet; wanted &= wanted - 1 {
		try(whole &^ (wanted & -wanted))
	}
	if whole&runs != 0 {
		try(0)
	}
	return best, worth
}

func (r *Rules) worthOf(cards grid) (worth int) {
	for ; cards != 0; cards &= cards - 1 {
		worth += r.value(cards.first())
	}
	return worth
}
