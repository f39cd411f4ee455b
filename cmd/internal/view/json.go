package view

import (
	"strings"
	"time"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring"
)

// This file is what --json prints. A field may be added, and never changed. A list is never null.

// each is a list of what convert makes of the items.
func each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func codes(cards []card.Card) []string { return each(cards, card.Card.Code) }

func stamp(t time.Time) string { return t.Local().Format(time.RFC3339) }

// FailureJSON is a command's failure.
type FailureJSON struct {
	Error struct {
		Code    int    `json:"code"`
		Message string `json:"message"`
	} `json:"error"`
}

// Failure describes a failure.
func Failure(code int, message string) (f FailureJSON) {
	f.Error.Code, f.Error.Message = code, message
	return f
}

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

type paymentJSON struct {
	From   string `json:"from"`
	To     string `json:"to"`
	Amount string `json:"amount"`
}

func payment(p scoring.Payment) paymentJSON { return paymentJSON{p.From, p.To, p.Amount.String()} }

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
	if hasPartners(standings) {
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

type entryJSON struct {
	Label    string       `json:"label"`
	Time     string       `json:"time"`
	Kind     scoring.Kind `json:"kind"`
	Text     string       `json:"text"`
	SetAside bool         `json:"set_aside"` // it does not count, for whatever reason
	Undone   bool         `json:"undone"`
	Struck   bool         `json:"struck"`
	Date     scoring.Day  `json:"date,omitempty"` // of a round that was given one
	Cut      string       `json:"cut,omitempty"`
	Hands    []handJSON   `json:"hands,omitempty"`
}

type handJSON struct {
	Player   string     `json:"player"`
	Typed    string     `json:"typed"`
	Melds    [][]string `json:"melds"`
	LayOffs  []string   `json:"lay_offs"`
	Unmelded []string   `json:"unmelded"`
	Deadwood int        `json:"deadwood"`
	Steps    []stepJSON `json:"steps"`
	Notes    []string   `json:"notes"`
	Points   int        `json:"points"`
}

type stepJSON struct {
	Points int    `json:"points"`
	Reason string `json:"reason"`
}

func entry(e scoring.LogEntry) entryJSON {
	text := append([]string{headline(e, e.Text+playedOn(e))}, each(details(e), passage.String)...)
	j := entryJSON{
		Label: e.Label, Time: stamp(e.Time), Kind: e.Kind, Text: strings.Join(text, ". "),
		SetAside: e.SetAside || e.Undone || e.Struck, Undone: e.Undone, Struck: e.Struck,
	}
	if e.Ruling != nil {
		j.Date, j.Cut, j.Hands = e.Ruling.Date, strings.Join(codes(e.Ruling.Cut), " "), each(e.Ruling.Hands, hand)
	}
	return j
}

func hand(h scoring.Hand) handJSON {
	return handJSON{
		Player: h.Player, Typed: h.Typed, Melds: each(h.Melds, codes), LayOffs: codes(h.LaidOff), Unmelded: codes(h.Unmelded),
		Deadwood: h.Count, Steps: each(h.Steps, func(s scoring.Step) stepJSON { return stepJSON(s) }),
		Notes: append([]string{}, h.Notes...), Points: h.Points,
	}
}

// LogJSON is everything that was entered.
type LogJSON struct {
	Entries []entryJSON `json:"entries"`
}

// Log describes a session's events.
func Log(s saved.Session) LogJSON { return LogJSON{each(s.Log(), entry)} }
