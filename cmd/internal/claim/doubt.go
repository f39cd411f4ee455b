package claim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// This file holds the reasons to ask about a sentence, and not to rule on it. A wrong verdict is far worse than a question.

const nameOnly = "Name only the cards in question, as in 4 5 6 of hearts, or 7h on 4h 5h 6h."

func leftOver(p party) error {
	return fmt.Errorf("What part has %.40q in that? %s", strings.Join(p[0].Words, " "), nameOnly)
}

// checkAllNamed asks if the cards that are named may not be the cards that are meant: some are only hinted at, as in
// "two nines and one more", or some are set aside, as in "4 to 7 without the 5".
func (s *sentence) checkAllNamed() error {
	if s.says("unnamed") {
		return errors.New("Which cards are those exactly? Name each one with its suit, as in 4 5 6 of hearts, or 7h on 4h 5h 6h.")
	}
	for i, p := range s.phrases {
		isAside := says("sets-aside", p.Before) || says("was-set-aside", s.following(i)) || i > 0 && says("takes-back", p.Before)
		if isAside && len(s.phrases) > 1 && !s.isGloss(i) && (!isLoneJoker(p) || !s.isSwap()) {
			return leftOver(party{p})
		}
	}
	return s.checkJokerNamedOnce()
}

// checkLayOffParts asks about a meld that nothing goes on, beside one that something does. It asks too about a card that may only be
// spoken of: one that comes before the meld with no word to put it there, or "the ace" beside a run that has one.
func (s *sentence) checkLayOffParts(p play, parties []party) error {
	others, first := pie.FilterNot(p.table, party.isLedTo), p.held[0].cards()[0]
	isUnplaced := len(others) == len(p.table) && !parties[0].isMeldSized() && !s.says("places")
	isInRun := first.Bare() && len(pie.Filter(p.table[0].cards(), func(c card.Card) bool { return couldBe(first, c) })) == 1
	switch {
	case others != nil && len(others) < len(p.table):
		return leftOver(others[0])
	case isUnplaced, isInRun && says("definite", p.held[0].lead()):
		return leftOver(p.held[0])
	}
	return checkNoStrayNumber(parties)
}

// checkAsMelds asks about cards that would do as a hand to be counted, but were hardly meant as melds just as they are.
func (s *sentence) checkAsMelds(parties []party) error {
	switch cards := s.phrases.cards(); {
	case len(cards) == 1, len(cards) == 2 && (len(parties) > 1 || s.says("may-be-a-third")):
		return fmt.Errorf("That names only %s, and a meld needs more. Name each of its cards, as in 4 5 6 of hearts.", card.Join(cards))
	case len(cards) >= 2*smallestMeld && s.says("lays-off") && !s.says("opens"):
		return errors.New("Are those separate melds, or does one go on another? Type / between melds, or onto for a lay-off.")
	}
	return cmp.Or(s.checkNoSpoiler(parties), s.checkNoneNamedTwice(parties))
}

// checkGathered asks about cards that nothing joins to the others.
func checkGathered(parties []party) error {
	for i, p := range parties[1:] {
		last, between := parties[i], p.lead()
		isJoined := says("gathers", between) || says("onto", between) && slices.Concat(last, p).isMeldSized()
		switch {
		case !last.isMeldSized() && (!isJoined || p.isMeldSized()): // "I drew a nine, and so have three nines"
			return leftOver(last)
		case !isJoined && !p.isMeldSized(), says("equates", between):
			return leftOver(p)
		}
	}
	return checkNoStrayNumber(parties)
}

// checkNoSpoiler asks about cards that stand apart from a good meld and would spoil it: "4 5 6 of hearts, but I have a king too".
func (s *sentence) checkNoSpoiler(parties []party) error {
	loose := pie.FilterNot(parties, party.isMeldSized)
	isMeld := func(p party) bool { return p.isMeldSized() && mayBeMeld(s.rules, p.cards()) }
	if loose != nil && pie.Any(parties, isMeld) && !mayBeMeld(s.rules, s.phrases.cards()) {
		return leftOver(loose[0])
	}
	return nil
}

// checkNoneNamedTwice asks about a card with no suit that may be one of the others again: "low ace: Ac 2c 3c", or "two kings, and the
// king is a spade". It asks too if separate parties have more cards of a kind than the pack has.
func (s *sentence) checkNoneNamedTwice(parties []party) error {
	cards := s.phrases.cards()
	_, no := s.rules.Check(cards)
	for i, c := range cards {
		others := slices.Delete(slices.Clone(cards), i, i+1)
		isAgain := c.Bare() && slices.ContainsFunc(others, func(other card.Card) bool { return other != c && couldBe(c, other) })
		if isAgain && referee.IsRuling(no) && mayBeMeld(s.rules, others) {
			return fmt.Errorf("Is %s named twice there? %s", c, nameOnly)
		}
	}
	for i, p := range parties[1:] {
		isAgain := !p.isMeldSized() && says("definite", p.lead()) &&
			slices.ContainsFunc(parties[i].cards(), func(c card.Card) bool { return couldBe(c, p[0].Cards[0]) })
		if isAgain || faultKind(no) == referee.ImpossibleCards {
			return leftOver(p)
		}
	}
	return nil
}

// checkJokerNamedOnce asks about the last joker in "5 joker 7 of spades, joker is allowed?", which may be the meld's own.
func (s *sentence) checkJokerNamedOnce() error {
	for _, p := range s.parties() {
		meld, last := p[:len(p)-1], p[len(p)-1]
		if isLoneJoker(last) && meld.isMeldSized() && slices.ContainsFunc(meld.cards(), isJoker) && !says("is-one-more", last.Before) {
			return leftOver(party{last})
		}
	}
	return nil
}

// checkNoStrayNumber asks about a number that stands by itself, and may be no card at all.
func checkNoStrayNumber(parties []party) error {
	for i, p := range parties {
		isLaid := i+1 < len(parties) && len(parties[i+1].lead()) < 5 && says("onto", parties[i+1].lead())
		isNamed := says("names-a-card", p.lead()) || i == 0 && len(p.lead()) < 2
		standsAlone := len(parties) > 1 && (len(p) == 1 || i > 0 && !p.isMeldSized())
		if standsAlone && isLoneNumber(p[0]) && !isNamed && !isLaid {
			return leftOver(p)
		}
	}
	return nil
}
