package view

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// Sessions prints the list of sessions.
func (p *Printer) Sessions(sessions []saved.Summary) {
	if len(sessions) == 0 {
		p.Line(`There are no sessions yet. Start one with "rummy play".`)
		return
	}
	t := table{head: []string{"ID", "Game", "Played", "State"}, left: []int{1, 2, 3}, keys: 1}
	for _, s := range sessions {
		number, state := fmt.Sprint(s.Number), "open"
		if s.Current {
			number = "*" + number
		}
		switch {
		case len(s.Winners) > 0:
			state = english.WordSeries(s.Winners, "and") + " won"
		case s.Finished:
			state = "finished"
		}
		t.add(phrases(s.Name, strings.Join(s.Players, ", ")), number, ShortTitle(s.Game, s.Preset), string(dayPlayed(s)), state)
	}
	p.table(t)
}

// dayPlayed returns a session's last day of play. For a session that cannot be replayed, it returns the day that it started.
func dayPlayed(s saved.Summary) scoring.Day { return cmp.Or(s.Day, scoring.DayOf(s.Started)) }

// SessionsJSON is the list of sessions.
type SessionsJSON struct {
	Sessions []sessionJSON `json:"sessions"`
}

type sessionJSON struct {
	ID       int             `json:"id"`
	Game     houserules.Game `json:"game"`
	Name     string          `json:"name"`
	Started  string          `json:"started"`
	Date     scoring.Day     `json:"date"`
	Finished bool            `json:"finished"`
	Current  bool            `json:"current"`
	Players  []string        `json:"players"`
	Winners  []string        `json:"winners"`
}

// SessionList describes the sessions.
func SessionList(sessions []saved.Summary) SessionsJSON {
	return SessionsJSON{each(sessions, func(s saved.Summary) sessionJSON {
		return sessionJSON{s.Number, s.Game, s.Name, stamp(s.Started), dayPlayed(s), s.Finished, s.Current, s.Players, s.Winners}
	})}
}

// DeletedJSON is the answer to delete.
type DeletedJSON struct {
	Session  int   `json:"session"`
	Sessions []int `json:"sessions"`
	Deleted  bool  `json:"deleted"`
}

// RenamedJSON is a rename in every session, with the standings of the current one if that is among them.
type RenamedJSON struct {
	*StandingsJSON
	Renamed []int `json:"renamed"`
}
