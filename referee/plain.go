package referee

import (
	"slices"

	"github.com/example/rummy/referee/card"
)

// arrangePlain is the short way to arrange a gin hand. Where no card is wild or doubled and no ace is
// high, the only choice is which sets to make: the runs are then whatever lies in a row.
func (r *Rules) arrangePlain(hand []card.Card, layout *Layout) bool {
	if r.MinRun != 3 || r.setLimit() < 4 || !r.AceLow || r.PureRun != 0 || r.Packs < 1 || len(hand) > maxArranged {
		return false
	}
	held, count := grid(0), 0
	for _, c := range hand {
		if !isSuited(c) || r.Wild[c.Rank] {
			return false
		}
		held |= 1 << place(c)
		count += r.Values[c.Rank]
	}
	aceBesideKing := (r.AceHigh || r.RoundTheCorner) && (held>>card.Ace)&(held>>card.King)&everySuit != 0
	if held.size() < len(hand) || aceBesideKing {
		return false
	}
	runs, sets := held.inRuns(), held.inSets()
	if runs&sets != 0 {
		sets, _ = r.bestSets(runs, sets)
		runs = (runs &^ sets).inRuns()
	}
	layout.Unmelded, layout.Deadwood = slices.Clip(hand), count
	if runs|sets != 0 {
		r.meldPlain(layout, runs, sets)
	}
	return true
}

// bestSets chooses among cards that runs and sets both want. It returns those that go
// to sets, and the worth of all that is then melded.
func (r *Rules) bestSets(runs, sets grid) (best grid, worth int) {
	if sets == 0 {
		for runs = runs.inRuns(); runs != 0; runs &= runs - 1 {
			worth += r.Values[runs.first().Rank]
		}
		return 0, worth
	}
	rank := sets.first().Rank
	whole := sets & (everySuit << rank)
	worth = -1
	try := func(set grid) {
		others, rest := r.bestSets(runs&^set, sets&^whole)
		if total := rest + set.size()*r.Values[rank]; total > worth {
			best, worth = set|others, total
		}
	}
	try(whole)
	for wanted := whole & runs; wanted != 0 && whole.size() > minSet; wanted &= wanted - 1 {
		try(whole &^ (wanted & -wanted))
	}
	if whole&runs != 0 {
		try(0)
	}
	return best, worth
}

// meldPlain moves the runs and sets out of a layout's deadwood.
func (r *Rules) meldPlain(layout *Layout, runs, sets grid) {
	// One allocation holds the usual answer. A larger one outgrows it as any slice does.
	space := new(struct {
		melds [1]Meld
		cards [16]card.Card
	})
	cards, kept := append(space.cards[:0], layout.Unmelded...), 0
	for _, c := range layout.Unmelded {
		cards[kept] = c
		kept += int(^(runs | sets) >> place(c) & 1) // no branch, since none could be predicted
	}
	layout.Melds, layout.Unmelded, cards = space.melds[:0], cards[:kept:kept], cards[kept:]
	for left := runs | sets; left != 0; {
		first, lowest := left.first(), left&-left
		kind, members := Set, sets&(everySuit<<first.Rank)
		if runs&lowest != 0 {
			kind, members = Run, runs&^(runs+lowest)&-lowest
		}
		size := members.size()
		left &^= members
		for i := range size {
			cards[i] = members.first()
			layout.Deadwood -= r.Values[cards[i].Rank]
			members &= members - 1
		}
		layout.Melds = append(layout.Melds, Meld{Cards: cards[:size:size], Kind: kind, Rank: first.Rank, suit: first.Suit})
		cards = cards[size:]
	}
}
