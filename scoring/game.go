// Package scoring says what a round is worth, and keeps a game's score.
//
// A [Session] is its events, and never changes: recording a round, correcting one or taking one back
// each return a new session with one more event. An error is a [*Refusal] when the rules say no,
// a [*Need] when a round is not yet whole, and anything else when the input was not understood.
package scoring

import "github.com/example/rummy/houserules"

// A game is what sets one game's scoring apart from the others'.
type game struct {
	calls []call // that end a round, the usual one first

	// count works out one hand. The caller's is counted first.
	count func(*judge, *hand) error
	// settle gives out the points, once every hand is counted.
	settle func(*judge)
	// bonuses, if any, are added when the game is played to its end.
	bonuses func(*table)
	// moneyPoints, if any, returns the points that each seat is paid for, or nil for the usual way.
	moneyPoints func(*table) []int

	zeroIsOut       bool // a lone 0 says who went out
	mayRunDry       bool // a round can end with nobody out
	scoresMelds     bool // an entry has a melded part, and a number alone is the net score
	handsGrow       bool // a hand may hold more cards than were dealt
	deadKeepsDealer bool
	deadIsReplayed  bool // a dead round does not move the contract on
	knocksOut       bool // the target puts a player out, and the last one in wins
	firstPastWins   bool // so level leaders play on
}

func (g game) callNames() (names []string) {
	for _, c := range g.calls {
		names = append(names, string(c))
	}
	return names
}

var games = map[houserules.Game]game{
	houserules.Rummy:       rummy,
	houserules.Gin:         gin,
	houserules.Knock:       knock,
	houserules.Contract:    contract,
	houserules.FiveHundred: fiveHundred,
	houserules.Rumino:      rumino,
}

// A call is what a player says on ending a round.
type call string

const (
	callOut    call = "out"
	callRummy  call = "rummy"
	callKnock  call = "knock"
	callGin    call = "gin"
	callBigGin call = "big-gin"
	callRumino call = "rumino"

	// callAway is for a player who sat the round out, in any game.
	callAway call = "away"
)

// did is the call in a sentence about the caller.
var did = map[call]string{
	callOut: "went out", callRummy: "went rummy", callKnock: "knocked", callGin: "went gin",
	callBigGin: "went big gin", callRumino: "has a Rumino", callAway: "sat out",
}
