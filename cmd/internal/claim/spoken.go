package claim

import (
	"errors"
	"fmt"
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/referee/card/phrase"
)

// readSentence returns the cards of a sentence as the notation would show them.
func readSentence(text string, r *referee.Rules) (shown cardsShown, err error) {
	s, err := parse(text, r)
	switch {
	case err != nil:
		return shown, err
	case len(s.phrases) == 0:
		return shown, errNoCards
	case r.Jokers == 0 && slices.ContainsFunc(s.phrases, isCalledWild):
		return shown, errors.New("Which card is the wild one? Name it, as in two kings and a five.")
	}
	if err := s.checkAllNamed(); err != nil {
		return shown, err
	}
	s.drop(s.isGloss)
	s.drop(s.isRestated)
	p, err := s.play()
	if err != nil {
		return shown, err
	}
	if p.table == nil {
		shown.doubtAsMelds = s.checkAsMelds(p.held)
	}
	shown.words, shown.swapsAlone = s.words, p.isSwap
	shown.named = slices.Concat(slices.Concat(p.held...).cards(), slices.Concat(p.table...).cards())
	shown.lendSuits(r, p)
	for _, melds := range p.table {
		shown.onto = append(shown.onto, inGroups(r, melds)...)
	}
	held := slices.Concat(p.held...)
	shown.groups = [][]card.Card{held.cards()}
	if p.table == nil && !s.says("is-one-meld") {
		shown.groups = inGroups(r, held)
	}
	shown.grouped = len(shown.groups) > 1
	return shown, shown.placeWild(r, s.standsFor)
}

var errNoCards = errors.New("There are no cards. Type them first, as in Qh Kh Ah.")

// isCalledWild is true of "a wild", which is taken for a joker.
func isCalledWild(p phrase.Phrase) bool {
	return slices.Contains(p.Words, "wild") && slices.ContainsFunc(p.Cards, isJoker)
}

func mayBeMeld(r *referee.Rules, cards []card.Card) bool {
	_, err := r.Check(cards)
	return !referee.IsRuling(err)
}

// inGroups parts cards that are no one meld where their phrases do, so as to make the most melds. Each group is of a meld's size.
func inGroups(r *referee.Rules, p party) [][]card.Card {
	isSlashed := func(i int) bool { return slices.Contains(p[i].Before, "/") && len(p[i].Cards) > 1 }
	type parting struct {
		groups [][]card.Card
		melded int
	}
	best := make([]*parting, len(p)+1) // of the phrases from each on
	best[len(p)] = &parting{}
	for from := len(p) - 1; from >= 0; from-- {
		for to := from + 1; to <= len(p) && (to == from+1 || !isSlashed(to-1)); to++ {
			isParted := to == len(p) || len(p[to].Before) > 0 || len(p[to].Cards) > 1 || len(p[to-1].Cards) > 1
			isSized := p[from:to].isMeldSized() || to < len(p) && isSlashed(to) || from > 0 && isSlashed(from)
			if best[to] == nil || !isParted || !isSized {
				continue
			}
			cards := p[from:to].cards()
			this := parting{slices.Insert(slices.Clone(best[to].groups), 0, cards), best[to].melded}
			if mayBeMeld(r, cards) {
				this.melded += len(cards)
			}
			if best[from] == nil || this.melded >= best[from].melded {
				best[from] = &this
			}
		}
	}
	if best[0] == nil {
		return [][]card.Card{p.cards()}
	}
	if len(best[0].groups) == 1 {
		return best[0].groups
	}
	return slices.Concat(pie.Map(best[0].groups, func(group []card.Card) [][]card.Card { return partedInOrder(r, group) })...)
}

// partedInOrder parts "7s 8s 9s Jh Qh Kh" into its melds, as the comma between them is lost. Any other cards stay one group.
func partedInOrder(r *referee.Rules, cards []card.Card) [][]card.Card {
	melds := map[int][][]card.Card{len(cards): {}} // that the cards make from each place on
	for from := len(cards) - smallestMeld; from >= 0; from-- {
		for to := from + smallestMeld; to <= len(cards); to++ {
			if rest, areMelds := melds[to]; areMelds && mayBeMeld(r, cards[from:to]) {
				melds[from] = slices.Concat([][]card.Card{cards[from:to]}, rest)
			}
		}
	}
	if melds[0] == nil {
		return [][]card.Card{cards}
	}
	return melds[0]
}

// placeWild holds a lone meld to what its joker is said to stand for: 4 5 joker begins with the joker, if that is the 3.
func (s *cardsShown) placeWild(r *referee.Rules, standsFor card.Card) error {
	for _, meld := range slices.Concat(s.groups, s.onto) {
		at := slices.IndexFunc(meld, isJoker)
		if standsFor.Rank == 0 || at < 0 || len(s.groups)+len(s.onto) > 2 || len(meld) < smallestMeld || !mayBeMeld(r, meld) {
			continue
		}
		if natural := slices.Replace(slices.Clone(meld), at, at+1, standsFor); !mayBeMeld(r, natural) {
			return fmt.Errorf("The joker cannot be %s in %s. For a ruling, leave out what it stands for.", standsFor, card.Join(meld))
		}
		if at == len(meld)-1 && standsFor.Rank+1 == meld[0].Rank {
			copy(meld, slices.Concat(meld[at:], meld[:at]))
		}
	}
	return nil
}
