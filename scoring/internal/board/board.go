package board

import (
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/game"
	"github.com/example/rummy/scoring/internal/refusal"
)

// A Board is where a game stands.
type Board struct {
	Game      *game.Game
	FromSheet bool // the session was imported, so the game's seats and its last deal set no limit

	Seats      []*Seat // clockwise
	Sides      []*Side // in the order of their first seats
	Columns    []*Column
	MostSeated int

	Rounds []*Scored
	Deals  int // how many rounds have moved the deal's size, and the contract, on
	Rows   []Row
	Result *Result   // nil until the game is over
	Paid   *Replayed // the last event that marked the game as paid, if any

	roster      event.Roster
	rules       houserules.Rules
	limits      limits
	winningSign int         // +1 if a higher total is better, and -1 if a lower
	due         game.Deal   // the next deal, whose dealer may have gone out since
	leavers     []*Seat     // those who have left and not come back, in the order that they left
	waiting     []*Replayed // the events that were set aside because the game was over
}

// fold applies the events in order. The last rules say which way a penalty goes, and how many
// columns there are, as neither can change once there is a round.
func fold(roster event.Roster, last houserules.Rules, entries []*Replayed) *Board {
	first := entries[0]
	b := &Board{Game: game.Of(first.Start.Game), FromSheet: first.Start.Sheet != "", roster: roster, winningSign: -1}
	if last.HighestWins() {
		b.winningSign = 1
	}
	b.Rows = make([]Row, 0, len(entries))
	b.adopt(first.InForce)
	for range max(last.Number(houserules.Columns), 1) {
		b.Columns = append(b.Columns, &Column{index: len(b.Columns)})
	}
	b.seatEveryone(len(first.Start.Players))
	b.due = game.Deal{Dealer: first.Player}
	for _, e := range entries[1:] {
		b.try(e)
		for b.Result == nil && len(b.waiting) > 0 {
			next := b.waiting[0]
			b.waiting = b.waiting[1:]
			b.try(next)
		}
	}
	return b
}

// try applies an event, or sets it aside with the reason.
func (b *Board) try(e *Replayed) {
	if b.Result != nil && e.Kind != event.KindRules && e.Kind != event.KindRename && e.Kind != event.KindPaid {
		e.Aside = b.GameIsOver()
		b.waiting = append(b.waiting, e)
		return
	}
	e.Aside = b.apply(e)
}

func (b *Board) apply(e *Replayed) *refusal.Error {
	switch e.Kind {
	case event.KindRound:
		return b.playRound(e)
	case event.KindPenalty:
		return b.adjust(e, "penalty", -b.winningSign*(*e.Points))
	case event.KindBonus:
		return b.adjust(e, "bonus", b.winningSign*(*e.Points))
	case event.KindDealer:
		return b.giveDeal(e.Player)
	case event.KindJoin:
		return b.join(e)
	case event.KindLeave:
		return b.leave(e)
	case event.KindRebuy:
		return b.rebuy(e)
	case event.KindRules:
		b.changeRules(e)
	case event.KindEnd:
		b.end(e)
	case event.KindPaid:
		b.Paid = e
	}
	return nil
}

// adjust enters a penalty or a bonus, which goes in the first open column.
func (b *Board) adjust(e *Replayed, what string, points int) *refusal.Error {
	if no := b.CheckIn(e.Player); no != nil {
		return no
	}
	seat := b.Seat(e.Player)
	seat.tookPart = true
	if e.Why != "" {
		what += ": " + e.Why
	}
	b.write(Row{Kind: e.Kind, Label: e.Label, Note: what, Moves: []Move{{seat, points, b.openColumns()[:1]}}})
	return nil
}

// best returns those with nobody ahead of them, in their order.
func best[T any](among []T, lead func(one, other T) int) (top []T) {
	for _, one := range among {
		switch {
		case top == nil || lead(one, top[0]) > 0:
			top = []T{one}
		case lead(one, top[0]) == 0:
			top = append(top, one)
		}
	}
	return top
}
