package judge

import (
	"fmt"
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/refusal"
)

// This file asks whether what was entered could have been on the table.

// checkCards refuses cards that the packs or the deal could not have supplied.
func (j *judge) checkCards() error {
	var holdings []referee.Holding
	for _, h := range j.seen.Hands {
		if !j.isNetScore(h) && h.Held.IsPoints() && h.Held.Points() < 0 { // only in an export that was edited
			return fmt.Errorf("%s's cards cannot be worth %d. Enter that hand again too.", j.name(h), h.Held.Points())
		}
		holdings = append(holdings, referee.Holding{Holder: j.name(h), Cards: append(h.Held.Cards(), h.Melded.Cards()...)})
	}
	if err := j.checkPack("", holdings...); err != nil {
		return err
	}
	for _, h := range j.seen.Hands {
		if err := j.seen.Referee.CheckColours(h.Held.Cards()); err != nil {
			return inHandOf(j.name(h), err)
		}
	}
	if err := j.checkPack("The upcard: ", referee.Holding{Cards: j.round.Upcard}); err != nil {
		return err
	}
	if err := j.checkPack("The cut: ", referee.Holding{Cards: j.round.Cut}); err != nil {
		return err
	}
	if j.Rules.Yes(houserules.SpadesDouble) && j.round.Upcard[0].Bare() {
		return fmt.Errorf("A spade upcard doubles the score, so the upcard needs its suit, as in %sh.", j.round.Upcard[0])
	}
	return j.checkHandSizes()
}

func (j *judge) checkPack(lead string, holdings ...referee.Holding) error {
	return j.seen.Consult(lead, func(r *referee.Rules) error { return r.CheckPack(holdings...) })
}

func (j *judge) checkHandSizes() error {
	for _, h := range j.seen.Hands {
		switch held := len(h.Held.Cards()); {
		case held <= j.mostHeld(h):
		case held == j.seen.Dealt+1:
			return j.seen.ForgotDiscard(h)
		default:
			return refusal.New("%s has %d cards, and only %d were dealt.", j.name(h), held, j.seen.Dealt).
				Advise("If more were dealt, set hand-size=%d.", held)
		}
	}
	return nil
}

func (j *judge) mostHeld(h *event.Hand) int { return j.game.MostHeld(j.seen, h) }

// everyValue returns what each card in play is worth.
func (j *judge) everyValue() (values []int) {
	ref := j.seen.Referee
	for rank := card.Ace; rank <= card.Joker; rank++ {
		cards := []card.Card{ref.Deck.Bare(rank)}
		if cards[0].Bare() {
			cards = pie.Map(ref.Deck.Suits(), func(suit card.Suit) card.Card { return card.Card{Rank: rank, Suit: suit} })
		}
		for _, c := range cards {
			values = append(values, slices.Repeat([]int{ref.Count([]card.Card{c})}, ref.Supply(c))...)
		}
	}
	return values
}

// couldHold reports whether so many cards from the packs, or fewer, could be worth the points.
func (j *judge) couldHold(points, most int) bool {
	values := j.everyValue()
	if points < 0 || points > pie.Sum(values) {
		return false
	}
	fewest := slices.Repeat([]int{most + 1}, points+1) // cards that make each sum
	fewest[0] = 0
	for _, value := range values {
		for sum := points; sum >= value; sum-- {
			fewest[sum] = min(fewest[sum], fewest[sum-value]+1)
		}
	}
	return fewest[points] <= most
}
