package board

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/refusal"
)

// This file enters a round on the board.

// Scored is a round as it counts: the hands of those who were in.
type Scored struct {
	*Replayed
	Hands   []*event.Hand
	Winners []*event.Hand
}

func (r *Scored) handOf(s *Seat) *event.Hand {
	if i := slices.IndexFunc(r.Hands, func(h *event.Hand) bool { return h.Player == s.Player }); i >= 0 {
		return r.Hands[i]
	}
	return nil
}

func (b *Board) playRound(e *Replayed) *refusal.Error {
	r := b.asItCounts(e)
	if len(r.Hands) == 0 || len(r.Hands) < 2 && e.Unseated != nil {
		e.Unseated = nil
		return refusal.New("Fewer than two of its players are still in.")
	}
	r.Winners = b.wonBy(r)
	b.Rounds = append(b.Rounds, r)
	b.write(Row{Kind: event.KindRound, Label: e.Label, Round: r, Moves: b.movesOf(r)})
	if !e.Latest.Dead || !b.Game.ReplaysDead {
		b.Deals++
	}
	if b.limits.stages > 0 {
		b.advance(r)
	}
	b.passDeal(r)
	b.noteTotals()
	b.testEnd(e)
	if i := slices.IndexFunc(r.Hands, func(h *event.Hand) bool { return h.WinsGame }); i >= 0 {
		winner := b.Seat(r.Hands[i].Player)
		winner.Status = In
		b.stop(e, []*Seat{winner})
	}
	return nil
}

// asItCounts leaves out the hands of those whom a correction has put out of the game.
func (b *Board) asItCounts(e *Replayed) *Scored {
	r := &Scored{Replayed: e, Hands: make([]*event.Hand, 0, len(e.Latest.Hands))}
	e.Present, e.Unseated = playersAt(b.StillIn()), nil
	for _, h := range e.Latest.Hands {
		switch {
		case h.IsAway():
		case slices.Contains(e.Present, h.Player):
			r.Hands = append(r.Hands, h)
		default:
			e.Unseated = append(e.Unseated, h.Player)
		}
	}
	return r
}

// wonBy returns whoever the ruling names, or else all who scored best. Nobody wins a dead round.
// A hand that undercut has won too: format 1 stored no other mark of that in Knock.
func (b *Board) wonBy(r *Scored) []*event.Hand {
	if r.Latest.Dead {
		return nil
	}
	if named := pie.Filter(r.Hands, func(h *event.Hand) bool { return h.Won || h.Undercut }); len(named) > 0 {
		return named
	}
	return best(r.Hands, func(one, other *event.Hand) int { return b.winningSign * (one.Points - other.Points) })
}

func (b *Board) movesOf(r *Scored) []Move {
	moves := make([]Move, len(r.Hands))
	for i, h := range r.Hands {
		seat := b.Seat(h.Player)
		seat.tookPart = true
		moves[i] = Move{seat, h.Points, b.columnsFor(seat.Side, h)}
		for _, c := range moves[i].Columns {
			seat.Side.tallies[c.index].enter(h, len(r.Winners) == 1 && r.Winners[0] == h)
		}
	}
	return moves
}

// advance moves on each side that went out, or was down.
func (b *Board) advance(r *Scored) {
	r.Stages = map[event.Player]int{}
	for _, seat := range b.Seats {
		r.Stages[seat.Player] = seat.Side.Stage
	}
	for _, h := range r.Hands {
		if b.Game.Form.MadeContract(h) {
			b.Seat(h.Player).Side.Stage = r.Stages[h.Player] + 1
		}
	}
}

// noteTotals keeps what the end is tested on, so that a later penalty never ends the game.
func (b *Board) noteTotals() {
	for _, seat := range b.Seats {
		seat.survived = seat.Status == In
		for i, t := range seat.Side.tallies {
			seat.Side.tallies[i].tested = t.total
		}
	}
}
