package board

import (
	"fmt"
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/refusal"
)

// This file lets players into a game that has begun, and out of it.

// join seats a newcomer level with the last-placed player still in, or lets back one who left.
func (b *Board) join(e *Replayed) *refusal.Error {
	if no := b.checkJoin(e.Player); no != nil {
		return no
	}
	seat := b.Seat(e.Player)
	var moves []Move
	switch {
	case seat == nil:
		last := best(b.StillIn(), func(one, other *Seat) int { return b.lead(other, one) })[0]
		seat = b.newSeat(e.Player, b.newSide())
		seat.Side.Stage = last.Side.Stage
		for _, c := range b.Columns {
			moves = append(moves, Move{seat, last.Side.TotalIn(c), []*Column{c}})
		}
	case seat.Withdrew():
		seat.paid = b.rules.Money(houserules.Stake)
	}
	if e.Points != nil {
		moves = b.moveTo(seat, *e.Points)
	} else if moves == nil {
		moves = b.moveTo(seat, seat.Side.Total())
	}
	b.sitAfter(seat, b.Seat(e.After))
	b.letIn(seat, e, "joined", moves)
	b.comeInNext(seat)
	return nil
}

func (b *Board) checkJoin(p event.Player) *refusal.Error {
	if no := b.checkSidesMayChange(); no != nil {
		return no
	}
	switch seat := b.Seat(p); {
	case seat != nil && seat.Status == In:
		return refusal.New("%s is already at the table.", b.Name(seat)).Advise("A newcomer needs another name.")
	case seat != nil && seat.Status == Out:
		return b.CheckIn(p)
	}
	return b.checkRoom()
}

func (b *Board) checkSidesMayChange() *refusal.Error {
	if len(b.Sides) < len(b.Seats) {
		return refusal.New("The sides must stay equal, so nobody joins or leaves a game of partners.").Advise("For a stand-in, use rename.")
	}
	return nil
}

// checkRoom refuses one more player at a table that is full, or that the packs could not deal to.
func (b *Board) checkRoom() *refusal.Error {
	if b.FromSheet {
		return nil
	}
	players := len(b.StillIn()) + 1
	if _, most := b.rules.Seats(); players > most {
		return TooManyOrFew(b.rules, players)
	}
	if err := b.rules.CheckDeal(b.Game.DealtIn(players)); err != nil {
		return refusal.New("%v", err)
	}
	return nil
}

// TooManyOrFew is the refusal of a number of players that the rules do not seat.
func TooManyOrFew(rules houserules.Rules, players int) *refusal.Error {
	fewest, most := rules.Seats()
	reason := fmt.Sprintf("%s is for %d to %d players, not %d.", rules.Title(), fewest, most, players)
	twoPacks, _ := rules.With(houserules.Setting{Key: "packs", Value: "2"})
	if _, more := twoPacks.Seats(); players > most && players <= more {
		reason = houserules.Explain(reason, "packs=2")
	}
	return refusal.New("%s", reason)
}

// moveTo returns the move that brings a player's total to a number.
func (b *Board) moveTo(s *Seat, total int) []Move {
	return []Move{{s, total - s.Side.Total(), b.openColumns()[:1]}}
}

// sitAfter moves a player who plays alone, and so their side, to the left of another.
func (b *Board) sitAfter(s, after *Seat) {
	if after == nil || after == s {
		return
	}
	b.Seats = slices.DeleteFunc(b.Seats, func(other *Seat) bool { return other == s })
	b.Seats = slices.Insert(b.Seats, slices.Index(b.Seats, after)+1, s)
	for i, seat := range b.Seats {
		b.Sides[i] = seat.Side
	}
}

func (b *Board) letIn(s *Seat, e *Replayed, note string, moves []Move) {
	s.Status, s.survived = In, false
	b.leavers = pie.Filter(b.leavers, func(leaver *Seat) bool { return leaver != s })
	b.MostSeated = max(b.MostSeated, len(b.StillIn()))
	b.write(Row{Kind: e.Kind, Label: e.Label, Note: note, Moves: moves})
	e.PutAt = s.Side.Total()
}

// leave takes a player out of the game. One who has taken no part has their stake back.
func (b *Board) leave(e *Replayed) *refusal.Error {
	if no := b.checkSidesMayChange(); no != nil {
		return no
	}
	if no := b.CheckIn(e.Player); no != nil {
		return no
	}
	seat := b.Seat(e.Player)
	seat.Status, seat.leftOn = Left, map[*Seat]int{}
	for _, s := range b.Seats {
		seat.leftOn[s] = b.merit(s)
	}
	b.leavers = append(b.leavers, seat)
	if seat.Withdrew() {
		seat.paid = 0
	}
	if in := b.StillIn(); len(in) == 1 {
		b.stop(e, in)
	}
	return nil
}
