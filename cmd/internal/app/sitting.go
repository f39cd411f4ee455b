package app

import (
	"cmp"
	"math"

	"github.com/example/rummy/cmd/internal/saved"
)

// PutBack sees that the file has all of every game of the sitting. Afterwards Seen may have another number.
func (a *App) PutBack() error {
	var seenIsLost error
	if a.Seen.Session != nil {
		_, seenIsLost = a.findSeen()
	}
	if err := cmp.Or(a.Ledger.PutBack(math.MaxInt), seenIsLost); err != nil {
		return &NotSaved{err}
	}
	return nil
}

// findSeen returns the game that the person is keeping, as the file has it now.
func (a *App) findSeen() (saved.Session, error) {
	// Earlier games go back first, so that they keep their numbers. A failure with one is reported on leaving.
	_ = a.Ledger.PutBack(a.Seen.Number)
	now, err := a.Ledger.Recover(a.Seen)
	if err == nil {
		a.Session, a.Seen.Number = now.Number, now.Number
	}
	return now, err
}
