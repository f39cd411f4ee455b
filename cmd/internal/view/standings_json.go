package view

import (
	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// StandingsJSON is a session, and what a command did to it.
type StandingsJSON struct {
	Session      int             `json:"session"`
	Game         houserules.Game `json:"game"`
	Name         string          `json:"name"`
	RoundsPlayed int             `json:"rounds_played"`
	Finished     bool            `json:"finished"`
	Winners      []string        `json:"winners"`
	Dealer       *string         `json:"dealer"`
	Pool         string          `json:"pool"`
	Payments     []paymentJSON   `json:"payments"`
	Paid         bool            `json:"paid"`
	Players      []playerJSON    `json:"players"`
	Teams        []teamJSON      `json:"teams"`
	Columns      []columnJSON    `json:"columns"`
	Rounds       []roundJSON     `json:"rounds"`
	SetAside     []entryJSON     `json:"set_aside"`
	Change       *entryJSON      `json:"change,omitempty"`
	DryRun       bool            `json:"dry_run,omitempty"`
}

type playerJSON struct {
	Name      string         `json:"name"`
	Total     int            `json:"total"`
	Place     int            `json:"place"`
	Status    scoring.Status `json:"status"`
	DropsLeft *int           `json:"drops_left"`
	Money     string         `json:"money"` // so far
	Opening   *int           `json:"opening"`
	Phase     *int           `json:"phase"`
}

func nilIfZero(n int) *int {
	if n == 0 {
		return nil
	}
	return &n
}

type teamJSON struct {
	Name    string   `json:"name"`
	Players []string `json:"players"`
	Total   int      `json:"total"`
	Place   int      `json:"place"`
}

type columnJSON struct {
	Finished bool     `json:"finished"`
	Winners  []string `json:"winners"`
	Totals   []int    `json:"totals"`
}

type roundJSON struct {
	Number int            `json:"number"`
	Points map[string]int `json:"points"`
}

// Standings describes a session.
func Standings(s saved.Session) StandingsJSON {
	standings := s.Standings()
	j := StandingsJSON{
		Session: s.Number, Game: s.Rules().Game(), Name: s.About().Name, RoundsPlayed: standings.RoundsPlayed,
		Finished: standings.Finished, Winners: standings.Winners, Pool: standings.Pool.String(),
		Payments: each(standings.Payments, payment), Paid: standings.Paid,
		Players: each(standings.Players, func(p scoring.Standing) playerJSON {
			return playerJSON{p.Name, p.Total, p.Place, p.Status, p.DropsLeft, p.MoneySoFar.String(), nilIfZero(p.Opening), nilIfZero(p.Phase)}
		}),
		Teams: []teamJSON{}, Rounds: []roundJSON{}, SetAside: each(s.SetAside(), entry),
	}
	if recap.HasPartners(standings) {
		j.Teams = each(standings.Sides, func(side scoring.Side) teamJSON { return teamJSON(side) })
	}
	j.Columns = each(standings.Columns, func(c scoring.Column) columnJSON {
		return columnJSON{c.Finished, append([]string{}, c.Winners...), c.Totals}
	})
	if !standings.Finished {
		j.Dealer = &standings.Next.Dealer
	}
	for _, row := range s.Rows() {
		if row.Round > 0 {
			j.Rounds = append(j.Rounds, roundJSON{row.Round, scored(standings.Players, row)})
		}
	}
	return j
}

// scored returns a row's points by name.
func scored(players []scoring.Standing, row scoring.Row) map[string]int {
	points := map[string]int{}
	for i, cell := range row.Cells {
		if cell.Scored {
			points[players[i].Name] = cell.Points
		}
	}
	return points
}

// Changed describes a session, and its last event.
func Changed(s saved.Session, dryRun bool) StandingsJSON {
	j := Standings(s)
	j.Change, j.DryRun = new(entry(s.Last())), dryRun
	return j
}
