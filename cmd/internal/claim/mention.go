package claim

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/referee/card/phrase"
)

// This file tells the cards that a sentence puts forward from those that it only mentions.

// dropMentions leaves out each kind of phrase that names no card of its own.
func (s *sentence) dropMentions() {
	s.drop(s.isAbsent)
	s.drop(s.isCorrected)
	s.drop(s.isGloss)
	s.drop(s.isRestated)
}

// drop makes ordinary words of each phrase for which the test holds.
func (s *sentence) drop(isMention func(i int) bool) {
	for i := len(s.phrases) - 1; i >= 0 && len(s.phrases) > 1; i-- {
		if !isMention(i) {
			continue
		}
		lead, next := s.phrases[i].Before, &s.after
		if i+1 < len(s.phrases) {
			next = &s.phrases[i+1].Before
		}
		switch {
		case s.isCorrected(i):
			*next = lead
		case i > 0 && slices.ContainsFunc(s.phrases[i-1].Cards, isJoker) && cues().Covers("joins", *next):
			// The list goes on: "the 5, a joker as the 6, and the 7".
		default:
			*next = slices.Concat(lead, []string{"it"}, *next)
		}
		s.phrases = slices.Delete(s.phrases, i, i+1)
	}
}

// isAbsent holds for a card that is missing, or was cut.
func (s *sentence) isAbsent(i int) bool {
	p := s.phrases[i]
	isReplaced := says("not-held", p.Before) && !hasWild(s.rules, p.Cards)
	return len(p.Cards) == 1 && (isReplaced || i > 0 && says("lacking", p.Before) || says("is-cut", p.Before) || says("was-cut", s.following(i)))
}

// isCorrected holds for the first card of "the six of hearts, sorry, the six of diamonds", and for the two of "two, no, three fives".
func (s *sentence) isCorrected(i int) bool {
	between := s.following(i)
	if i+1 == len(s.phrases) || !cues().Covers("correction", between) {
		return false
	}
	p, next := s.phrases[i], s.phrases[i+1]
	if isLoneNumber(p) && next.Suits == phrase.Counted {
		return says("apology", between) || slices.Contains(between, "no")
	}
	return says("apology", between) && len(p.Cards) == len(next.Cards)
}

// isGloss holds for the 7 of "a joker as the 7", and notes it. In a swap, that may be the very card that is swapped in.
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
	if i+1 < len(s.phrases) && slices.Contains(s.following(i), "into") && len(p.Cards) >= smallestMeld { // "turn 4 5 6 into 4 5 6 7"
		return pie.All(p.Cards, func(c card.Card) bool { return slices.Contains(s.phrases[i+1].Cards, c) })
	}
	return len(p.Cards) >= smallestMeld && (isIn(s.phrases[:i], p.Before) || isIn(s.phrases[i+1:], s.following(i)))
}

// couldBe reports whether a card, as it was named, could be the other.
func couldBe(named, other card.Card) bool {
	return named == other || named.Bare() && named.Rank == other.Rank
}

// dropReferences leaves out a card that points to one in a meld: "put the 7 after the 6", "is the ace allowed there".
func (s *sentence) dropReferences() { s.drop(s.isReference) }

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

// addOneMore reads the card in "three kings are down, can I add the fourth".
func (s *sentence) addOneMore() {
	set := s.phrases[0]
	if len(s.phrases) != 1 || slices.ContainsFunc(set.Cards, func(c card.Card) bool { return c.Rank != set.Cards[0].Rank }) {
		return
	}
	more := phrase.Phrase{Words: []string{"one more"}, Cards: []card.Card{s.rules.Deck.Bare(set.Cards[0].Rank)}}
	if at := cues().Index("one-more", s.after); at >= 0 {
		more.Before = append(slices.Clone(s.after[:at]), "another")
		s.phrases, s.after = append(s.phrases, more), s.after[at:]
	} else if at := cues().Index("one-more", set.Before); at >= 0 {
		more.Before, set.Before = append(slices.Clone(set.Before[:at]), "another"), set.Before[at:]
		s.phrases = party{more, set}
	}
}
