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
		return errors.New("Which cards are those exactly? Name each one, as in 4 5 6 of hearts, or 7h on 4h 5h 6h.")
	}
	for i, p := range s.phrases {
		isAside := says("sets-aside", p.Before) || says("was-set-aside", s.following(i)) || i > 0 && says("takes-back", p.Before)
		if isAside && len(s.phrases) > 1 && !s.isGloss(i) && (!isLoneJoker(p) || !s.isSwap()) {
			return leftOver(party{p})
		}
	}
	return nil
}

// checkLayOffParts asks about a meld that nothing goes on, beside one that something does, and about a stray number.
func checkLayOffParts(p play, parties []party) error {
	if others := pie.FilterNot(p.table, party.isLedTo); others != nil && len(others) < len(p.table) {
		return leftOver(others[0])
	}
	return checkNoStrayNumber(parties)
}

// checkMeldParts asks if cards that are put forward as melds may be anything else.
func (s *sentence) checkMeldParts(parties []party) error {
	cards := s.phrases.cards()
	switch {
	case len(cards) == 1, len(cards) == 2 && len(parties) > 1: // more were most likely meant
		return fmt.Errorf("That names only %s, and a meld needs more. Name each of its cards, as in 4 5 6 of hearts.", card.Join(cards))
	case len(cards) >= 2*smallestMeld && s.says("lays-off") && !s.says("opens"):
		return errors.New("Are those separate melds, or does one go on another? Type / between melds, or onto for a lay-off.")
	}
	for i, p := range parties[1:] {
		last, between := parties[i], p.lead()
		isJoined := says("gathers", between) || says("onto", between) && slices.Concat(last, p).isMeldSized()
		switch {
		case !isJoined && !last.isMeldSized():
			return leftOver(last)
		case !isJoined && !p.isMeldSized(), says("equates", between), isNamedAgain(p, last):
			return leftOver(p)
		}
	}
	return cmp.Or(s.checkNoSpoiler(parties), s.checkNoneNamedTwice(parties), checkNoStrayNumber(parties))
}

// isNamedAgain is true of the second king in "two kings, and the king is a spade".
func isNamedAgain(p, earlier party) bool {
	return !p.isMeldSized() && says("definite", p.lead()) &&
		slices.ContainsFunc(earlier.cards(), func(c card.Card) bool { return c.Bare() && c.Rank == p[0].Cards[0].Rank })
}

// checkNoSpoiler asks about cards that stand apart from a good meld and would spoil it: the jack in "Jack and I disagree about 4 5 6".
func (s *sentence) checkNoSpoiler(parties []party) error {
	loose := pie.FilterNot(parties, party.isMeldSized)
	isMeld := func(p party) bool { return p.isMeldSized() && mayBeMeld(s.rules, p.cards()) }
	if loose != nil && pie.Any(parties, isMeld) && !mayBeMeld(s.rules, s.phrases.cards()) {
		return leftOver(loose[0])
	}
	return nil
}

// checkNoneNamedTwice asks where a no may only come of naming a card twice: "the ace as a one, ace two three".
func (s *sentence) checkNoneNamedTwice(parties []party) error {
	first, rest := s.phrases[:1], s.phrases[1:]
	_, no := s.rules.Check(s.phrases.cards())
	isInRest := len(first.cards()) == 1 && len(rest) == 1 && rest.isMeldSized() &&
		slices.ContainsFunc(rest.cards(), func(c card.Card) bool { return c.Rank == first.cards()[0].Rank })
	if referee.IsRuling(no) && isInRest || faultKind(no) == referee.ImpossibleCards && len(parties) > 1 {
		return leftOver(first)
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

// checkOtherQuestion asks if good melds may have been meant as the opening or the contract, and would be a no as that.
func (c Claim) checkOtherQuestion(r *referee.Rules, shown cardsShown) error {
	if c.topic(shown) != "melds" || !says("may-open", shown.words) && !says("not-melded", shown.words) {
		return nil
	}
	other, question := c, "Are they to open with? Ask that, or name just the cards."
	other.Opening = r.Opening.Minimum > 0
	if c.Rules.Contracts() != nil {
		other.Opening, other.Contract, question = false, new("now"), "Are they for the contract? Ask that, or name just the cards."
	}
	other, err := other.forPlayer(shown.words)
	if err != nil {
		return err
	}
	if _, no := other.putInAnySuits(r, shown); referee.IsRuling(no) {
		return errors.New(no.Error() + " " + question) // no ruling, so it does not wrap one
	}
	return nil
}
