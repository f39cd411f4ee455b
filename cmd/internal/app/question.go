package app

import (
	"errors"

	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/referee/card"
)

// WithCut returns the rules with the wild rank of their table's round settled. The cut is 0 if none was made, or it is not known.
func (r Rules) WithCut(cut card.Rank) Rules {
	r.Rules = r.ForRound(r.Table, cut)
	if wild := r.RoundsWild(); wild != 0 {
		r.Whose += "; the wild rank is " + wild.String()
	}
	return r
}

// HasSession reports whether there is a session for the command to be about, even one that cannot be read.
func (a *App) HasSession() bool {
	_, err := a.Load()
	return !errors.Is(err, ledger.ErrNoSession)
}
