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
	IsOfOne     bool        // it has been cut down to one player
	IsByRating  bool        // the places go by rating, and not by games won

	numbers map[string]saved.Numbers // each game's session numbers, by its ID; the copy that counts is first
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
	return &Tally{Season{From: from, Until: until, numbers: map[string]saved.Numbers{}}, scoring.NewTally(from, until)}
}

// Add takes in a game, with all its copies.
func (t *Tally) Add(copies []saved.Session) {
	if counted := t.sums.Add(saved.Sessions(copies)...); counted != nil {
		t.season.noteNumbers(counted, copies)
	}
}

// Season returns what the games come to.
func (t *Tally) Season() Season {
	t.season.Season = t.sums.Season()
	return t.season
}

// Evening sums up the sessions that were played on a day.
func Evening(sessions []saved.Session, day scoring.Day) Season {
	evening := Season{Season: scoring.EveningOf(saved.Sessions(sessions), day), From: day, Until: day, numbers: map[string]saved.Numbers{}}
	copies := pie.GroupBy(sessions, func(s saved.Session) string { return s.About().ID })
	for _, game := range evening.Games {
		evening.noteNumbers(game.Session, copies[game.ID])
	}
	return evening
}

func (s Season) noteNumbers(counted *scoring.Session, copies []saved.Session) {
	id := counted.About().ID
	for _, stored := range copies {
		at := len(s.numbers[id])
		if stored.Session == counted {
			at = 0
		}
		s.numbers[id] = slices.Insert(s.numbers[id], at, stored.Number)
	}
}

// Number returns a game's session number. Of several copies, it is that of the one that counts.
func (s Season) Number(game scoring.Outing) int { return s.numbers[game.ID][0] }

// Copies returns the games of the season that the score file has more than once.
func (s Season) Copies() (all []Copies) {
	for _, game := range s.Games {
		if numbers := s.numbers[game.ID]; len(numbers) > 1 {
			all = append(all, Copies{numbers[0], numbers[1:]})
		}
	}
	return all
}

// Unpaid returns the sessions for which something is owed.
func (s Season) Unpaid() saved.Numbers {
	return pie.Map(pie.Filter(s.Games, func(game scoring.Outing) bool { return game.IsUnpaid }), s.Number)
}

// HasMoney reports whether anyone has won or lost money, whether or not it is paid.
func (s Season) HasMoney() bool {
	return slices.ContainsFunc(s.Players, func(r scoring.PlayerRecord) bool { return r.Money != 0 })
}

// ByRating places the players by rating. Level ones share a place.
func (s Season) ByRating() Season {
	s.IsByRating = true
	s.Players = slices.SortedStableFunc(slices.Values(s.Players), func(a, b scoring.PlayerRecord) int { return b.Rating - a.Rating })
	for i, player := range s.Players {
		s.Players[i].Place = 1 + slices.IndexFunc(s.Players, func(r scoring.PlayerRecord) bool { return r.Rating == player.Rating })
	}
	return s
}

// Won returns the games that were finished.
func (s Season) Won() []scoring.Outing {
	return pie.Filter(s.Games, func(game scoring.Outing) bool { return game.Winners != nil })
}

// WasForMoney reports whether any finished game of an evening moved money, though they may have come out even.
func (s Season) WasForMoney() bool {
	return slices.ContainsFunc(s.Won(), func(game scoring.Outing) bool { return len(game.Session.Standings().Payments) > 0 })
}

// OpenWithMoney returns an evening's games in which money has changed hands, and which nobody has ended, as happens in Tonk.
// A [Tally] keeps no sessions, so its season has none.
func (s Season) OpenWithMoney() []scoring.Outing {
	hasMoney := func(player scoring.Standing) bool { return player.MoneySoFar != 0 }
	return pie.Filter(s.Games, func(game scoring.Outing) bool {
		if game.Session == nil {
			return false
		}
		standings := game.Session.Standings()
		return !standings.Finished && slices.ContainsFunc(standings.Players, hasMoney)
	})
}

// Days returns the first and the last day on which anything was played. There must be a game.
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
	s.IsOfOne = true
	isPlayer := func(name string) bool { return scoring.SameName(name, player) }
	s.Players = pie.Filter(s.Players, func(r scoring.PlayerRecord) bool { return isPlayer(r.Name) })
	s.Payments = pie.Filter(s.Payments, func(p scoring.Payment) bool { return isPlayer(p.From) || isPlayer(p.To) })
	return s
}
