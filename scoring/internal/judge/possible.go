package judge

import (
	"fmt"
	"slices"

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

func (j *judge) mostHeld(h *event.Hand) int { return j.game.MostHeld(j.seen.Dealt, h == j.seen.Caller) }

func (j *judge) copiesOf(rank card.Rank) int {
	if rank == card.Joker {
		return j.seen.Referee.Jokers
	}
	return 4 * j.seen.Referee.Packs
}

func (j *judge) worthOfAllCards() (worth int) {
	for rank := card.Ace; rank <= card.Joker; rank++ {
		worth += j.copiesOf(rank) * j.seen.Referee.Values[rank]
	}
	return worth
}

// couldHold reports whether so many cards from the packs, or fewer, could be worth the points.
func (j *judge) couldHold(points, most int) bool {
	values := j.seen.Referee.Values
	if points < 0 || points > most*slices.Max(values[:]) {
		return false
	}
	fewest := slices.Repeat([]int{most + 1}, points+1) // cards that make each sum
	fewest[0] = 0
	for rank := card.Ace; rank <= card.Joker; rank++ {
		for range j.copiesOf(rank) {
			for sum := points; sum >= values[rank]; sum-- {
				fewest[sum] = min(fewest[sum], fewest[sum-values[rank]]+1)
			}
		}
	}
	return fewest[points] <= most
}
