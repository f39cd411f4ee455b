package scoring

import (
	"fmt"
	"slices"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// This file asks whether what was entered could have been on the table.

// maxHeld is the most cards in a hand that can grow.
const maxHeld = 60

// checkCards refuses cards that the packs or the deal could not have supplied.
func (j *judge) checkCards() error {
	var holdings []referee.Holding
	for _, h := range j.playing() {
		if isScore := j.game.scoresMelds && h.Melded == nil; !isScore && h.Held.isPoints() && h.Held.points() < 0 { // only in an export that was edited
			return fmt.Errorf("%s's cards cannot be worth %d. Enter that hand again too.", j.name(h), h.Held.points())
		}
		holdings = append(holdings, referee.Holding{Holder: j.name(h), Cards: append(h.Held.cards(), h.Melded.cards()...)})
	}
	if err := j.consult("", func(r *referee.Rules) error { return r.CheckPack(holdings...) }); err != nil {
		return err
	}
	if err := j.consult("The upcard: ", func(r *referee.Rules) error { return r.CheckPack(referee.Holding{Cards: j.Upcard}) }); err != nil {
		return err
	}
	if j.rules.Yes(houserules.SpadesDouble) && j.Upcard[0].Bare() {
		return fmt.Errorf("A spade upcard doubles the score, so the upcard needs its suit, as in %sh.", j.Upcard[0])
	}
	for _, h := range j.playing() {
		switch held := len(h.Held.cards()); {
		case held <= j.mostCards(h):
		case held == j.dealt+1:
			return j.forgotDiscard(h)
		default:
			return refuse("%s has %d cards, and only %d were dealt.", j.name(h), held, j.dealt).
				advise("If more were dealt, set hand-size=%d.", held)
		}
	}
	return nil
}

func (j *judge) forgotDiscard(h *hand) *Refusal {
	return refuse("%s has %d cards, and only %d were dealt.", j.name(h), j.dealt+1, j.dealt).
		advise("Leave out the discard, if it is still among them.")
}

// mostCards is how many cards a player may be holding when the round ends.
func (j *judge) mostCards(h *hand) int {
	switch {
	case j.game.handsGrow:
		return maxHeld
	case h == j.caller && slices.Contains(j.game.calls, callBigGin):
		return j.dealt + 1
	}
	return j.dealt
}

// couldHold reports whether so many cards from the packs, or fewer, could be worth the points.
func (j *judge) couldHold(points, most int) bool {
	if points > most*slices.Max(j.referee.Values[:]) {
		return false
	}
	fewest := slices.Repeat([]int{most + 1}, points+1) // cards that make each sum
	fewest[0] = 0
	for rank := card.Ace; rank <= card.Joker; rank++ {
		value, copies := j.referee.Values[rank], 4*j.referee.Packs
		if rank == card.Joker {
			copies = j.referee.Jokers
		}
		for range copies {
			for sum := points; sum >= value; sum-- {
				fewest[sum] = min(fewest[sum], fewest[sum-value]+1)
			}
		}
	}
	return fewest[points] <= most
}

// checkEmptyHanded refuses a player who went out with cards left.
func (j *judge) checkEmptyHanded(h *hand) error {
	if h.Held.isCards() || h.Held.isPoints() && h.Held.points() != 0 {
		return refuse("%s cannot go out with cards in hand.", j.name(h)).advise("Type %s with no hand after it, or the hand with no call.", h.Call)
	}
	return nil
}
