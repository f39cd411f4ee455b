package app

import (
	"slices"
	"time"

	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

// This file looks across sessions.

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

// MarkPaid marks all the unpaid games of a season, or none.
func (a *App) MarkPaid(season recap.Season) error {
	unpaid := season.Unpaid()
	if unpaid == nil {
		return nil
	}
	_, err := a.commitBetween(season.From, season.Until, func(s saved.Session, at scoring.Stamp) (*scoring.Session, error) {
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

// FindPlayer returns the player of any session whom a name, or its first letters, stands for. With no session, that is nobody.
func (a *App) FindPlayer(typed string) (string, error) {
	sessions, err := a.Ledger.List()
	if err != nil || len(sessions) == 0 {
		return "", err
	}
	slices.Reverse(sessions)
	name, _, err := scoring.Match(typed, playersOf(sessions))
	return name, err
}

// EveryPlayer returns the names in all sessions, each as it was last spelt, or none if the file cannot be read.
func (a *App) EveryPlayer() []string {
	sessions, _ := a.Ledger.List()
	return slices.Sorted(slices.Values(playersOf(sessions)))
}

// playersOf names each person once, as the first of the sessions to have them spells it.
func playersOf(sessions []saved.Summary) (people []string) {
	seen := map[string]bool{}
	for _, s := range sessions {
		for _, name := range s.Players {
			if !seen[name] && Spelling(name, people) == "" {
				people = append(people, name)
			}
			seen[name] = true
		}
	}
	return people
}

// Spelling returns a player's name as it is among some names, or nothing if it is not.
func Spelling(player string, names []string) string {
	for _, name := range names {
		if scoring.SameName(name, player) {
			return name
		}
	}
	return ""
}

// OtherSessionsOf returns those that a player is in, but for one. It is for a remark, so trouble with the file is no error.
func (a *App) OtherSessionsOf(player string, but int) (numbers saved.Numbers) {
	sessions, _ := a.Ledger.List()
	for _, s := range sessions {
		if s.Number != but && Spelling(player, s.Players) != "" {
			numbers = append(numbers, s.Number)
		}
	}
	return numbers
}

// CommitEverywhere makes a change to every session, or to none, and returns those that it altered.
func (a *App) CommitEverywhere(change func(saved.Session, scoring.Stamp) (*scoring.Session, error)) ([]saved.Session, error) {
	return a.commitBetween("", "", change)
}

func (a *App) commitBetween(from, until scoring.Day, change func(saved.Session, scoring.Stamp) (*scoring.Session, error)) ([]saved.Session, error) {
	changed, err := a.Ledger.ChangeAll(from, until, func(s saved.Session) (*scoring.Session, error) { return change(s, Stamp()) })
	for _, s := range changed {
		a.NoteSaved()
		// If another terminal has added to the game too, the person has yet to be told of that.
		if a.isSeen(s.Number) && s.Continues(a.Seen) && len(s.Events()) == len(a.Seen.Events())+1 {
			a.Seen = s
		}
	}
	return changed, err
}
