package claim

import (
	"errors"
	"slices"

	"github.com/elliotchance/pie/v2"
)

// This file tells a lay-off and a swap from melds.

// A play is the player's cards, and the melds on the table that they go to, if any.
type play struct {
	held, table []party
	isSwap      bool
}

var errWhichLayOff = errors.New("Which card is laid off? Name it, as in 7 of hearts on 4 5 6 of hearts.")

func (s *sentence) play() (play, error) {
	if s.isSwap() {
		return s.swap()
	}
	s.drop(s.isReference)
	parties := s.parties()
	if len(parties) == 1 && len(parties[0]) == 2 && s.says("lays-off") { // "can I extend 4 5 6 of hearts with the 7"
		if halves := []party{parties[0][:1], parties[0][1:]}; halves[0].isMeldSized() != halves[1].isMeldSized() {
			return asLayOff(halves), nil
		}
	}
	switch layOff := asLayOff(parties); {
	case layOff.held == nil && s.says("lays-something"):
		return play{}, errWhichLayOff
	case s.isLayOff(layOff) && s.onlyCompletes(layOff):
		return play{held: parties}, s.checkLayOffParts(layOff, parties)
	case s.isLayOff(layOff):
		return layOff, s.checkLayOffParts(layOff, parties)
	case s.says("surely-swaps") && s.standsFor.Rank == 0 && hasWild(s.rules, s.phrases.cards()) && len(s.phrases.cards()) > smallestMeld:
		return play{}, errWhichSwap
	}
	return play{held: parties}, checkGathered(parties)
}

// isLedTo is true of the meld in "on the end of Bob's 4 5 6".
func (p party) isLedTo() bool { return p.isMeldSized() && says("onto-meld", p.lead()) }

// asLayOff puts on the table each meld that something is said to go on, or every meld, if there are loose cards too.
func asLayOff(parties []party) play {
	hasLoose := !pie.All(parties, party.isMeldSized)
	isOnTable := func(p party) bool { return p.isLedTo() || hasLoose && p.isMeldSized() }
	return play{held: pie.FilterNot(parties, isOnTable), table: pie.Filter(parties, isOnTable)}
}

func (s *sentence) isLayOff(p play) bool {
	switch {
	case p.held == nil || p.table == nil:
		return false
	case !s.rules.LayOffs && says("own", p.table[0].lead()): // in Gin, "my 4 5 6" is still in the hand
		return slices.Contains(s.words, "off")
	}
	return pie.Any(p.table, party.isLedTo) || s.says("lays-off") || s.says("lays") && (!s.says("opens") || s.says("to-it"))
}

// onlyCompletes is true of "add a joker to 4 5 7 of hearts", where there is a meld only with the card, and so none to lay off on.
func (s *sentence) onlyCompletes(p play) bool {
	onto := p.table[0].cards()
	return len(p.table) == 1 && len(onto) >= s.rules.MinRun && !mayBeMeld(s.rules, onto) && mayBeMeld(s.rules, s.phrases.cards())
}
