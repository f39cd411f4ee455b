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
	ref := &referee.Rules{
		AceLow: r.Yes(aceLow), AceHigh: r.Yes(aceHigh), RoundTheCorner: r.Yes(roundTheCorner),
		MinRun: r.Number(minRun), RepeatSuits: r.Yes(repeatSuits),
		WildLimit: r.wildLimit(), Packs: pack.packs, Jokers: pack.jokers,
		LayOffs: r.Yes(layOffs) || r.Has(layOffRestriction), LayOffRestriction: r.Yes(layOffRestriction),
		TouchingRuns: r.Yes(touchingRuns), JokerSwap: r.jokerSwap(), PureRun: r.pureRun(),
		Deck: r.deck(), MinSet: r.Number(minSet),
		WildsApart: r.Yes(wildsApart), MeldsDiffer: r.Yes(meldsDiffer), IdenticalRun: r.Yes(identicalRun),
		LayOffAnyWilds: r.text(wildLimitOnLayOffs) == no,
	}
	ref.MaxSet, _ = r.Limit(maxSet)
	ref.MinColour, _ = r.Limit(minColour)
	ref.SetNaturals, _ = r.Limit(setNaturals)
	if r.Word(runs) == "any-suits" {
		ref.Runs = referee.RunsInAnySuits
	}
	if r.Has(BookSize) { // a game with books has no runs, and no melds of threes
		ref.Runs, ref.Threes, ref.AlwaysWild, ref.Opening.AsHeld = referee.NoRuns, referee.NoThrees, true, true
		_, ref.WildMelds = r.Limit(wildBook)
	}
	ref.Opening.Minimum = r.Opening()
	ref.Opening.LowAce = r.LowAce()
	wildValue, wildHasValue := r.wildValue()
	for rank := card.Ace; rank <= card.Joker; rank++ {
		ref.Values[rank], ref.Wild[rank] = r.valueIn(black, rank), r.isWild(rank)
		ref.RedExtra[rank] = r.valueIn(red, rank) - ref.Values[rank]
		ref.Opening.Values[rank] = ref.Values[rank]
		if ref.Wild[rank] && wildHasValue {
			ref.Values[rank], ref.RedExtra[rank] = wildValue, 0
		}
	}
	return ref
}

// wildValue returns what a card of a wild rank is worth in the hand, unless that is the rank's own value.
func (r Rules) wildValue() (int, bool) { return r.number(values.part(wildPart)) }

// LowAce returns what an ace is worth when it is melded below a 2.
func (r Rules) LowAce() int {
	if value, isOwn := r.number(LowAceValue); isOwn {
		return value
	}
	return r.value(card.Ace)
}

func (r Rules) value(rank card.Rank) int {
	value, _ := r.number(values.part(rankName(rank)))
	return value
}

// valueIn returns what a card of a colour is worth: values.red-A if the table has it, and otherwise values.A.
func (r Rules) valueIn(colour string, rank card.Rank) int {
	if value, isOwn := r.number(values.part(colour + rankName(rank))); isOwn {
		return value
	}
	return r.value(rank)
}

func (r Rules) deck() card.Deck {
	return map[string]card.Deck{"five-suits": card.FiveSuits, "phases": card.Phases, "tiles": card.Tiles}[r.Word(deck)]
}

func (r Rules) wildLimit() referee.WildLimit {
	if n, ok := r.Limit(wildLimit); ok {
		return referee.WildLimit(n)
	}
	switch r.text(wildLimit) {
	case "one-natural":
		return referee.OneNatural
	case "third":
		return referee.ThirdWild
	case "half":
		return referee.HalfWild
	}
	return referee.AnyWilds
}

func (r Rules) jokerSwap() referee.JokerSwap {
	switch r.Word(jokerSwap) {
	case "runs":
		return referee.SwapInRuns
	case "full-set":
		return referee.SwapInFullSets
	case "any":
		return referee.SwapInAnyMeld
	}
	return 0
}

// pureRun returns what a pure run saves a loser, or 0 in a game that needs no pure run.
func (r Rules) pureRun() referee.PureRun {
	switch r.Word(exempt) {
	case "nothing":
		return referee.ExemptNothing
	case "pure-run":
		return referee.ExemptPureRun
	case "every-meld":
		return referee.ExemptEveryMeld
	}
	return 0
}

func (r Rules) pack(players int) supply {
	cards := forTable(r.game.definition().supply, players)
	if n, ok := r.Limit(packs); ok {
		cards.packs = n
	} else if r.text(packs) == onePackOver {
		cards.packs = players + 1
	}
	cards.jokers += cards.packs * r.game.definition().jokersAPack
	if n, ok := r.Limit(jokers); ok {
		cards.jokers = n
	}
	return cards
}

func (r Rules) cardsInPlay(players int) int {
	pack := r.pack(players)
	return r.deck().Size()*pack.packs + pack.jokers
}

// HandSize returns how many cards each of so many players is dealt in a round, counting rounds from 1.
func (r Rules) HandSize(players, round int) int {
	sizes := r.handSizes(players)
	return sizes[min(max(round, 1), len(sizes))-1]
}

// handSizes returns the deal round by round. The last repeats.
func (r Rules) handSizes(players int) (sizes []int) {
	game := r.game.definition()
	switch {
	case r.Has(handSize) && r.Word(handSize) != auto:
		for _, field := range fields(r.Word(handSize)) {
			size, _ := strconv.Atoi(field)
			sizes = append(sizes, size)
		}
		return sizes
	case game.dealByRound != nil:
		return game.dealByRound
	}
	return []int{forTable(game.dealByTable, players)}
}

// CheckDeal refuses a number of players to whom the packs could not deal.
func (r Rules) CheckDeal(players int) error {
	foot, _ := r.Limit(Foot)
	size := slices.Max(r.handSizes(players)) + foot
	if cards := r.cardsInPlay(players); players*size > cards {
		return r.blame(handSize, packs).errorf(
			"There are %d cards, too few to deal %d each to %d players. Lower hand-size, or raise packs.", cards, size, players)
	}
	return nil
}

// largestSet returns the most cards that a set can hold, or 0 for any number.
func (r Rules) largestSet() int {
	largest, limited := r.Limit(maxSet)
	if suits := len(r.deck().Suits()); !r.Yes(repeatSuits) && (!limited || largest > suits) {
		return suits
	}
	return largest
}
