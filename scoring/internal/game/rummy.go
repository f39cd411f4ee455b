package game

import (
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
)

// In Rummy one player goes out, and the others are charged every card that they still hold.
var rummy = Game{
	Form:     entry.Form{Calls: []entry.Call{goingOut, goingRummy}},
	Ask:      askForCards,
	Ended:    Ending{Callers: thoseOut, Without: whereTheLowestWins},
	MostHeld: asDealtUnlessItGrows,
	Count:    countAllHeld,
	Settle:   settleRummy,
}

func askForCards(r *Round, _ *event.Hand) Question {
	if r.Referee.Deck.IsNumbered() {
		return Question{"hand", "3 11 5", "Type what is still in hand, like " + r.Referee.Deck.Example() + ". Or type the points (55)."}
	}
	return Question{"cards", "K 9 4", "Type the cards still in hand (k94, or Kh 9c 4d), or their points (23)."}
}

// countAllHeld does not arrange the hand: melds that were never laid down count in full.
func countAllHeld(r *Round, h *event.Hand) error {
	switch {
	case h == r.Caller:
		return r.checkEmptyHanded(h)
	case h.IsBlank():
		return ErrNoHand
	}
	r.countAsItStands(h)
	if h.Count == 0 && h.Held.IsPoints() {
		h.Note("Only the player who went out holds nothing. Check the count.")
	}
	return nil
}

func whereTheLowestWins(rules houserules.Rules) string {
	if rules.Word(houserules.NobodyOut) == "lowest-wins" {
		return "no one could finish"
	}
	return ""
}

// settleRummy scores counts of 4, 10 and 33, with nobody out, as +35, -6 and -29 where the winner collects. Level lowest counts split it.
func settleRummy(r *Round) {
	if r.Caller != nil {
		chargeLosers(r)
		return
	}
	winners, losers := lowestAndOthers(r.Hands)
	scoring, lowest, winnings := r.Rules.Word(houserules.Scoring), winners[0].Count, 0
	for _, h := range losers {
		difference := h.Count - lowest
		winnings += difference
		if scoring == WinnerCollects {
			difference = -difference
		}
		if scoring != ToWinner {
			h.Score(difference, "the difference, %d - %d", h.Count, lowest)
		}
	}
	for i, h := range winners {
		h.Won = true
		if r.Rules.HighestWins() {
			h.Score(Share(winnings, len(winners), i), "the lowest count, with nobody out")
		}
	}
}
