package judge

import (
	"cmp"
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/game"
	"github.com/example/rummy/scoring/internal/refusal"
)

// This file settles who played a round, and who ended it.

func (j *judge) settleWhoPlayed() error {
	if j.Due != nil {
		j.leaveOutTheWaiting()
	}
	if j.game.EntriesFor != game.EachPlayer {
		j.leaveOutSilentPartners()
	}
	playing := j.round.Playing()
	_, seats := j.Rules.Seats()
	_, usualSeats := j.Rules.Game().Seats() // a round may be older than a change of the rule
	most := cmp.Or(j.game.AtOnce, max(seats, usualSeats))
	switch {
	case len(playing) < 2:
		return refusal.New("A round needs two players, and this has %d.", len(playing)).Advise("Enter a hand in place of away.")
	case len(playing) <= most, j.round.Dead, j.round.Final && j.FromSheet:
		return nil
	case j.Due != nil && len(toldAmong(playing)) < most: // one who was waiting has played, and it is not yet known against whom
		return nil
	}
	return refusal.New("A round of %s is for %d at most, and this has %d.", j.Rules.Title(), most, len(playing)).
		Advise("Enter away for those who sat out.")
}

// leaveOutTheWaiting takes from the round whoever has no entry and cannot have played. That is those who were not
// due, unless one of them has an entry, or one who was due is away; and then anyone, once the round is full.
func (j *judge) leaveOutTheWaiting() {
	isDue := func(h *event.Hand) bool { return slices.Contains(j.Due, h.Player) }
	isSurprise := func(h *event.Hand) bool { return h.IsTold() && isDue(h) == h.IsAway() }
	switch {
	case len(toldAmong(j.round.Playing())) >= len(j.Due):
		j.round.Hands = toldAmong(j.round.Hands)
	case !slices.ContainsFunc(j.round.Hands, isSurprise):
		j.round.Hands = slices.DeleteFunc(j.round.Hands, func(h *event.Hand) bool { return !isDue(h) && !h.IsTold() })
	}
}

// leaveOutSilentPartners keeps, of each side's hands, those that have an entry, or else the first.
func (j *judge) leaveOutSilentPartners() {
	j.round.Hands = pie.Filter(j.round.Hands, func(h *event.Hand) bool {
		side := pie.Filter(j.round.Hands, func(other *event.Hand) bool { return slices.Contains(j.SideOf(h.Player), other.Player) })
		return h.IsTold() || h == side[0] && len(toldAmong(side)) == 0
	})
}

func toldAmong(hands []*event.Hand) []*event.Hand {
	return pie.Filter(hands, (*event.Hand).IsTold)
}

func (j *judge) findCaller() error {
	callers := j.game.Ended.Callers(j.inOrderTold(), j.game.Form)
	switch {
	case len(callers) == 1:
		j.seen.Caller = callers[0]
		return nil
	case len(callers) > 1:
		return refusal.New("%s and %s cannot both end the round.", j.name(callers[0]), j.name(callers[1])).
			Advise("Give one of them the call, and the other a hand.")
	case j.game.Ended.WithoutCaller(j.Rules) != "" && (j.play.Nobody || len(toldAmong(j.seen.Hands)) > 0):
		return nil
	}
	return j.needCaller()
}

// inOrderTold returns the hands of those who played. A correction leaves whoever ended the round first, unless it names them again.
func (j *judge) inOrderTold() []*event.Hand {
	place := func(h *event.Hand) int {
		switch at := slices.Index(j.told, h); {
		case at >= 0:
			return at
		case h.Player == j.play.Ender:
			return -1
		}
		return len(j.told)
	}
	return slices.SortedStableFunc(slices.Values(j.seen.Hands), func(a, b *event.Hand) int { return place(a) - place(b) })
}
