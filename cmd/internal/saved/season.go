package saved

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/scoring"
)

// Season is some days' play, and the sessions that it was summed up from.
type Season struct {
	scoring.Season
	From, Until scoring.Day // as they were asked for; either may be empty
	Only        string      // the one game or preset that was counted, if not all were
	Among       []Session
}

// Numbers returns the number of each of the games' sessions.
func (s Season) Numbers() map[*scoring.Session]int {
	numbers := map[*scoring.Session]int{}
	for _, stored := range s.Among {
		numbers[stored.Session] = stored.Number
	}
	return numbers
}

// Won returns the games that were finished.
func (s Season) Won() []scoring.Outing {
	return pie.Filter(s.Games, func(game scoring.Outing) bool { return game.Winners != nil })
}

// Copies are sessions that began as one game, and went on differently.
type Copies struct {
	Counted int
	Others  Numbers
}

// Copies returns those of the season's games that the file has more than once.
func (s Season) Copies() (all []Copies) {
	byGame := map[string]Numbers{}
	for _, stored := range s.Among {
		byGame[stored.About().ID] = append(byGame[stored.About().ID], stored.Number)
	}
	numbers := s.Numbers()
	for _, game := range s.Games {
		counted := numbers[game.Session]
		others := slices.DeleteFunc(byGame[game.Session.About().ID], func(number int) bool { return number == counted })
		if len(others) > 0 {
			all = append(all, Copies{counted, others})
		}
	}
	return all
}
