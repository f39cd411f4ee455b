package question

import (
	"fmt"
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/claim"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring"
)

// An Answer is the first line of a reply, about these cards, these numbers or this game. It may also be a question back.
type Answer struct {
	Text   string `json:"text"`
	Valid  *bool  `json:"valid,omitempty"`
	Points *int   `json:"points,omitempty"`

	topic   string         // of the ruling that is behind it
	verdict *claim.Verdict // if it is one
}

func yesOrNo(valid bool, topic, format string, args ...any) *Answer {
	word := "No: "
	if valid {
		word = "Yes: "
	}
	return &Answer{Text: word + fmt.Sprintf(format, args...), Valid: &valid, topic: topic}
}

// answer tries each kind of case, the most particular first. It returns nil if the question has none.
func (r *reading) answer() *Answer {
	if !r.rules.HasCards() {
		return r.ofGameInPlay()
	}
	cases := []func() *Answer{r.knockScore, r.mayKnock, r.mayRebuy, r.mayOpen, r.count}
	if r.says("inexact") {
		cases = []func() *Answer{r.mayRebuy}
	}
	for _, answer := range cases {
		if a := answer(); a != nil && r.mayBeAbout(a.topic) {
			return a
		}
	}
	if r.isForReferee() {
		return r.verdict()
	}
	return r.ofGameInPlay()
}

// mayBeAbout reports whether the question may be a case under a topic. It is not if the rulebook is sure of an unrelated one:
// "I threw an 8 and she called rummy, what does she get" asks for no sum. The "near" and "surely" lists of cues.txt have the exceptions.
func (r *reading) mayBeAbout(topic string) bool {
	const tooShortToMatch = 3
	return r.sureTopic == "" || r.sureTopic == topic || len(r.words) <= tooShortToMatch ||
		cues().Has("near "+topic, []string{r.sureTopic}) || r.says("surely "+topic)
}

// isForReferee tells "are two queens a meld" from "we both cut queens" and "may I use two jokers".
func (r *reading) isForReferee() bool {
	named, hands := len(r.cards), len(r.places(cardsMark))
	if r.doubt != nil { // the word in doubt may be one more
		named++
	}
	areJokers := pie.All(r.cards, func(c card.Card) bool { return c.Rank == card.Joker })
	areScattered := len(r.places(cardsMark, numberMark)) == len(r.cards)
	isPlain := r.mayBeAbout("melds") && !r.says("other-business")
	switch {
	case hands == 0 || named < 2 || areJokers && len(r.cards) < 3 || r.says("is-sum") && !r.says("of-melds"):
		return false
	case named == 2:
		return hands == 1 && (r.says("is-meld-question") && (r.mayBeAbout("melds") || !r.says("other-business")) || isPlain && (r.says("of-melds") || len(r.words) < 3))
	case areScattered:
		return r.says("of-melds") && !r.says("other-business")
	}
	return r.hasSuits() || r.says("of-melds") || isPlain
}

func (r *reading) hasSuits() bool {
	return slices.ContainsFunc(r.cards, func(c card.Card) bool { return !c.Bare() && c.Rank != card.Joker })
}

func (r *reading) verdict() *Answer {
	verdict, err := claim.Claim{Text: r.text, Rules: r.rules, Player: r.player}.Verdict()
	switch {
	case err != nil && !r.mayBeAbout("melds"): // the ruling answers it, so there is no need to ask back
		return nil
	case err != nil && r.says("plays-cards"):
		return &Answer{Text: err.Error(), topic: "lay-off"}
	case err != nil:
		return &Answer{Text: err.Error(), topic: "melds"}
	}
	answer := &Answer{Text: verdict.Message, Valid: &verdict.Valid, topic: verdict.Topic, verdict: &verdict}
	// Cards that are no meld, with no word about melds, may have been meant for counting: "K Q 5?"
	isPlain := !r.says("of-melds") && !r.says("of-suits") && !r.hasSuits() && len(r.cards) == len(verdict.Cards)
	if isPlain && !verdict.Valid && verdict.Topic == "melds" && r.checkCountable(r.cards) == nil {
		count := r.countInHand()
		answer.Text, answer.Points = answer.Text+" In the hand, "+count.Text, count.Points
	}
	return answer
}

// mayOpen answers "is 38 enough to open". Cards are for the referee.
func (r *reading) mayOpen() *Answer {
	if r.referee.Opening.Minimum == 0 || !r.says("opens-with") || len(r.places(numberMark)) != 1 {
		return nil
	}
	needed := r.referee.Opening.Minimum
	if players := r.whom(); players != nil {
		needed = players[0].Opening
		if slices.ContainsFunc(players, func(p scoring.Standing) bool { return p.Opening != needed }) {
			return &Answer{Text: r.table().openings() + " " + claim.ErrWhose.Error(), topic: "opening"}
		}
	}
	worth := r.items[r.places(numberMark)[0]].number
	if worth < needed {
		return yesOrNo(false, "opening", "%d is not enough, as an opening needs %d.", worth, needed)
	}
	return yesOrNo(true, "opening", "%d is enough, as an opening needs %d.", worth, needed)
}
