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

var wildRanks = domain{
	describe: "ranks such as 2 or 2,3, hand-size, cut or none", words: []string{byHandSize, byCut, none}, isList: true, read: readWild,
}

func readWild(text string) (string, bool) {
	if word := Normalise(text); word == none || word == byHandSize || word == byCut {
		return word, true
	}
	return readRankList(text)
}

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

// isWild goes by the first round, unless the rules are for another.
func (r Rules) isWild(rank card.Rank) bool {
	switch {
	case r.Word(wild) == byHandSize && r.roundsWild == 0:
		return int(rank) == r.HandSize(fewestPlayers, 1)
	case r.Word(wild) == byHandSize, r.NeedsCut():
		return rank == r.roundsWild
	}
	return slices.Contains(fields(r.Word(wild)), rank.String())
}
