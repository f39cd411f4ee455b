package scoring_test

import (
	"crypto/rand"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

func now() scoring.Stamp { return scoring.Stamp{ID: rand.Text(), Time: time.Now()} }

func newGame(game houserules.Game, players ...string) *scoring.Session {
	rules, err := houserules.New(game)
	if err != nil {
		log.Fatal(err)
	}
	session, err := scoring.New(now(), scoring.Setup{Rules: rules, Players: players})
	if err != nil {
		log.Fatal(err)
	}
	return session
}

// A game of Gin, from the first knock to the bonuses.
func Example() {
	session := newGame(houserules.Gin, "Ann", "Bob")
	for _, line := range []string{"Ann: knock 7 Bob: 7", "Ann: gin Bob: K Q 9", "Ann: knock 2 Bob: 50"} {
		entries, err := session.Entries(line)
		if err == nil {
			session, err = session.Record(now(), scoring.Play{Entries: entries})
		}
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(session.Last().Text)
	}
	standings := session.Standings()
	fmt.Println(standings.Winners, standings.Players[0].Total, standings.Players[1].Total)
	// Output:
	// Round 1: Ann 0, Bob 25
	// Round 2: Ann 54, Bob 0
	// Round 3: Ann 48, Bob 0
	// [Ann] 252 50
}

// A round says what it still needs, so a program can ask for it without knowing the game.
func ExampleNeed() {
	session := newGame(houserules.Rummy, "Ann", "Bob")
	var play scoring.Play
	for _, answer := range []string{"Ann", "k94"} {
		var need *scoring.Need
		if _, err := session.Record(now(), play); errors.As(err, &need) {
			fmt.Println(need.Question, answer)
			play = need.Answer(play, answer)
		}
	}
	if session, err := session.Record(now(), play); err == nil {
		fmt.Println(session.Last().Text)
	}
	// Output:
	// Who went out? Ann
	// Bob's cards: k94
	// Round 1: Ann 0, Bob 23
}
