package app

import (
	"errors"

	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/question"
)

// GameIn returns the game or preset that a question names, if any, and the question without it.
// A rules file that cannot be read leaves the built-in names, as a session has its own rules and needs no file.
func (a *App) GameIn(words string) (name, rest string) {
	file, err := a.RulesFile()
	if err != nil {
		file = &config.File{}
	}
	isOwn := map[string]bool{}
	for _, choice := range file.Choices() {
		isOwn[choice.Name] = choice.Own
	}
	return question.Game(words, func(typed string) (string, bool) {
		name := file.Name(typed)
		if own, found := isOwn[name]; found {
			return name, own
		}
		return "", false
	})
}

// HasSession reports whether there is a session for the command to be about, even one that cannot be read.
func (a *App) HasSession() bool {
	_, err := a.Load()
	return !errors.Is(err, ledger.ErrNoSession)
}
