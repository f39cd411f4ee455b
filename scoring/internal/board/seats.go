package board

import (
	"cmp"
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/refusal"
)

// This file is who sits at the table, and who shares a total with whom.

// A Status says whether a player is still in the game.
type Status int

// The statuses, in the order that they are placed.
const (
	In Status = iota
	Out
	Left
)

// A Seat is one player's place in the game. Money is a seat's, and points are its side's.
type Seat struct {
	Player event.Player
	Side   *Side
	Status Status
	Rebuys int
	Lasted int // how many rounds had been played when the player went out

	paid     houserules.Money
	tookPart bool          // has had a hand, a penalty or a bonus
	leftOn   map[*Seat]int // everyone's merit when the player left
	survived bool          // was in after the last round, and has not left the game and come back since
}

// Withdrew reports whether the player left before taking any part. Then the game is not theirs, and costs them nothing.
func (s *Seat) Withdrew() bool { return s.Status == Left && !s.tookPart }

// A Side is those who share a total: partners, or one player alone.
type Side struct {
	Seats   []*Seat
	tallies []tally // by column
	Stage   int     // how many contracts it has made, where each side goes at its own pace
}

// Total is the sum of the side's columns.
func (s *Side) Total() (total int) {
	for _, t := range s.tallies {
		total += t.total
	}
	return total
}

// TotalIn is the side's total in one column.
func (s *Side) TotalIn(c *Column) int { return s.tallies[c.index].total }

// seatEveryone seats partners alternately.
func (b *Board) seatEveryone(players int) {
	sides := b.rules.Sides(players)
	for i := range players {
		if i < sides {
			b.newSide()
		}
		b.newSeat(event.Player(i+1), b.Sides[i%sides])
	}
	b.MostSeated = players
}

func (b *Board) newSide() *Side {
	side := &Side{tallies: make([]tally, len(b.Columns))}
	b.Sides = append(b.Sides, side)
	return side
}

func (b *Board) newSeat(p event.Player, side *Side) *Seat {
	seat := &Seat{Player: p, Side: side, paid: b.rules.Money(houserules.Stake)}
	b.Seats, side.Seats = append(b.Seats, seat), append(side.Seats, seat)
	return seat
}

// Seat returns the player's seat, or nil if they have none.
func (b *Board) Seat(p event.Player) *Seat {
	if i := slices.IndexFunc(b.Seats, func(s *Seat) bool { return s.Player == p }); i >= 0 {
		return b.Seats[i]
	}
	return nil
}

// Name returns the name of a seat's player.
func (b *Board) Name(s *Seat) string { return b.roster.Name(s.Player) }

// Names returns the names of the seats' players.
func (b *Board) Names(seats []*Seat) []string { return b.roster.Names(playersAt(seats)) }

func playersAt(seats []*Seat) []event.Player {
	players := make([]event.Player, len(seats))
	for i, s := range seats {
		players[i] = s.Player
	}
	return players
}

// SideOf returns a player and any partners, in seat order.
func (b *Board) SideOf(p event.Player) []event.Player {
	if seat := b.Seat(p); seat != nil {
		return playersAt(seat.Side.Seats)
	}
	return []event.Player{p}
}

// StillIn returns the seats of those who are in.
func (b *Board) StillIn() []*Seat {
	return pie.Filter(b.Seats, func(s *Seat) bool { return s.Status == In })
}

// CheckIn refuses a player who is not in the game.
func (b *Board) CheckIn(p event.Player) *refusal.Error {
	switch seat, name := b.Seat(p), b.roster.Name(p); {
	case seat == nil:
		return refusal.New("%s is not at the table.", name).Advise("Use join %s.", name)
	case seat.Status == Left:
		return refusal.New("%s has left.", name).Advise("Use join %s if they are back.", name)
	case seat.Status == Out:
		return refusal.New("%s went out in round %d.", name, b.OutIn(seat)).Advise("Only rebuy brings a player back.")
	}
	return nil
}

// OutIn returns the number of the round in which a player went out.
func (b *Board) OutIn(s *Seat) int { return b.Rounds[s.Lasted-1].Number }

// Place is one more than the number of sides ahead, so that level ones share a place: 1, 1, 3.
func (b *Board) Place(s *Seat) int {
	ahead := pie.Filter(b.Sides, func(other *Side) bool { return b.Compare(other.Seats[0], s) < 0 })
	return 1 + len(ahead)
}

// Compare puts winners first, whatever the bonuses did to the totals; then those still in;
// then those out, by how long they lasted; and last those who left.
func (b *Board) Compare(one, other *Seat) int {
	class := func(s *Seat) int {
		if b.HasWon(s) {
			return -1
		}
		return int(s.Status)
	}
	lasted := 0
	if one.Status == Out && other.Status == Out {
		lasted = cmp.Compare(other.Lasted, one.Lasted)
	}
	return cmp.Or(cmp.Compare(class(one), class(other)), lasted, b.lead(other, one))
}

// lead is above zero if one seat is ahead of the other: by its stage, and then by its total. Places, leaders and winners all go by it.
func (b *Board) lead(one, other *Seat) int { return b.leadIn((*Side).Total)(one, other) }

func (b *Board) leadIn(total func(*Side) int) func(one, other *Seat) int {
	return func(one, other *Seat) int {
		return cmp.Or(one.Side.Stage-other.Side.Stage, b.winningSign*(total(one.Side)-total(other.Side)))
	}
}

// merit is a seat's total, counted so that more is better.
func (b *Board) merit(s *Seat) int { return b.winningSign * s.Side.Total() }
