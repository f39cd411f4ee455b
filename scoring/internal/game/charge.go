package game

import (
	"fmt"
	"slices"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
)

// This file settles a round in the games where one player goes out, and the others are charged.

// The values of the rule scoring, beside the usual against-losers.
const (
	ToWinner       = "to-winner"
	WinnerCollects = "winner-collects"
	ZeroSum        = "zero-sum"
)

// chargeLosers scores K 9 4 as 23, or 46 after a rummy: against its holder, to the winner, or from the one to the other.
func chargeLosers(r *Round) {
	r.Caller.Won = true
	for _, h := range r.Others() {
		points, working := charge(r, h)
		switch r.Rules.Word(houserules.Scoring) {
		case ToWinner:
			collect(r.Caller, h, points, working)
		case WinnerCollects:
			collect(r.Caller, h, points, working)
			h.ScoreFrom(r.Caller, -points, "to {}%s", after(working))
		default:
			h.Points = points
			if working != "" {
				h.Steps = []event.Step{{Points: points, Reason: working}}
			}
		}
	}
	rewardGoingOut(r)
}

func collect(winner, loser *event.Hand, points int, working string) {
	winner.ScoreFrom(loser, points, "from {}%s", after(working))
}

func after(working string) string {
	if working == "" {
		return ""
	}
	return ": " + working
}

// charge returns what a hand costs, and the working unless that is just its count. The cap comes before the doubling.
func charge(r *Round, h *event.Hand) (points int, working string) {
	if r.Form.Meaning(h.Call).Effect == entry.Leaves {
		return h.Count, "the price of a " + string(h.Call)
	}
	points = h.Count
	if most, capped := r.Rules.Limit(houserules.HandCap); capped && points > most {
		points, working = most, fmt.Sprintf("%d, capped at %d", h.Count, most)
	}
	times := r.Rules.Number(houserules.RummyMultiplier)
	switch {
	case r.Caller.Call != event.Rummy || times <= 1 || slices.Contains(r.SideOf(h.Player), r.Caller.Player):
		return points, working
	case working != "":
		return points * times, fmt.Sprintf("%s, × %d for the rummy", working, times)
	}
	return points * times, fmt.Sprintf("%d × %d for the rummy", points, times)
}

// rewardGoingOut adds the bonuses that nobody pays, and that are never doubled.
func rewardGoingOut(r *Round) {
	if r.Caller == nil {
		return
	}
	reward(r, r.Rules.Number(houserules.OutBonus), "bonus for going out")
	if r.Caller.Call == event.Rummy {
		reward(r, r.Rules.Number(houserules.RummyBonus), "bonus for going rummy")
	}
}

func reward(r *Round, bonus int, why string) {
	h := r.Caller
	if bonus == 0 {
		return
	}
	if !r.Rules.HighestWins() {
		bonus = -bonus
	}
	if h.Steps == nil && h.Points != 0 {
		h.Steps = []event.Step{{Points: h.Points, Reason: "as entered"}}
	}
	h.Score(bonus, "%s", why)
	h.Bonus += bonus
}
