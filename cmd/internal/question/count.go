package question

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/example/rummy/cmd/internal/claim"
	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// count answers "what do a king and two fours count".
func (r *reading) count() *Answer {
	hands := r.places(cardsMark)
	switch {
	case r.says("each-worth"):
		return r.countOfEach()
	case hands == nil || !r.asksCount():
		return nil
	case r.doubt == nil && (r.places(numberMark) != nil || !r.isOneHand(hands)):
		return nil
	case r.doubt == nil && len(r.cards) == 1 && r.cards[0] == r.referee.Deck.Bare(r.cards[0].Rank) && r.referee.CheckColours(r.cards) == nil:
		return r.countOfRank(r.cards[0])
	}
	if err := cmp.Or(r.doubt, r.checkCountable(r.cards)); err != nil {
		return &Answer{Text: err.Error(), topic: "values"}
	}
	if _, worth, err := r.referee.CheckOpening(r.cards); err == nil && r.says("is-melded") && r.items[hands[0]].melded != nil {
		return &Answer{Text: fmt.Sprintf("Melded, %s is worth %d.", card.Join(r.cards), worth), Points: &worth, topic: "values"}
	}
	return r.countInHand()
}

func (r *reading) checkCountable(cards []card.Card) error {
	return cmp.Or(r.referee.CheckPack(referee.Holding{Cards: cards}), r.referee.CheckColours(cards))
}

// asksCount tells "what does that count" from "does that count". If the cards are no meld, a word of the may-count list is enough.
func (r *reading) asksCount() bool {
	isOfMelds := (r.says("is-meld-question") || r.says("plays-cards")) && !r.says("is-worth")
	isOfOpening := r.referee.Opening.Minimum > 0 && r.says("opens") && !r.says("in-hand")
	if isOfMelds || isOfOpening || r.says("not-counting") {
		return false
	}
	_, no := r.referee.Check(r.cards)
	isLoose := referee.IsRuling(no) && len(r.cards) > 1 && len(r.places(cardsMark)) == 1
	return r.says("counts") || isLoose && r.says("may-count")
}

// isOneHand reports whether only words such as "and also" come between the cards.
func (r *reading) isOneHand(hands []int) bool {
	for i, at := range hands[1:] {
		if !cues().Has("gathers", r.words[hands[i]+1:at]) {
			return false
		}
	}
	return true
}

// countInHand gives what a round would charge.
func (r *reading) countInHand() *Answer {
	points, proviso := r.referee.Count(r.cards), ""
	if !claim.MeldsMustBeLaid(r.rules) {
		switch best, err := r.referee.ArrangeSuited(r.cards); {
		case r.rules.NeedsCut() && r.rules.RoundsWild() == 0:
			proviso = ", if none is melded or of the wild rank"
		case err != nil:
			proviso = ", if none is melded"
		case best.Deadwood < points:
			points, proviso = best.Deadwood, ", with "+card.Join(referee.Groups(best.Melds)...)+" melded"
		}
	}
	if most, isCapped := r.rules.Limit(houserules.HandCap); isCapped && points > most {
		points, proviso = most, ", the most that a hand can"+proviso
	}
	return &Answer{Text: fmt.Sprintf("%s counts %d%s.", card.Join(r.cards), points, proviso), Points: &points, topic: "deadwood"}
}

// countOfEach answers "what are jokers worth".
func (r *reading) countOfEach() *Answer {
	var ranks []card.Card
	for _, word := range r.words {
		if c, isPlural := claim.Singular(word, r.referee.Notation()); isPlural {
			ranks = append(ranks, c)
		}
	}
	if len(ranks) != 1 {
		return nil
	}
	return r.countOfRank(ranks[0])
}

// countOfRank returns nil if the pack has no such card, or its count depends on its colour.
func (r *reading) countOfRank(c card.Card) *Answer {
	if r.checkCountable([]card.Card{c}) != nil {
		return nil
	}
	name := strings.ToLower(c.String()) + "s"
	if c.Rank <= card.King && !r.referee.Deck.IsNumbered() {
		name = recap.InPlural(c.Rank)
	}
	points := r.referee.Count([]card.Card{c})
	return &Answer{Text: fmt.Sprintf("In the hand, %s count %d each.", name, points), Points: &points, topic: "values"}
}
