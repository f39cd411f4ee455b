package claim

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
)

// A play is the player's cards, and the melds on the table that they go to, if any.
type play struct {
	held, table []party
	isSwap      bool
}

// play tells a lay-off and a swap from melds.
func (s *sentence) play() (play, error) {
	if s.isSwap() {
		return s.swap()
	}
	s.dropReferences()
	s.addOneMore()
	parties := s.parties()
	if len(parties) == 1 && len(parties[0]) == 2 && s.says("lays-off") { // "can I extend 4 5 6 of hearts with the 7"
		if halves := []party{parties[0][:1], parties[0][1:]}; halves[0].isMeldSized() != halves[1].isMeldSized() {
			return asLayOff(halves), nil
		}
	}
	switch layOff := asLayOff(parties); {
	case layOff.held == nil && s.says("lays-something"):
		return play{}, errors.New("Which card is laid off? Name it, as in 7 of hearts on 4 5 6 of hearts.")
	case s.isLayOff(layOff, parties):
		return layOff, checkNamed(parties)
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

func (s *sentence) isLayOff(p play, parties []party) bool {
	switch {
	case p.held == nil || p.table == nil:
		return false
	case !s.rules.LayOffs && says("own", p.table[0].lead()) && !slices.Contains(s.words, "off"): // the meld is in the hand
		return false
	case slices.ContainsFunc(p.table, party.isLedTo), s.says("lays-off"), s.says("lays") && (!s.says("opens") || s.says("to-it")):
		return true
	}
	// A card, a few words, and a meld: "tuck the 3 in behind 4 5 6", whatever those words are.
	between := parties[1].lead()
	return s.rules.LayOffs && len(parties) == 2 && parties[1].isMeldSized() &&
		says("names-a-card", parties[0].lead()) && len(between) < 5 && !says("is-no-lead-in", between)
}

// checkNamed refuses a number that stands by itself, and may be no card at all, and cards that are taken back.
func checkNamed(parties []party) error {
	for i, p := range parties {
		isLaid := i+1 < len(parties) && len(parties[i+1].lead()) < 5 && says("goes-onto", parties[i+1].lead())
		isNamed := says("names-a-card", p.lead()) || i == 0 && len(p.lead()) < 2
		isStray := len(parties) > 1 && (len(p) == 1 || i > 0 && !p.isMeldSized()) && isLoneNumber(p[0]) && !isNamed && !isLaid
		if isStray || i > 0 && says("takes-back", p.lead()) {
			return leftOver(p)
		}
	}
	return nil
}

// checkGathered refuses cards that nothing joins to the others.
func checkGathered(parties []party) error {
	for i, p := range parties[1:] {
		last, between := parties[i], p.lead()
		isJoined := says("gathers", between) || says("onto", between) && slices.Concat(last, p).isMeldSized()
		isNamedAgain := !p.isMeldSized() && says("definite", between) &&
			slices.ContainsFunc(last.cards(), func(c card.Card) bool { return c.Bare() && c.Rank == p[0].Cards[0].Rank })
		switch {
		case says("put-aside", last.lead()) && p.isMeldSized(), !isJoined && !last.isMeldSized():
			return leftOver(last)
		case says("put-aside", between) && last.isMeldSized(), !isJoined && !p.isMeldSized(), says("corrects", between), isNamedAgain:
			return leftOver(p)
		}
	}
	return checkNamed(parties)
}

func leftOver(p party) error {
	const advice = "Name only the cards in question, as in 4 5 6 of hearts, or 7h on 4h 5h 6h."
	return fmt.Errorf("What part has %.40q in that? %s", strings.Join(p[0].Words, " "), advice)
}
