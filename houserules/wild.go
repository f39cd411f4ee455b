package houserules

import (
	"slices"

	"github.com/example/rummy/referee/card"
)

// This file says which ranks are wild, which may change from round to round.

// The values of the rule wild that name no rank.
const (
	byHandSize = "hand-size"
	byCut      = "cut"
)

var wildRanks = domain{describe: "ranks such as 2 or 2,3, hand-size, cut or none", isList: true, read: readRankList}.or(byHandSize, byCut, none)

// NeedsCut reports whether each round's wild rank is that of a card cut for it.
func (r Rules) NeedsCut() bool { return r.Word(wild) == byCut }

// ForRound returns the rules with one round's wild rank and opening settled, so that [Rules.Referee] and [Rules.AllowedBy]
// are for that round. The cut is 0 if there is none, or it is not known yet; then no rank is wild by it.
func (r Rules) ForRound(at Table, cut card.Rank) Rules {
	r.round = at.Round
	switch {
	case r.Word(wild) == byHandSize:
		r.roundsWild = card.Rank(r.HandSize(at.Players, at.Round))
	case r.NeedsCut() && cut == card.Joker:
		r.roundsWild = card.Ace
	case r.NeedsCut():
		r.roundsWild = cut
	}
	return r
}

// RoundsWild returns the rank that [Rules.ForRound] settled, or 0 if no rank is wild for that round alone.
func (r Rules) RoundsWild() card.Rank { return r.roundsWild }

// isWild reports whether a rank is wild in the first round, or in the one that [Rules.ForRound] gave.
func (r Rules) isWild(rank card.Rank) bool {
	switch {
	case r.Word(wild) == byHandSize && r.roundsWild == 0:
		return int(rank) == r.HandSize(fewestPlayers, 1)
	case r.Word(wild) == byHandSize, r.NeedsCut():
		return rank == r.roundsWild
	}
	return slices.Contains(fields(r.Word(wild)), rank.String())
}
