package scoring

import (
	"strings"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/board"
)

// Standings are where a game stands.
type Standings struct {
	Players      []Standing // in seat order
	Sides        []Side     // one for each player, unless there are partners
	Columns      []Column   // nil, unless several games are scored side by side
	RoundsPlayed int
	Finished     bool
	Winners      []string // none, if the game ended with nothing played
	PlayingOn    bool     // the game would be over, but the leaders are level
	LastRound    bool     // they were level and are no longer, so the next round ends it
	Next         Deal
	Pool         houserules.Money
	Split        bool      // the pool was shared by agreement, and did not go to the winners
	Payments     []Payment // once the game is finished
	Paid         bool      // it has been marked as paid, and nothing is owed
	Owed         []Payment // the payments, until it is marked as paid; after that, what corrections have changed
}

// Standing is where one player stands. A partner has their side's total and place.
type Standing struct {
	Name       string
	Total      int
	Place      int
	Status     Status
	Rebuys     int
	MayRebuy   bool
	Money      houserules.Money // won or lost, once the game is finished
	RebuyAfter int              // the round in which a correction put them out, if they may still rebuy after it

	MoneySoFar houserules.Money // Money, or until the game is finished, what has changed hands round by round
	Opening    int              // what their first melds must be worth in the next round, or 0
	Phase      int              // where each has a contract of their own, the number of the one to make next; and otherwise 0
	Contract   string           // that one, in words, unless they have made the last
	DropsLeft  *int             // nil, unless the target puts a player out and a drop has a price
}

// Status says whether a player is still in the game.
type Status string

// The statuses.
const (
	In   Status = "in"
	Out  Status = "out"  // reached the target, in a game where that puts a player out
	Left Status = "left" // left the table
)

var statuses = [...]Status{board.In: In, board.Out: Out, board.Left: Left}

// Side is those who share a total.
type Side struct {
	Name    string // "Ann & Cy"
	Players []string
	Total   int
	Place   int
}

// Column is one of the games that are scored side by side.
type Column struct {
	Finished bool
	Winners  []string
	Totals   []int // of each side
}

// Deal is the next round. Once the game is finished it has no dealer, and nobody starts.
type Deal struct {
	Number   int // of the round in the log
	Dealer   string
	Starts   string
	Cards    int              // to each player
	Contract referee.Contract // nil where each player has their own
	Table    houserules.Table
	Playing  []string  // nil, unless only some of those who are in play it
	Wild     card.Rank // if that is this round's own, and is known
}

// Standings returns the totals, the places, the next deal and the money.
func (s *Session) Standings() Standings {
	b, money := s.board, s.board.Winnings()
	overdue, level := b.Overdue()
	standings := Standings{
		Sides: s.sides(), Columns: s.columns(), RoundsPlayed: len(b.Rounds), Winners: []string{},
		PlayingOn: overdue && level, LastRound: overdue && !level, Next: s.nextDeal(), Pool: b.Pool(),
	}
	soFar, next := b.MoneySoFar(), s.Rules().ForRound(s.nextTable(), 0)
	for i, seat := range b.Seats {
		phase, contract := s.phaseOf(seat)
		standings.Players = append(standings.Players, Standing{
			Name: b.Name(seat), Total: seat.Side.Total(), Place: b.Place(seat), Status: statuses[seat.Status],
			Rebuys: seat.Rebuys, MayRebuy: b.MayRebuy(seat), RebuyAfter: s.lateRebuy(seat), Money: money[i],
			MoneySoFar: soFar[i], Opening: next.ForTotal(seat.Side.Total()).Opening(), Phase: phase, Contract: contract,
		})
		if drops, areCounted := b.DropsLeft(seat); areCounted {
			standings.Players[i].DropsLeft = &drops
		}
	}
	if b.Result != nil {
		standings.Finished, standings.Winners, standings.Split = true, b.Names(b.Result.Winners), b.Result.Split != nil
		standings.Payments = settleUp(b.Names(b.Seats), money)
	}
	standings.Owed = standings.Payments
	if b.Paid != nil {
		standings.Owed = s.debts()
		standings.Paid = len(standings.Owed) == 0
	}
	return standings
}

func (s *Session) phaseOf(seat *board.Seat) (phase int, contract string) {
	if !s.Rules().EachAdvances() {
		return 0, ""
	}
	if contracts := s.Rules().Contracts(); seat.Side.Stage < len(contracts) {
		contract = contracts[seat.Side.Stage].String()
	}
	return seat.Side.Stage + 1, contract
}

func (s *Session) sides() (sides []Side) {
	for _, side := range s.board.Sides {
		names := s.board.Names(side.Seats)
		sides = append(sides, Side{strings.Join(names, " & "), names, side.Total(), s.board.Place(side.Seats[0])})
	}
	return sides
}

func (s *Session) columns() (columns []Column) {
	if len(s.board.Columns) == 1 {
		return nil
	}
	for _, c := range s.board.Columns {
		column := Column{Finished: c.Winners != nil, Winners: s.board.Names(c.Winners)}
		for _, side := range s.board.Sides {
			column.Totals = append(column.Totals, side.TotalIn(c))
		}
		columns = append(columns, column)
	}
	return columns
}

func (s *Session) nextTable() houserules.Table {
	b := s.board
	return houserules.Table{Players: b.Game.DealtIn(max(len(b.StillIn()), 2)), Seated: b.MostSeated, Round: b.Deals + 1}
}

func (s *Session) nextDeal() Deal {
	b, live := s.board, s.history.Live
	deal := dealAt(s.Rules(), s.nextTable(), 0)
	deal.Number = live[len(live)-1].Number + 1
	if b.Result != nil {
		return deal
	}
	deal.Dealer, deal.Starts = b.Name(b.Dealer()), b.Name(b.Starter())
	if due := b.Due(); due != nil {
		deal.Playing = s.history.Roster.Names(due)
	}
	return deal
}

// DealOf returns the deal of a round that has been played, by its number in the log. It does not say who dealt or played.
func (s *Session) DealOf(round int) (Deal, error) {
	e, err := s.round(round)
	if err != nil {
		return Deal{}, err
	}
	r := e.Latest
	deal := dealAt(e.InForce, houserules.Table{Players: max(len(r.Playing()), 2), Seated: r.Seated, Round: r.Deal}, r.CutRank())
	deal.Number = round
	return deal, nil
}

func dealAt(rules houserules.Rules, at houserules.Table, cut card.Rank) Deal {
	deal := Deal{Cards: rules.HandSize(at.Players, at.Round), Table: at, Wild: rules.ForRound(at, cut).RoundsWild()}
	if contracts := rules.Contracts(); len(contracts) > 0 && !rules.EachAdvances() {
		deal.Contract = contracts[min(at.Round, len(contracts))-1]
	}
	return deal
}
