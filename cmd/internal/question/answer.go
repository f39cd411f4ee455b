package question

import (
	"fmt"
	"slices"
	"strings"

	"github.com/example/rummy/cmd/internal/claim"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/referee/card/phrase"
)

// An Answer is to the case itself: these cards, these numbers, this game. With neither Valid nor Points, it may be a question back.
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
// A case gives way if the rulebook is sure of a topic that has nothing to do with it, as in "I threw an 8 and called rummy, what do I get".
func (r *reading) answer() *Answer {
	for _, answer := range []func() *Answer{r.knockScore, r.mayKnock, r.mayRebuy, r.mayOpen, r.count} {
		if a := answer(); a != nil && (r.mayBeAbout(a.topic) || a.topic == "knock" && r.says("may-knock") || r.says("is-sum") && a.Points != nil && len(r.cards) > 1) {
			return a
		}
	}
	if r.isForReferee(!r.mayBeAbout("melds")) {
		return r.verdict()
	}
	return r.ofGameInPlay()
}

func (r *reading) mayBeAbout(topic string) bool {
	return r.sureTopic == "" || len(r.words) <= 3 || r.sureTopic == topic || cues().Has("near-"+topic, []string{r.sureTopic})
}

// isForReferee tells "are two queens a meld" from "we both cut queens" and "may I use two jokers".
func (r *reading) isForReferee(isElsewhere bool) bool {
	named := len(r.cards)
	if r.doubt != nil {
		named++
	}
	hasSuits := slices.ContainsFunc(r.cards, func(c card.Card) bool { return !c.Bare() && c.Rank != card.Joker })
	switch {
	case !slices.Contains(r.words, cardsMark) || !slices.ContainsFunc(r.cards, func(c card.Card) bool { return c.Rank != card.Joker }) && len(r.cards) < 3:
		return false
	case named == 2 || len(r.places(cardsMark, numberMark)) == len(r.cards):
		return named > 1 && (!r.says("other-business") || r.says("is-meld-question") && !isElsewhere) && (len(r.places(cardsMark)) == 1 && (r.says("is-meld-question") || r.says("of-melds") && !isElsewhere || len(r.words) < 3) || named > 2 && r.says("of-melds"))
	}
	return named > 2 && (hasSuits || r.says("of-melds") || !isElsewhere || !r.says("other-business"))
}

func (r *reading) verdict() *Answer {
	verdict, err := claim.Claim{Text: r.text, Rules: r.rules}.Verdict()
	if err != nil {
		return &Answer{Text: err.Error(), topic: "melds"}
	}
	return &Answer{Text: verdict.Message, Valid: &verdict.Valid, topic: verdict.Topic, verdict: &verdict}
}

// mayOpen answers "is 38 enough to open". Cards are for the referee.
func (r *reading) mayOpen() *Answer {
	needed, numbers := r.referee.Opening.Minimum, r.places(numberMark)
	if needed == 0 || !r.says("opens") || slices.Contains(r.words, cardsMark) || r.says("either") {
		return nil
	}
	if len(numbers) > 1 {
		numbers = slices.DeleteFunc(numbers, func(at int) bool { return r.items[at].number == needed })
	}
	switch {
	case len(numbers) == 2 && r.isAt("sum", numbers[0]):
		worth := r.items[numbers[0]].number + r.items[numbers[1]].number
		return yesOrNo(worth >= needed, "opening", "%d + %d is %d, and an opening needs %d.", r.items[numbers[0]].number, r.items[numbers[1]].number, worth, needed)
	case len(numbers) != 1 || r.isAt("is-difference", numbers[0]):
		return nil
	}
	worth := r.items[numbers[0]].number
	if worth < needed {
		return yesOrNo(false, "opening", "%d is not enough, as an opening needs %d.", worth, needed)
	}
	return yesOrNo(true, "opening", "%d is enough, as an opening needs %d.", worth, needed)
}

// count answers "what do a king and two fours count".
func (r *reading) count() *Answer {
	hands := r.places(cardsMark)
	if len(r.places(cardsMark, numberMark)) == 0 && r.says("each-worth") && !r.says("not-counting") && !r.says("is-melded") {
		return r.countOfEach()
	}
	_, noMeld := r.referee.Check(r.cards)
	isAsked := r.says("counts") || (r.says("may-count") || strings.Contains(r.text, "+")) && referee.IsRuling(noMeld) && len(hands) == 1 && len(r.cards) > 1 && !r.says("of-melds-only")
	isAboutMelds := r.says("is-meld-question") && !r.says("is-worth") || r.referee.Opening.Minimum > 0 && r.says("opens") && !r.says("in-hand")
	if len(hands) == 0 || !isAsked || r.says("not-counting") || isAboutMelds || r.says("plays-cards") && !r.says("is-worth") {
		return nil
	}
	switch {
	case r.doubt != nil:
		return &Answer{Text: r.doubt.Error(), topic: "values"}
	case len(r.places(numberMark)) > 0 || len(hands) > 1 && !r.isOneHand(hands):
		return nil
	}
	if err := r.referee.CheckPack(referee.Holding{Cards: r.cards}); err != nil {
		return &Answer{Text: err.Error(), topic: "values"}
	}
	if _, worth, err := r.referee.CheckOpening(r.cards); r.says("is-melded") && !r.says("in-hand") && err == nil && r.items[hands[0]].melded != nil {
		return &Answer{Text: fmt.Sprintf("Melded, %s is worth %d.", card.Join(r.cards), worth), Points: &worth, topic: "values"}
	}
	return r.countInHand()
}

// countOfEach answers "what are jokers worth".
func (r *reading) countOfEach() *Answer {
	var ranks []card.Card
	for _, word := range r.words {
		if pair, _ := phrase.Read("two "+word, r.referee.Notation()); pair[0].Suits == phrase.Counted {
			ranks = append(ranks, pair[0].Cards[0])
		}
	}
	if len(ranks) != 1 || r.referee.CheckPack(referee.Holding{Cards: ranks}) != nil {
		return nil
	}
	points := r.referee.Count(ranks)
	return &Answer{Text: fmt.Sprintf("In the hand, each %s counts %d.", ranks[0], points), Points: &points, topic: "values"}
}

// isOneHand reports whether only words such as "and also" come between the cards.
func (r *reading) isOneHand(hands []int) bool {
	for i, at := range hands[1:] {
		if between := r.words[hands[i]+1 : at]; !cues().Has("gathers", between) || cues().Has("parts-hands", between) {
			return false
		}
	}
	return true
}

func (r *reading) countInHand() *Answer {
	points := r.referee.Count(r.cards)
	text := fmt.Sprintf("%s counts %d", card.Join(r.cards), points)
	if !claim.MeldsMustBeLaid(r.rules) {
		best, err := r.referee.Arrange(r.cards)
		switch {
		case r.rules.NeedsCut() && r.rules.RoundsWild() == 0:
			text += ", if none is melded or of the wild rank"
		case err != nil:
			text += ", if none is melded"
		case best.Deadwood < points:
			points = best.Deadwood
			text = fmt.Sprintf("%s counts %d, with %s melded", card.Join(r.cards), points, card.Join(referee.Groups(best.Melds)...))
		}
	}
	if most, isCapped := r.rules.Limit(houserules.HandCap); isCapped && points > most {
		points, text = most, text+fmt.Sprintf(", but no hand scores more than %d", most)
	}
	return &Answer{Text: text + ".", Points: &points, topic: "deadwood"}
}
