package claim

import (
	"slices"

	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/referee/card/phrase"
)

// This file tells the cards that a sentence puts forward from those that it only mentions.

// drop makes ordinary words of each phrase for which the test holds.
func (s *sentence) drop(isMention func(i int, p phrase.Phrase) bool) {
	for i := len(s.phrases) - 1; i >= 0 && len(s.phrases) > 1; i-- {
		if p := s.phrases[i]; isMention(i, p) {
			next := &s.after
			if i+1 < len(s.phrases) {
				next = &s.phrases[i+1].Before
			}
			if s.isCorrected(i, p) {
				*next = p.Before
			} else if !cues().Covers("joins", *next) || len(*next) == 0 && i == 0 || !s.isInList(i) {
				*next = slices.Concat(p.Before, []string{"it"}, *next)
			}
			s.phrases = slices.Delete(s.phrases, i, i+1)
		}
	}
}

// isInList reports whether a phrase hangs on a joker, as the 6 does in "the 5, a joker as the 6 and the 7".
func (s *sentence) isInList(i int) bool {
	return i > 0 && slices.ContainsFunc(s.phrases[i-1].Cards, isJoker) && len(s.phrases[i].Before) < 7
}

// dropRemarks leaves out a card that is missing or was cut, the card that a wild one stands for, and cards that are named twice.
func (s *sentence) dropRemarks(r *referee.Rules) {
	s.drop(func(i int, p phrase.Phrase) bool {
		return len(p.Cards) == 1 && (says("lacking", p.Before) && i > 0 || says("is-cut", p.Before) || says("was-cut", s.following(i)))
	})
	s.drop(s.isCorrected)
	isSwap := says("swaps", s.words) && slices.ContainsFunc(s.parties(), func(p party) bool { return len(p.cards()) > smallestMeld && hasWild(r, p.cards()) })
	isSwap = isSwap || says("surely-swaps", s.words)
	s.drop(func(i int, p phrase.Phrase) bool {
		if i == 0 || len(p.Cards) != 1 || len(p.Before) > 6 || says("not-standing", p.Before) {
			return false
		}
		last := s.phrases[i-1].Cards
		isGloss := hasWild(r, last[len(last)-1:]) && (says("stands-for", p.Before) || says("is-for", p.Before) && !isSwap) || hasWild(r, last) && says("is-said-to-be", p.Before)
		if isGloss && isSwap { // unless it is the only card that could be swapped in
			isGloss = slices.ContainsFunc(slices.Concat(s.phrases[:i-1], s.phrases[i+1:]), func(other phrase.Phrase) bool {
				return len(other.Cards) == 1 && other.Cards[0].Rank == p.Cards[0].Rank
			})
		}
		if isGloss && !isJoker(p.Cards[0]) {
			s.standsFor = p.Cards[0]
		}
		return isGloss
	})
	s.dropRestatements()
}

// isCorrected holds for the first card of "the six of hearts, sorry, the six of diamonds", and for the two of "two, no, three fives".
func (s *sentence) isCorrected(i int, p phrase.Phrase) bool {
	between := s.following(i)
	if i+1 == len(s.phrases) || !cues().Covers("correction", between) {
		return false
	}
	next := s.phrases[i+1]
	isCount := len(p.Words) == 1 && p.Cards[0].Bare() && p.Cards[0].Rank < card.Jack && next.Suits == phrase.Counted
	return says("apology", between) && len(p.Cards) == len(next.Cards) || isCount && (says("apology", between) || slices.Contains(between, "no"))
}

// dropRestatements reads "three kings, Kh Ks Kd" and "4 5 6 of hearts, is 4 5 6 a run" as three cards.
func (s *sentence) dropRestatements() {
	s.drop(func(i int, p phrase.Phrase) bool {
		for _, other := range []party{s.phrases[:i], s.phrases[i+1:]} {
			isBefore := len(other) == i && i > 0 && &other[0] == &s.phrases[0]
			between := s.following(i)
			if isBefore {
				between = p.Before
			}
			isSame := slices.EqualFunc(p.Cards, other.cards(), func(c, again card.Card) bool { return c == again || c.Bare() && c.Rank == again.Rank })
			if isSame && len(p.Cards) >= smallestMeld && !says("adds-to", between) {
				return true
			}
		}
		return false
	})
}

// dropReferences leaves out a card that points to one in a meld: "put the 7 after the 6", "is the ace allowed there".
func (s *sentence) dropReferences() {
	s.drop(func(i int, p phrase.Phrase) bool {
		parties := s.parties()
		host := slices.IndexFunc(parties, func(other party) bool {
			return other.isMeldSized() && slices.ContainsFunc(other.cards(), func(c card.Card) bool {
				return c == p.Cards[0] || p.Cards[0].Bare() && c.Rank == p.Cards[0].Rank
			})
		})
		isAlone := slices.ContainsFunc(parties, func(own party) bool { return len(own) == 1 && &own[0].Cards[0] == &p.Cards[0] })
		if len(p.Cards) != 1 || host < 0 || !isAlone {
			return false
		}
		isOfSet := !slices.ContainsFunc(parties[host].cards(), func(c card.Card) bool { return !isJoker(c) && c.Rank != p.Cards[0].Rank })
		isPlayed := says("lays-off", s.words) || says("onto-meld", parties[host][0].Before) || says("onto-it", s.following(i)) || says("plays", p.Before)
		isHeld := says("holds", p.Before)
		switch {
		case says("beside", p.Before) && says("definite", p.Before):
			return true
		case says("is-extra", p.Before[max(len(p.Before)-2, 0):]) || isOfSet || isHeld:
			return false
		}
		return (says("definite", p.Before) || isLoneJoker(p) || len(p.Before) > 0 && !says("names-a-card", p.Before)) && (!isPlayed || says("within", parties[host][0].Before) && !says("onto-meld", parties[host][0].Before))
	})
}

// addOneMore reads the card in "three kings are down, can I add the fourth".
func (s *sentence) addOneMore() {
	if len(s.phrases) != 1 || slices.ContainsFunc(s.phrases[0].Cards, func(c card.Card) bool { return c.Rank != s.phrases[0].Cards[0].Rank }) {
		return
	}
	set := s.phrases[0]
	more := phrase.Phrase{Words: []string{"one more"}, Cards: []card.Card{s.deck.Bare(set.Cards[0].Rank)}}
	if at := cues().Index("one-more", s.after); at >= 0 {
		more.Before = append(slices.Clone(s.after[:at]), "another")
		s.phrases, s.after = append(s.phrases, more), s.after[at:]
	} else if at := cues().Index("one-more", set.Before); at >= 0 {
		more.Before, set.Before = append(slices.Clone(set.Before[:at]), "another"), set.Before[at:]
		s.phrases = []phrase.Phrase{more, set}
	}
}
