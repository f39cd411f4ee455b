package houserules

import (
	"slices"
	"strconv"

	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// Referee returns the rules on melds and cards, for a table where so many have sat together.
func (r Rules) Referee(seated int) *referee.Rules {
	pack := r.pack(seated)
	most, _ := r.Limit(maxSet)
	ref := &referee.Rules{
		AceLow: r.Yes(aceLow), AceHigh: r.Yes(aceHigh), RoundTheCorner: r.Yes(roundTheCorner),
		MinRun: r.Number(minRun), MaxSet: most, RepeatSuits: r.Yes(repeatSuits),
		WildLimit: r.wildLimit(), Packs: pack.packs, Jokers: pack.jokers,
		LayOffs: r.Yes(layOffs) || !r.Has(layOffs), LayOffRestriction: r.Yes(layOffRestriction), TouchingRuns: r.Yes(touchingRuns),
	}
	wildRanks := fields(r.Word(wild))
	for rank := card.Ace; rank <= card.Joker; rank++ {
		ref.Values[rank] = r.value(rank)
		ref.Wild[rank] = slices.Contains(wildRanks, rank.String())
	}
	return ref
}

func (r Rules) value(rank card.Rank) int {
	return r.Number(Number(values) + "." + Number(rankName(rank)))
}

func (r Rules) wildLimit() referee.WildLimit {
	if n, ok := r.Limit(wildLimit); ok {
		return referee.WildLimit(n)
	}
	switch r.text(wildLimit) {
	case "one-natural":
		return referee.OneNatural
	case "half":
		return referee.HalfWild
	}
	return referee.AnyWilds
}

func (r Rules) pack(players int) pack {
	p := r.game.row().few
	if players >= manyPlayers {
		p = r.game.row().many
	}
	if n, ok := r.Limit(packs); ok {
		p.packs = n
	}
	if n, ok := r.Limit(jokers); ok {
		p.jokers = n
	}
	return p
}

// HandSize returns how many cards each of so many players is dealt in a round, counting rounds from 1.
func (r Rules) HandSize(players, round int) int {
	sizes := r.handSizes(players)
	return sizes[min(max(round, 1), len(sizes))-1]
}

// handSizes returns the deal round by round. The last repeats.
func (r Rules) handSizes(players int) (sizes []int) {
	row := r.game.row()
	switch {
	case r.Word(handSize) != auto:
		for _, field := range fields(r.Word(handSize)) {
			size, _ := strconv.Atoi(field)
			sizes = append(sizes, size)
		}
		return sizes
	case row.dealtBy != nil:
		return row.dealtBy
	}
	return []int{row.dealt[min(max(players-fewestPlayers, 0), len(row.dealt)-1)]}
}

// CheckDeal refuses a number of players to whom the packs could not deal.
func (r Rules) CheckDeal(players int) error {
	pack, size := r.pack(players), slices.Max(r.handSizes(players))
	if cards := 52*pack.packs + pack.jokers; players*size > cards {
		return r.blame(handSize, packs).errorf(
			"There are %d cards, too few to deal %d each to %d players. Lower hand-size, or raise packs.", cards, size, players)
	}
	return nil
}

func (r Rules) checkPlayable() error {
	if !r.Yes(aceLow) && !r.Yes(aceHigh) && !r.Yes(roundTheCorner) {
		return r.blame(aceLow).errorf("With ace-low=no and ace-high=no, an ace has no place in a run. Make one of them yes.")
	}
	for _, meld := range slices.Concat(r.Contracts()...) {
		if largest := r.largestSet(); meld.Kind == referee.Set && largest > 0 && meld.Size > largest {
			return r.blame(contracts).errorf(
				"The contracts ask for a set of %d, and a set holds %d at most. Change contracts, max-set or repeat-suits.", meld.Size, largest)
		}
	}
	return r.CheckDeal(fewestPlayers)
}

// largestSet returns the most cards that a set can hold, or 0 for any number.
func (r Rules) largestSet() int {
	largest, limited := r.Limit(maxSet)
	if !r.Yes(repeatSuits) && (!limited || largest > 4) {
		return 4
	}
	return largest
}

// blame returns the first of the rules that somebody set.
func (r Rules) blame(keys ...Key) Setting {
	for _, key := range keys {
		if s := r.settings[key.key()]; s.Origin != Default {
			return s
		}
	}
	return Setting{}
}
