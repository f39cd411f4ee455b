package claim

import (
	"errors"
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card/phrase"
)

// This file reads a swap, in which the wild card is often named twice: "my 7 of spades for the joker in 5 6 joker 8".

var errWhichSwap = errors.New("Which card takes the wild card's place, and in which meld? Type it as in 7s swap 5s 6s joker 8s.")

// splitSwap takes the first card off a list that is really a card and then a meld: "3s for the joker, 5s joker 7s", "swap 3s, 5s joker 7s".
func (s *sentence) splitSwap() {
	for i, p := range s.phrases {
		isWildFirst := i > 0 && isJoker(p.Cards[0]) && says("for-it", p.Before)
		isOwnFirst := len(s.phrases) == 1 && !isJoker(p.Cards[0]) && says("swap-first", p.Before)
		if (isWildFirst || isOwnFirst) && len(p.Cards) > smallestMeld && slices.ContainsFunc(p.Cards[1:], isJoker) {
			first := phrase.Phrase{Before: p.Before, Words: p.Words, Cards: p.Cards[:1]}
			p.Before, p.Cards = []string{"in"}, p.Cards[1:]
			s.phrases = slices.Replace(s.phrases, i, i+1, first, p)
			return
		}
	}
}

func (s *sentence) hasMeldWithWild() bool {
	return slices.ContainsFunc(s.parties(), func(p party) bool { return p.isMeldSized() && hasWild(s.rules, p.cards()) })
}

func (s *sentence) isSwap() bool {
	hasOwnCard := slices.ContainsFunc(s.sides(), func(p party) bool { return !p.isMeldSized() && !pie.All(p.cards(), isJoker) })
	switch isGlossed := s.standsFor.Rank != 0; {
	case !s.hasMeldWithWild():
		return s.says("swaps") && hasOwnCard && !isGlossed && len(s.parties()) > 1
	case !hasOwnCard:
		return s.says("surely-swaps") && !isGlossed
	}
	return s.says("swaps") || len(pie.Filter(s.phrases.cards(), isJoker)) > 1 && slices.ContainsFunc(s.phrases, s.speaksOfJoker)
}

// speaksOfJoker tells "7s for the joker" from "the 9 after the joker", and from "a 9 and a joker".
func (s *sentence) speaksOfJoker(p phrase.Phrase) bool {
	isPlayed := says("names-a-card", p.Before) || says("is-extra", p.Before) || s.says("lays")
	return isLoneJoker(p) && !says("beside", p.Before) && (says("names-the-joker", p.Before) || says("for-it", p.Before) || !isPlayed)
}

// swap finds the meld that has the wild card. Any other mention of that card is the same one.
func (s *sentence) swap() (play, error) {
	p := play{isSwap: true}
	for _, side := range s.sides() {
		if side.isMeldSized() {
			p.table = append(p.table, side)
		} else if own := s.withoutWilds(side); own != nil {
			p.held = append(p.held, own)
		}
	}
	switch {
	case len(p.held) != 1 || p.table == nil:
		return p, errWhichSwap
	case !hasWild(s.rules, slices.Concat(p.table...).cards()):
		return p, errors.New("Where is the wild card in that meld? Name it in its place, as in 7s swap 5s 6s joker 8s.")
	}
	return p, checkNoStrayNumber(p.held)
}

// sides returns the parties of a swap, in which "with" parts the meld from the card: "5 6 joker 8 of spades with my 7 of spades".
func (s *sentence) sides() (sides []party) {
	for _, p := range s.parties() {
		at := 1 + slices.IndexFunc(p[1:], func(ph phrase.Phrase) bool { return says("with-mine", ph.Before) })
		if at > 0 && p[:at].isMeldSized() && hasWild(s.rules, p[:at].cards()) && !isLoneJoker(p[at]) {
			sides, p = append(sides, p[:at]), p[at:]
		}
		sides = append(sides, p)
	}
	return sides
}

func (s *sentence) withoutWilds(p party) (own party) {
	for _, ph := range p {
		if ph.Cards = pie.FilterNot(ph.Cards, isJoker); len(ph.Cards) > 1 || len(ph.Cards) == 1 && !hasWild(s.rules, ph.Cards) {
			own = append(own, ph)
		}
	}
	return own
}
