// Package recap works out what there is to tell: what a change did, who leads, and what a season comes to.
// The views and the pages only put that in words.
package recap

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

// Season is some days' play.
type Season struct {
	scoring.Season
	From, Until scoring.Day // as they were asked for; either may be empty
	Only        string      // the one game or preset that was counted, if not all were
	Copies      []Copies    // of those games that the file has more than once

	Numbers map[*scoring.Session]int // of the games' sessions, in an evening
}

// Copies are sessions that began as one game, and went on differently.
type Copies struct {
	Counted int
	Others  saved.Numbers
}

// Tally sums up a season a game at a time, and keeps no session.
type Tally struct {
	season Season
	sums   *scoring.Tally
}

// NewTally begins a season. An empty day is an open end.
func NewTally(from, until scoring.Day) *Tally {
	return &Tally{Season{From: from, Until: until}, scoring.NewTally(from, until)}
}

// Add takes in a game, with all its copies.
func (t *Tally) Add(copies []saved.Session) {
	if counted := t.sums.Add(saved.Sessions(copies)...); counted != nil {
		t.season.noteCopies(counted, copies)
	}
}

// Season returns what the games come to.
func (t *Tally) Season() Season {
	t.season.Season = t.sums.Season()
	return t.season
}

// Evening sums up those of the sessions that were played on a day.
func Evening(sessions []saved.Session, day scoring.Day) Season {
	evening := Season{Season: scoring.EveningOf(saved.Sessions(sessions), day), From: day, Until: day, Numbers: map[*scoring.Session]int{}}
	copies := map[string][]saved.Session{}
	for _, s := range sessions {
		evening.Numbers[s.Session] = s.Number
		copies[s.About().ID] = append(copies[s.About().ID], s)
	}
	for _, game := range evening.Games {
		evening.noteCopies(game.Session, copies[game.Session.About().ID])
	}
	return evening
}

func (s *Season) noteCopies(counted *scoring.Session, all []saved.Session) {
	var copies Copies
	for _, stored := range all {
		if stored.Session == counted {
			copies.Counted = stored.Number
		} else {
			copies.Others = append(copies.Others, stored.Number)
		}
	}
	if copies.Others != nil {
		s.Copies = append(s.Copies, copies)
	}
}

// Won returns the games that were finished.
func (s Season) Won() []scoring.Outing {
	return pie.Filter(s.Games, func(game scoring.Outing) bool { return game.Winners != nil })
}

// WasForMoney reports whether any finished game of an evening moved money, though they may have come out even.
func (s Season) WasForMoney() bool {
	return slices.ContainsFunc(s.Won(), func(game scoring.Outing) bool { return len(game.Session.Standings().Payments) > 0 })
}

// Days returns the first and the last on which anything was played. There must be a game.
func (s Season) Days() (first, last scoring.Day) {
	first, last = s.Games[0].Day, s.Games[len(s.Games)-1].Day
	for _, game := range s.Games {
		first = min(first, max(game.FirstDay, s.From))
	}
	return first, last
}

// Holders returns the most that anyone has of something, and who has it.
func (s Season) Holders(count func(scoring.PlayerRecord) int) (most int, names []string) {
	for _, r := range s.Players {
		if count(r) > most {
			most, names = count(r), nil
		}
		if count(r) == most {
			names = append(names, r.Name)
		}
	}
	return most, names
}

// Of keeps one player's record and payments.
func (s Season) Of(player string) Season {
	isPlayer := func(name string) bool { return scoring.SameName(name, player) }
	s.Players = pie.Filter(s.Players, func(r scoring.PlayerRecord) bool { return isPlayer(r.Name) })
	s.Payments = pie.Filter(s.Payments, func(p scoring.Payment) bool { return isPlayer(p.From) || isPlayer(p.To) })
	return s
}
