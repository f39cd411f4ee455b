package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
)

// This file is for entries that can be read, but may not have been meant so. A person is asked; anyone else is warned.

// checkLoneNumbers refuses a number that could be a card of another value. Where the wild rank is cut, it is always points.
func (j *judge) checkLoneNumbers() error {
	if j.Rules.NeedsCut() {
		return nil
	}
	for _, h := range j.seen.Hands {
		if j.isNetScore(h) {
			continue
		}
		j.readLoneCard(h)
		if err := cmp.Or(j.checkLoneNumber(h.Held), j.checkLoneNumber(h.Melded)); err != nil {
			return inHandOf(j.name(h), err)
		}
	}
	return nil
}

// readLoneCard takes a lone 9 for the card where no hand is worth 9. It does so only for a person, who sees the reading.
func (j *judge) readLoneCard(h *event.Hand) {
	if _, isPerson := j.saidOf(h); !isPerson || !h.Held.IsLoneNumber() {
		return
	}
	if c, isCard := j.asOneCard(h.Held.Points()); isCard && !j.couldHold(h.Held.Points(), j.mostHeld(h)) {
		h.Held = &event.Holding{Groups: []event.Group{{Cards: []card.Card{j.seen.Referee.Deck.Bare(c.Rank)}}}}
	}
}

func (j *judge) checkLoneNumber(part *event.Holding) error {
	if !part.IsLoneNumber() {
		return nil
	}
	ref, number := j.seen.Referee, part.Points()
	c, isCard := j.asOneCard(number)
	if !isCard || ref.Values[c.Rank] == number {
		return nil
	}
	if err := ref.CheckColours([]card.Card{ref.Deck.Bare(c.Rank)}); err != nil {
		return err
	}
	return fmt.Errorf("%d could be %[1]d points, or the card, which is worth %d here. Type %[1]d+0 for the points, or %[3]s for the card.",
		number, ref.Values[c.Rank], c.Code())
}

// asOneCard returns a card that is written as the number, if the deck has one.
func (j *judge) asOneCard(number int) (c card.Card, isCard bool) {
	deck := j.seen.Referee.Deck
	if number < 1 || number > int(card.King) || !deck.IsNumbered() && (number == 1 || number > 10) {
		return c, false
	}
	c = card.Card{Rank: card.Rank(number), Suit: deck.Suits()[0]}
	return c, deck.Copies(c) > 0
}

// couldScore reports whether a net score is within what all the cards are worth. In a game with counts, their bonuses allow any score.
func (j *judge) couldScore(points int) bool {
	return j.game.Form.Counts != nil || max(points, -points) <= pie.Sum(j.everyValue())
}

func (j *judge) isNetScore(h *event.Hand) bool { return j.game.Form.Melded && h.Melded == nil }

func (j *judge) raiseDoubts() error {
	for _, h := range j.callerFirst() {
		said, mayAsk := j.saidOf(h)
		if inWords := j.game.Form.InWords(h.Said, j.seen.Referee.Notation()); inWords != nil && h.Held.IsCards() {
			h.Note("That is read as %s. For %s, type just that.", card.Join(h.Held.Cards()), card.Join(inWords))
		}
		for _, need := range []*Need{j.doubtHyphen(h, mayAsk), j.doubtCount(h, mayAsk && !said.Sure), j.doubtMelds(h, mayAsk)} {
			if need != nil {
				return need
			}
		}
	}
	return nil
}

// doubtHyphen questions 10-5, which is two cards or a score of 5.
func (j *judge) doubtHyphen(h *event.Hand, mayAsk bool) *Need {
	first, second, isSo := j.game.Form.TwoWays(h.Said)
	if !isSo {
		return nil
	}
	score, cards := first+" - "+second, first+" "+second
	if !mayAsk {
		h.Note("%s-%s is taken as two cards. For the score, type %s with its spaces; for the cards, %s.", first, second, score, cards)
		return nil
	}
	held := h.Held.Cards()
	return j.needReading(h,
		Choice{fmt.Sprintf("a score of %s = %d", score, int(held[0].Rank)-int(held[1].Rank)), score},
		Choice{"holding the cards " + card.Join(held), cards})
}

