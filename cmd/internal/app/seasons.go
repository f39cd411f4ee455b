package app

import (
	"slices"
	"time"

	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

// Season sums up the games that are wanted, from one day until another: of all sessions, or of the one that the command is about.
func (a *App) Season(from, until scoring.Day, ofOneSession bool, isWanted func(saved.Session) bool) (recap.Season, error) {
	tally := recap.NewTally(from, until)
	add := func(copies []saved.Session) {
		if isWanted(copies[0]) {
			tally.Add(copies)
		}
	}
	if !ofOneSession {
		err := a.Ledger.EachGame(from, until, add)
		return tally.Season(), err
	}
	s, err := a.Load()
	if err == nil {
		add([]saved.Session{s})
	}
	return tally.Season(), err
}

// MarkPaid marks a season's unpaid games as paid, in one transaction.
func (a *App) MarkPaid(season recap.Season) error {
	unpaid := season.Unpaid()
	if unpaid == nil {
		return nil
	}
	_, err := a.CommitAll(season.From, season.Until, func(s saved.Session, at scoring.Stamp) (*scoring.Session, error) {
		if !slices.Contains(unpaid, s.Number) {
			return s.Session, nil
		}
		return s.MarkPaid(at)
	})
	return err
}

// Evening sums up one day.
func (a *App) Evening(day scoring.Day) (recap.Season, error) {
	var sessions []saved.Session
	err := a.Ledger.EachGame(day, day, func(copies []saved.Session) { sessions = append(sessions, copies...) })
	return recap.Evening(sessions, day), err
}

// LastEvening returns the last day on which anything was played, or none. A date in the future is a slip, and is passed over.
func (a *App) LastEvening() (scoring.Day, error) {
	today := scoring.DayOf(time.Now())
	return a.Ledger.LastDay(func(copies []saved.Session) scoring.Day {
		return scoring.LastEveningUntil(saved.Sessions(copies), today)
	})
}

// Rematches sums up a finished rematch with the games that led to it.
// The season is empty for any other session, and if an earlier game cannot be read.
func (a *App) Rematches(s saved.Session) recap.Season {
	if s.About().RematchOf == "" || !s.Standings().Finished {
		return recap.Season{}
	}
	games, err := a.Ledger.Rematches(s)
	if err != nil {
		return recap.Season{}
	}
	return recap.Season{Season: scoring.SeasonOf(saved.Sessions(games), "", "")}
}
