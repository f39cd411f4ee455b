package board

import (
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/game"
)

// A NewerError says that stored rules are a later version's: they name a game, a rule or a word that this one lacks.
type NewerError struct{ What string }

func (e *NewerError) Error() string { return "it has " + e.What }

// newerOr returns a [NewerError] if the rules failed to read because they are a later version's, and otherwise the error itself.
func newerOr(err error, name houserules.Game, settings []houserules.Setting) error {
	if err == nil {
		return nil
	}
	if name != "" && !slices.Contains(houserules.Games(), name) {
		return &NewerError{fmt.Sprintf("the game %.40q", name)}
	}
	for _, s := range settings {
		first, _ := utf8.DecodeRuneInString(s.Value)
		_, unread := houserules.Read(s)
		if name.Check(s) != nil || unread != nil && unicode.IsLetter(first) {
			return &NewerError{fmt.Sprintf("the rule %.80q", s.Key+"="+s.Value)}
		}
	}
	return err
}

// checkWords finds a call or a count in a round that this version's game lacks.
func checkWords(r *event.Round, g *game.Game) error {
	if r == nil {
		return nil
	}
	for _, h := range r.Hands {
		if word := g.Form.Lacks(h); word != "" {
			return &NewerError{fmt.Sprintf("the call or count %.40q", word)}
		}
	}
	return nil
}
