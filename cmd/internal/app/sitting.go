package app

import (
	"cmp"
	"slices"

	"github.com/example/rummy/cmd/internal/saved"
)

// A sitting is every game that has been opened or changed since the program began, as the file last had it, the first
// first. The prompts stay open for hours, in which a sync folder may replace the file with one that lacks some of them.
type sitting struct{ games []saved.Session }

// note adds a game, or brings it up to date.
func (s *sitting) note(now saved.Session) {
	if !s.update(now) {
		s.games = append(s.games, now)
	}
}

// update brings a game up to date, if it is one of the sitting's.
func (s *sitting) update(now saved.Session) (isOurs bool) {
	at := slices.IndexFunc(s.games, now.Continues)
	if at >= 0 {
		s.games[at] = now
	}
	return at >= 0
}

func (s *sitting) forget(numbers []int) {
	s.games = slices.DeleteFunc(s.games, func(game saved.Session) bool { return slices.Contains(numbers, game.Number) })
}

// PutBack sees that the file has all of every game of the sitting. Afterwards Seen may have another number.
func (a *App) PutBack() error {
	err := a.putBackEarlier()
	if a.Seen.Session != nil {
		_, lost := a.putBackSeen()
		err = cmp.Or(lost, err)
	}
	if err != nil {
		return &NotSaved{err}
	}
	return nil
}

// findSeen returns the game that the person is keeping, as the file has it now.
func (a *App) findSeen() (saved.Session, error) {
	_ = a.putBackEarlier() // first, to keep the games in order. A failure need not stop this game, and is told on leaving
	return a.putBackSeen()
}

func (a *App) putBackSeen() (saved.Session, error) {
	now, err := a.Ledger.Recover(a.Seen)
	if err == nil {
		a.Session, a.Seen.Number = now.Number, now.Number
		a.sitting.note(now)
	}
	return now, err
}

// putBackEarlier tries every game but the one that is being kept, and returns the first failure.
func (a *App) putBackEarlier() (failure error) {
	for i, game := range a.sitting.games {
		if a.isSeen(game.Number) && game.About().ID == a.Seen.About().ID {
			continue
		}
		now, err := a.Ledger.RecoverEarlier(game)
		if err == nil {
			a.sitting.games[i] = now
		}
		failure = cmp.Or(failure, err)
	}
	return failure
}
