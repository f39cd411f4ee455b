package board

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/game"
	"github.com/example/rummy/scoring/internal/refusal"
)

// This file says who deals, and who plays.

// Dealer returns the first player who is in, from the seat whose deal is due. The seat is remembered, and
// not the player, so that one who goes out and rebuys does not lose their turn.
func (b *Board) Dealer() *Seat {
	if due := b.Seat(b.due.Dealer); due.Status == In {
		return due
	}
	return b.nextIn(b.Seat(b.due.Dealer))
}

// Starter returns who plays first.
func (b *Board) Starter() *Seat {
	dealer, against := b.Dealer(), b.Seat(b.due.Against)
	if b.takesTurns() && against != nil && against != dealer && against.Status == In {
		return against
	}
	return b.nextIn(dealer)
}

// Due returns who plays the next round, in seat order, or nil if that is everyone who is in.
func (b *Board) Due() []event.Player {
	if !b.takesTurns() {
		return nil
	}
	dealer, starter := b.Dealer(), b.Starter()
	return playersAt(pie.Filter(b.Seats, func(s *Seat) bool { return s == dealer || s == starter }))
}

// takesTurns reports whether more are in than play a round. A sheet's players come and go as they like.
func (b *Board) takesTurns() bool {
	return b.Game.AtOnce > 0 && !b.FromSheet && len(b.StillIn()) > b.Game.AtOnce
}

func (b *Board) nextIn(from *Seat) *Seat {
	seats := b.clockwise(from)
	return seats[slices.IndexFunc(seats, func(s *Seat) bool { return s.Status == In })]
}

// clockwise returns every seat, beginning on the left of one and ending with it.
func (b *Board) clockwise(from *Seat) []*Seat {
	at := slices.Index(b.Seats, from) + 1
	return slices.Concat(b.Seats[at:], b.Seats[:at])
}

func (b *Board) currentDeal() game.Deal {
	if b.takesTurns() {
		return game.Deal{Dealer: b.Dealer().Player, Against: b.Starter().Player}
	}
	return game.Deal{Dealer: b.Dealer().Player}
}

func (b *Board) passDeal(r *Scored) {
	played := game.Played{Rules: b.rules, Dead: r.Latest.Dead, Deal: b.currentDeal(), Chairs: make([]game.Chair, len(b.Seats))}
	for i, seat := range b.clockwise(b.Dealer()) {
		played.Chairs[i] = game.Chair{Player: seat.Player, In: seat.Status == In}
		if h := r.handOf(seat); h != nil {
			chair := &played.Chairs[i]
			chair.Played, chair.Won, chair.Gain = true, slices.Contains(r.Winners, h), b.winningSign*h.Points
		}
	}
	b.due = b.Game.NextDeal(played)
}

// giveDeal leaves the same two to play, if it goes from one of them to the other.
func (b *Board) giveDeal(p event.Player) *refusal.Error {
	if no := b.CheckIn(p); no != nil {
		return no
	}
	b.due = b.currentDeal()
	if b.due.Against == p {
		b.due.Against = b.due.Dealer
	}
	b.due.Dealer = p
	return nil
}

// comeInNext makes a newcomer the dealer against the last winner, if players now have to take turns.
func (b *Board) comeInNext(s *Seat) {
	if !b.takesTurns() {
		return
	}
	for _, r := range slices.Backward(b.Rounds) {
		if len(r.Winners) == 1 {
			b.due = game.Deal{Dealer: s.Player, Against: r.Winners[0].Player}
			return
		}
	}
}
