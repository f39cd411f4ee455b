package scoring

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/houserules"
)

// This file lets players into a game that has begun.

// join seats a newcomer level with the last-placed player still in, or lets back one who left.
func (t *table) join(it *item) *Refusal {
	s := t.seat(it.Player)
	switch {
	case s != nil && s.status == In:
		return refuse("%s is already at the table.", t.name(s)).advise("A newcomer needs another name.")
	case s != nil && s.status == Out:
		return t.checkIn(it.Player)
	}
	if refusal := t.checkRoom(); refusal != nil {
		return refusal
	}
	if s == nil {
		it.total = best(t.stillIn(), func(s *seat) int { return -t.up * s.total })[0].total
		s = &seat{player: it.Player, paid: t.rules.Money(houserules.Stake)}
		t.seats = append(t.seats, s)
	} else {
		it.total = s.total
		if s.withdrew() {
			s.paid = t.rules.Money(houserules.Stake)
		}
	}
	if it.Points != nil {
		it.total = *it.Points
	}
	if after := t.seat(it.After); after != nil && after != s {
		t.seats = slices.DeleteFunc(t.seats, func(other *seat) bool { return other == s })
		t.seats = slices.Insert(t.seats, slices.Index(t.seats, after)+1, s)
	}
	t.letIn(s, it, "joined")
	return nil
}

func (t *table) letIn(s *seat, it *item, note string) {
	s.status, s.survived = In, false
	t.mostSeated = max(t.mostSeated, len(t.stillIn()))
	t.addRow(it.Kind, it.label, note, s.add(it.total-s.total))
}

// checkRoom refuses one more player at a table that is full, or that the packs could not deal to.
func (t *table) checkRoom() *Refusal {
	players := len(t.stillIn()) + 1
	if _, most := t.rules.Game().Seats(); players > most && !t.fromSheet {
		return refuse("%s seats %d players at most.", t.rules.Game().Title(), most)
	}
	if err := t.rules.CheckDeal(players); err != nil && !t.fromSheet {
		return refuse("%v", err)
	}
	return nil
}

// rebuy resets the total of a player who has just gone out to a survivor's, for one more stake.
func (t *table) rebuy(it *item) *Refusal {
	if refusal := t.checkRebuy(it.Player, it.rules); refusal != nil {
		return refusal
	}
	sign := -1
	if it.rules.Word(houserules.Rebuy) == "highest" {
		sign = 1
	}
	it.total = best(t.survivors(), func(s *seat) int { return sign * s.total })[0].total
	s := t.seat(it.Player)
	s.rebuys++
	s.paid += it.rules.Money(houserules.Stake)
	t.letIn(s, it, "rebuy")
	return nil
}

func (t *table) survivors() []*seat {
	return slices.DeleteFunc(t.stillIn(), func(s *seat) bool { return !s.survived })
}

func (t *table) checkRebuy(p player, rules houserules.Rules) *Refusal {
	s, name, survivors := t.seat(p), t.roster.name(p), len(t.survivors())
	limit, limited := rules.Limit(houserules.RebuyLimit)
	switch {
	case !rules.Eliminates():
		return refuse("%s has no rebuys.", rules.Game().Title())
	case s == nil || s.status == Left:
		return t.checkIn(p)
	case s.status == In:
		return refuse("%s is not out.", name).advise("A rebuy is for a player whom the last round put out.")
	case s.lasted < len(t.rounds):
		return refuse("%s went out in round %s, and a round has been recorded since.", name, t.outIn(s)).
			advise("If a correction put them out there, use rebuy %s --after %s.", name, t.outIn(s))
	case rules.Word(houserules.Rebuy) == "no":
		return refuse("%s", houserules.Explain("There are no rebuys at this table.", "rebuy=lowest"))
	case limited && s.rebuys >= limit:
		return refuse("%s", houserules.Explain(fmt.Sprintf("%s has had %s, which is the limit.", name, english.Plural(s.rebuys, "rebuy", "")),
			fmt.Sprintf("rebuy-limit=%d", s.rebuys+1)))
	case survivors < 2:
		return refuse("A rebuy needs two survivors of the round still in.")
	case survivors < rules.Number(houserules.RebuyMinPlayers):
		return refuse("%s", houserules.Explain(
			fmt.Sprintf("Only %d survived the round, and a rebuy needs %d.", survivors, rules.Number(houserules.RebuyMinPlayers)),
			fmt.Sprintf("rebuy-min-players=%d", survivors)))
	}
	return t.checkRoom()
}
