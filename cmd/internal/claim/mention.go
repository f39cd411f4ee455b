package claim

import (
	"slices"

	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/referee/card/phrase"
)

// This file tells the cards that a sentence puts forward from those that it only mentions.

// drop puts the word "it" in the place of each phrase that is only a mention.
func (s *sentence) drop(isMention func(i int) bool) {
	for i := len(s.phrases) - 1; i >= 0 && len(s.phrases) > 1; i-- {
		if !isMention(i) {
			continue
		}
		lead, next := s.phrases[i].Before, &s.after
		if i+1 < len(s.phrases) {
			next = &s.phrases[i+1].Before
		}
		isInList := i > 0 && slices.ContainsFunc(s.phrases[i-1].Cards, isJoker) && cues().Covers("joins", *next)
		if !isInList { // "the 5, a joker as the 6, and the 7" stays one list
			*next = slices.Concat(lead, []string{"it"}, *next)
		}
		s.phrases = slices.Delete(s.phrases, i, i+1)
	}
}

// isGloss holds for the 7 of "a joker as the 7", and keeps it in standsFor. In a swap it holds only if another 7 is named, to be swapped in.
func (s *sentence) isGloss(i int) bool {
	p := s.phrases[i]
	if i == 0 || len(p.Cards) != 1 || len(p.Before) > 6 || says("not-standing", p.Before) {
		return false
	}
	last := s.phrases[i-1].Cards
	isSwap := s.says("surely-swaps") || s.says("swaps") && s.hasMeldWithWild() && len(s.phrases.cards()) > smallestMeld+2
	followsWild := hasWild(s.rules, last[len(last)-1:]) && (says("stands-for", p.Before) || says("is-for", p.Before) && !isSwap)
	isHeldToo := slices.ContainsFunc(slices.Concat(s.phrases[:i-1], s.phrases[i+1:]), func(other phrase.Phrase) bool {
		return len(other.Cards) == 1 && other.Cards[0].Rank == p.Cards[0].Rank
	})
	isSaid := followsWild || hasWild(s.rules, last) && says("is-said-to-be", p.Before)
	if !isSaid || isSwap && !isHeldToo {
		return false
	}
	if !isJoker(p.Cards[0]) {
		s.standsFor = p.Cards[0]
	}
	return true
}

// isRestated holds for the kings in "three kings, Kh Ks Kd", and for the second run in "4 5 6 of hearts, would 4 5 6 be a run".
func (s *sentence) isRestated(i int) bool {
	p := s.phrases[i]
	isIn := func(others party, between []string) bool {
		return !says("adds-to", between) && slices.EqualFunc(p.Cards, others.cards(), couldBe)
	}
	return len(p.Cards) >= smallestMeld && (isIn(s.phrases[:i], p.Before) || isIn(s.phrases[i+1:], s.following(i)))
}

// couldBe reports whether a card, as it was named, could be the other.
func couldBe(named, other card.Card) bool {
	return named == other || named.Bare() && named.Rank == other.Rank
}

// isReference holds for a card that points to one in a meld: "put the 7 after the 6", "is the ace allowed there".
func (s *sentence) isReference(i int) bool {
	p, parties := s.phrases[i], s.parties()
	at := slices.IndexFunc(parties, func(meld party) bool {
		return meld.isMeldSized() && slices.ContainsFunc(meld.cards(), func(c card.Card) bool { return couldBe(p.Cards[0], c) })
	})
	if len(p.Cards) != 1 || at < 0 || s.isJoined(i) || s.isJoined(i+1) {
		return false
	}
	meld := parties[at]
	isOfSet := !slices.ContainsFunc(meld.cards(), func(c card.Card) bool { return !isJoker(c) && c.Rank != p.Cards[0].Rank })
	isKnown := says("definite", p.Before) || isLoneJoker(p) || len(p.Before) > 0 && !says("names-a-card", p.Before)
	switch {
	case says("beside", p.Before) && says("definite", p.Before):
		return true
	case isOfSet || !isKnown || meld.isLedTo() || says("is-another", p.Before):
		return false
	}
	isPlayed := s.says("lays-off") || says("onto-it", s.following(i)) || says("plays", p.Before)
	return !isPlayed || says("within", meld.lead())
}
