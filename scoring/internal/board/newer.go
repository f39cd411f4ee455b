package board

import (
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/example/rummy/houserules"
)

// A NewerError says that stored rules are a later version's: they name a game, a rule or a word that this one lacks.
type NewerError struct{ What string }

func (e *NewerError) Error() string { return "it has " + e.What }

// newerOr tells such rules from damaged ones, given the error in reading them.
func newerOr(err error, game houserules.Game, settings []houserules.Setting) error {
	if err == nil {
		return nil
	}
	if game != "" && !slices.Contains(houserules.Games(), game) {
		return &NewerError{fmt.Sprintf("the game %.40q", game)}
	}
	for _, s := range settings {
		first, _ := utf8.DecodeRuneInString(s.Value)
		_, unread := houserules.Read(s)
		if game.Check(s) != nil || unread != nil && unicode.IsLetter(first) {
			return &NewerError{fmt.Sprintf("the rule %.80q", s.Key+"="+s.Value)}
		}
	}
	return err
}
