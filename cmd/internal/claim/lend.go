package claim

import (
	"slices"
	"strings"

	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/referee/card/phrase"
)

// This file lends suits to cards that were named without, as in "J Q K of one suit", so that the referee can rule on them.
// A verdict does not show those suits.

// lendSuits gives suits to the bare cards of a play, as their phrases call for, and notes that it has.
func (s *cardsShown) lendSuits(r *referee.Rules, p play) {
	all := slices.Concat(slices.Concat(p.held...), slices.Concat(p.table...))
	shared := card.NoSuit
	if at := slices.IndexFunc(s.named, func(c card.Card) bool { return !c.Bare() && !isJoker(c) }); at >= 0 {
		shared = s.named[at].Suit
	}
	for _, ph := range all {
		isSetOfIt := func(set phrase.Phrase) bool {
			return set.Suits == phrase.Counted && set.Cards[0].Rank == ph.Cards[0].Rank
		}
		isOfSet := ph.Suits == phrase.Counted || len(ph.Cards) == 1 && slices.ContainsFunc(slices.Concat(p.table...), isSetOfIt)
		mustDiffer := isOfSet && r.Packs > 1 && !r.RepeatSuits
		if ph.Suits == phrase.Same && (shared == card.NoSuit || p.table == nil && len(ph.Cards) >= smallestMeld) {
			shared = leastUsed(r, ph.Cards[0].Rank, nil, all.cards())
		}
		for i, c := range ph.Cards {
			switch {
			case !c.Bare() || r.Deck.Copies(c) == 0:
			case ph.Suits == phrase.Same:
				ph.Cards[i].Suit = shared
				s.note("The cards with no suit are all of one, as you say.")
			case ph.Suits == phrase.Different:
				ph.Cards[i].Suit = leastUsed(r, c.Rank, ph.Cards, all.cards())
				s.note("The suits differ, as you say.")
			case mustDiffer:
				ph.Cards[i].Suit = leastUsed(r, c.Rank, ph.Cards, all.cards())
				s.note("That takes the suits in a set to differ, as they must.")
			}
		}
	}
}

func (s *cardsShown) note(note string) {
	if !slices.Contains(s.notes, note) {
		s.notes = append(s.notes, note)
	}
}

// leastUsed returns the suit that the fewest cards of the rank have. A tie goes to the rarest in the phrase, and then in the play.
func leastUsed(r *referee.Rules, rank card.Rank, own, all []card.Card) card.Suit {
	uses := func(suit card.Suit) []int {
		count := func(cards []card.Card, anyRank bool) (n int) {
			for _, c := range cards {
				if c.Suit == suit && (anyRank || c.Rank == rank) {
					n++
				}
			}
			return n
		}
		return []int{count(all, false), count(own, true), count(all, true)}
	}
	return slices.MinFunc(r.Deck.Suits(), func(a, b card.Suit) int { return slices.Compare(uses(a), uses(b)) })
}

// asNamed takes the suits that were lent out of a verdict's text. A suit that the player never named goes from every card in it,
// so "6♣ is missing" becomes "6 is missing".
func (s cardsShown) asNamed(text string) string {
	bare := map[string]string{}
	for i, c := range s.all() {
		isUnnamed := !slices.ContainsFunc(s.named, func(named card.Card) bool { return named.Suit == c.Suit })
		for rank := card.Ace; rank <= card.King && c != s.named[i]; rank++ {
			if suited := (card.Card{Rank: rank, Suit: c.Suit}); isUnnamed || suited == c && !slices.Contains(s.named, c) {
				bare[suited.String()] = card.Card{Rank: rank, Suit: s.named[i].Suit}.String()
			}
		}
	}
	words := strings.Split(text, " ")
	for i, word := range words {
		if named := strings.TrimRight(word, ",.:;"); bare[named] != "" {
			words[i] = bare[named] + word[len(named):]
		}
	}
	return strings.Join(words, " ")
}

// inSuit returns the cards with the suit given to each group that is a run if its suits agree.
func (s cardsShown) inSuit(r *referee.Rules, suit card.Suit) cardsShown {
	lend := func(groups [][]card.Card) (suited [][]card.Card) {
		for _, group := range groups {
			if _, err := r.Check(group); faultKind(err) == referee.NeedsSuits && mayBeMeld(r, card.InSuit(group, suit)) {
				group = card.InSuit(group, suit)
			}
			suited = append(suited, group)
		}
		return suited
	}
	if s.onto != nil {
		s.onto = lend(s.onto)
	} else {
		s.groups = lend(s.groups)
	}
	return s
}

// putInAnySuits is putTo, but asks for suits only if they matter. It gives a no if every suit would: no 3 goes on 6 7 8.
func (c Claim) putInAnySuits(r *referee.Rules, shown cardsShown) (Verdict, error) {
	verdict, err := c.putTo(r, shown)
	switch {
	case referee.IsRuling(err):
		return verdict, reworded{err, shown.asNamed(err.Error())}
	case faultKind(err) != referee.NeedsSuits:
		return verdict, err
	}
	var no error
	for _, suit := range r.Deck.Suits() {
		suited := shown.inSuit(r, suit)
		var inSuit error
		switch verdict, inSuit = c.putTo(r, suited); {
		case !referee.IsRuling(inSuit):
			return Verdict{}, reworded{err, shown.asNamed(err.Error())}
		case no == nil || faultKind(no) == referee.ImpossibleCards:
			no = reworded{inSuit, suited.asNamed(inSuit.Error())}
		}
	}
	return verdict, no
}

// withoutLentSuits returns the cards as they were named.
func (s cardsShown) withoutLentSuits() cardsShown {
	named := s.named
	for _, group := range slices.Concat(s.groups, s.onto) {
		named = named[copy(group, named):]
	}
	s.notes = nil
	return s
}
