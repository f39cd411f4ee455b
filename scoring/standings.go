package scoring

import (
	"cmp"
	"slices"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
)

// Standings are where a game stands.
type Standings struct {
	Players      []Standing // in seat order
	RoundsPlayed int
	Finished     bool
	Winners      []string
	PlayingOn    bool // the game would be over, but the leaders are level
	LastRound    bool // it would be over but for leaders who were level, and are no longer: the next round ends it
	Next         Deal
	Pool         houserules.Money
	Payments     []Payment // once the game is finished
}

// Standing is where one player stands.
type Standing struct {
	Name     string
	Total    int
	Place    int
	Status   Status
	Rebuys   int
	MayRebuy bool
	Money    houserules.Money // won or lost, once the game is finished
}

// Deal is the next round. Once the game is finished it has no dealer, and nobody starts.
type Deal struct {
	Number   int // of the round in the log
	Dealer   string
	Starts   string
	Cards    int // to each player
	Contract referee.Contract
	Table    houserules.Table
}

// Standings returns the totals, the places, the next deal and the money.
func (s *Session) Standings() Standings {
	t := s.table
	standings := Standings{
		RoundsPlayed: len(t.rounds), Finished: t.winners != nil, Winners: t.names(t.winners),
		Next: t.nextDeal(), Pool: t.pool(),
	}
	if t.playingOn && t.winners == nil {
		standings.PlayingOn = len(t.leaders(t.stillIn())) > 1
		standings.LastRound = !standings.PlayingOn
	}
	standings.Next.Number = s.live[len(s.live)-1].number + 1
	money := t.winnings()
	for i, seat := range t.seats {
		standings.Players = append(standings.Players, Standing{
			Name: t.name(seat), Total: seat.total, Place: t.place(seat), Status: seat.status, Rebuys: seat.rebuys, Money: money[i],
			MayRebuy: t.winners == nil && seat.status == Out && t.checkRebuy(seat.player, t.rules) == nil,
		})
	}
	standings.Payments = settleUp(t.names(t.seats), money)
	return standings
}

func (t *table) names(seats []*seat) []string {
	names := make([]string, len(seats))
	for i, s := range seats {
		names[i] = t.name(s)
	}
	return names
}

func (t *table) nextDeal() Deal {
	at := houserules.Table{Players: max(len(t.stillIn()), 2), Seated: t.mostSeated, Round: t.deals + 1}
	deal := Deal{Cards: t.rules.HandSize(at.Players, at.Round), Table: at}
	if contracts := t.rules.Contracts(); len(contracts) > 0 {
		deal.Contract = contracts[min(at.Round, len(contracts))-1]
	}
	if t.winners == nil {
		deal.Dealer, deal.Starts = t.name(t.dealer()), t.name(t.nextIn(t.dealer()))
	}
	return deal
}

// place is one more than the number of players ahead, so that level players share one: 1, 1, 3.
func (t *table) place(s *seat) int {
	place := 1
	for _, other := range t.seats {
		if t.compare(other, s) < 0 {
			place++
		}
	}
	return place
}

// compare puts winners first, whatever the bonuses did to the totals; then those still in;
// then those out, by how long they lasted; and last those who left.
func (t *table) compare(a, b *seat) int {
	class := func(s *seat) int {
		if slices.Contains(t.winners, s) {
			return -1
		}
		return slices.Index([]Status{In, Out, Left}, s.status)
	}
	lasted := 0
	if a.status == Out && b.status == Out {
		lasted = cmp.Compare(b.lasted, a.lasted)
	}
	return cmp.Or(cmp.Compare(class(a), class(b)), lasted, cmp.Compare(t.up*b.total, t.up*a.total))
}

// Row is one line of the score sheet: a round, or a penalty, a bonus, a rebuy or a join.
type Row struct {
	Label string // as in the log; "end" for a bonus at the end, and nothing for a join
	Kind  Kind   // [KindEnd] for a bonus at the end
	Round int    // the round's number, or 0 if the row is not one
	Note  string
	Cells []Cell // in seat order
}

// Cell is one player's part in a row.
type Cell struct {
	Scored bool // false if the row passed the player by
	Points int
	Total  int // after the row
}

// Rows returns the score sheet. Each player's points add up to their total.
func (s *Session) Rows() []Row {
	t := s.table
	rows, totals := make([]Row, len(t.rows)), make([]Cell, len(t.seats))
	for i, r := range t.rows {
		rows[i] = Row{Label: r.label, Kind: r.kind, Note: r.note, Cells: slices.Clone(totals)}
		if r.round != nil {
			rows[i].Round, rows[i].Note = r.round.number, t.remark(r.round)
		}
		for _, m := range r.moves {
			column := slices.Index(t.seats, m.seat)
			rows[i].Cells[column], totals[column] = Cell{true, m.points, m.total}, Cell{Total: m.total}
		}
	}
	return rows
}

// remark says what was out of the ordinary in a round.
func (t *table) remark(r *scored) string {
	if r.latest.Dead {
		return "dead"
	}
	for _, h := range r.hands {
		switch made := h.made(); {
		case h.Undercut:
			return "undercut"
		case made != "" && made != t.game.calls[0]:
			return string(made)
		}
	}
	return ""
}
