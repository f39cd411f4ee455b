package app

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

// Players returns a session's names, in seat order.
func Players(s *scoring.Session) []string {
	return pie.Map(s.Standings().Players, func(player scoring.Standing) string { return player.Name })
}

// Stayers returns the players of a rematch that names nobody: those who have not left.
func Stayers(s *scoring.Session) []string {
	rematch, err := s.Rematch(Stamp())
	if err != nil {
		return Players(s)
	}
	return Players(rematch)
}

// FindPlayer returns the player of any session whom a name, or its first letters, stands for. It returns "" if there are no sessions.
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

// Spelling returns a player's name as a list spells it, or "" if the list lacks it.
func Spelling(player string, names []string) string {
	for _, name := range names {
		if scoring.SameName(name, player) {
			return name
		}
	}
	return ""
}

// OtherSessionsOf returns the sessions that a player is in, but for one. It returns none if the file cannot be read.
func (a *App) OtherSessionsOf(player string, but int) (numbers saved.Numbers) {
	sessions, _ := a.Ledger.List()
	for _, s := range sessions {
		if s.Number != but && Spelling(player, s.Players) != "" {
			numbers = append(numbers, s.Number)
		}
	}
	return numbers
}