// doubtCount questions points that no hand is worth, such as 2345, which is most likely four cards.
func (j *judge) doubtCount(h *event.Hand, mayAsk bool) *Need {
	if !h.Held.IsPoints() {
		return nil
	}
	points, most := h.Held.Points(), j.mostHeld(h)
	switch isScore := j.isNetScore(h); {
	case isScore && j.couldScore(points), !isScore && j.couldHold(points, most):
	case mayAsk:
		return j.needReading(h, j.readingsOf(h.Held)...)
	case isScore:
		h.Note("All the cards together are worth less than %d. Check the score.", max(points, -points))
	default:
		h.Note("No hand of up to %d cards is worth %d. Check the count.", most, points)
	}
	return nil
}

func (j *judge) readingsOf(held *event.Holding) []Choice {
	asPoints := Choice{Shown: fmt.Sprintf("%d %s, though no hand is worth that", held.Points(), english.PluralWord(held.Points(), "point", ""))}
	cards := entry.AsCards(held.Points())
	if cards == nil || !held.IsLoneNumber() || j.seen.Referee.Deck != card.Standard {
		return []Choice{asPoints}
	}
	return []Choice{{fmt.Sprintf("the cards %s = %d", card.Join(cards), j.seen.Referee.Count(cards)), event.Codes(cards)}, asPoints}
}

func (j *judge) needReading(h *event.Hand, choices ...Choice) *Need {
	question, help := "Which does "+j.name(h)+" have?", "Type the number of one of those above, or the hand again."
	if len(choices) == 1 {
		question, help = "Is that what "+j.name(h)+" has?", "Type y if it is, or else the hand again."
	}
	return &Need{Want: WantReading, Player: j.name(h), Question: question, Choices: choices, Help: help, Message: question + " " + help}
}

// doubtCardShort questions a whole hand that has just been counted, and has a card too few.
func (j *judge) doubtCardShort(h *event.Hand) *Need {
	if !slices.Contains(j.seen.CardShort, h) {
		return nil
	}
	held := h.Held.Cards()
	count := fmt.Sprintf("%d cards, and %d were dealt", len(held), j.seen.Dealt)
	switch said, mayAsk := j.saidOf(h); {
	case !mayAsk:
		h.Note("That is %s. If one was left out, edit the round.", count)
	case !said.Sure:
		return j.needReading(h, Choice{Shown: card.Join(held) + ": " + count})
	}
	return nil
}

// doubtRunCounted questions 3♥ 4♥ 5♥ K. In the notation that is 22, as the king has no suit, but 10 is most likely meant.
// A hand in words is counted so only if a person has said that it should be.
func (j *judge) doubtRunCounted(h *event.Hand) *Need {
	if !slices.Contains(j.seen.RunCounted, h) {
		return nil
	}
	said, mayAsk := j.saidOf(h)
	layout, _ := j.seen.Referee.ArrangeSuited(h.Held.Cards()) // with an error it has no melds to offer
	groups := append(referee.Groups(layout.Melds), layout.Unmelded)
	grouped := strings.Join(pie.Map(groups, event.Codes), " / ")
	switch {
	case len(layout.Melds) == 0 || said.Sure:
	case mayAsk, slices.Contains(j.told, h) && !j.game.Form.IsNotation(h.Said, j.seen.Referee.Notation()):
		need := j.needReading(h,
			Choice{fmt.Sprintf("%s melded, and %s = %d", card.Join(groups[:len(groups)-1]...), card.Join(layout.Unmelded), layout.Deadwood), grouped},
			Choice{Shown: fmt.Sprintf("nothing melded = %d", h.Count)})
		need.Message = fmt.Sprintf("%s has a run, and a card with no suit. Type its suit, or put / after the melds, as in %s.", j.name(h), grouped)
		return need
	default:
		h.Note("A card has no suit, so the hand is counted as it stands, run and all. For %d, type %s.", layout.Deadwood, grouped)
	}
	return nil
}

// doubtMelds asks what was melded, if an entry gives only the cards that are held.
func (j *judge) doubtMelds(h *event.Hand, mayAsk bool) *Need {
	if !mayAsk || !j.isNetScore(h) || !h.Held.IsCards() || h == j.seen.Caller {
		return nil
	}
	return &Need{
		Want: WantMelds, HoldsCards: true, Player: j.name(h), Question: "What did " + j.name(h) + " meld?",
		Help:    "Type the points (45), or the cards with / between the melds. Enter alone is nothing.",
		Message: "Say what " + j.name(h) + " melded, as in melded 45 or melded 0.",
	}
}
