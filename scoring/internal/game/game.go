// Package game is how each game counts a hand and settles a round. A game is one file, made of named parts,
// and the other files are the parts that games share. Its numbers are in its file in houserules.
package game

import (
	"errors"
	"slices"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
)

// A Game is what sets one game's scoring apart from the others'.
type Game struct {
	// Form is what may be said of a hand, and Ask how it is asked for.
	Form entry.Form
	Ask  func(*Round, *event.Hand) Question
	// Ended finds who ended the round.
	Ended Ending
	// MostHeld is how many cards a player may hold when the round ends.
	MostHeld func(*Round, *event.Hand) int
	// Count works out one hand, or returns [ErrNoHand]. The caller's is counted first.
	Count func(*Round, *event.Hand) error
	// Settle gives out the points, once every hand is counted.
	Settle func(*Round)

	// The rest is for a game that is unusual in some way.

	// OnlyPoints is for a game with no rules, whose entries are all final points. It needs none of the parts above.
	OnlyPoints bool
	// EntriesFor says whose an entry is, where there are partners.
	EntriesFor Scorer
	// Parts, if any, are the lines of a score, which the prompts can ask for one at a time.
	Parts func(*Round, *event.Hand) []Part
	// IsZeroSum is for a game whose points always pass from one player to another.
	IsZeroSum bool
	// AtOnce is how many play each round, or 0 for all who are in.
	AtOnce int
	// ReplaysDead is for a game where the round after a dead one has the same deal and the same contract.
	ReplaysDead bool
	// OwnDeal, if any, says who deals after a round, in place of the rule next-dealer.
	OwnDeal func(Played) Deal
	// Bonuses, if any, are added when the game is played to its end. The winner is an index into the tallies.
	Bonuses func(rules houserules.Rules, tallies []Tally, winner int) []Award
}

var games = map[houserules.Game]*Game{
	houserules.Rummy:         &rummy,
	houserules.Gin:           &gin,
	houserules.Knock:         &knock,
	houserules.Contract:      &contract,
	houserules.FiveHundred:   &fiveHundred,
	houserules.Rumino:        &rumino,
	houserules.Indian:        &indian,
	houserules.ThreeThirteen: &threeThirteen,
	houserules.Canasta:       &canasta,
	houserules.Tonk:          &tonk,
	houserules.Pad:           &pad,
}

// Of returns the scoring of a game.
func Of(name houserules.Game) *Game { return games[name] }

// IsForSide reports whether a hand of a round is a whole side's entry.
func (g *Game) IsForSide(r *event.Round, h *event.Hand, sideOf func(event.Player) []event.Player) bool {
	hasOwn := func(partner event.Player) bool { return partner != h.Player && r.HandOf(partner) != nil }
	return g.EntriesFor != EachPlayer && !slices.ContainsFunc(sideOf(h.Player), hasOwn)
}

// ErrNoHand is a game's answer, when asked to count a hand, that the hand has to be entered first.
var ErrNoHand = errors.New("no hand")

// A Question asks for a hand: "Bob's cards:".
type Question struct{ Noun, Example, Help string }

// A Part is one line of a score: its word in an entry, and how it is asked for.
type Part struct{ Word, Noun, Help string }

// A Scorer is who has an entry in a round.
type Scorer int

// The scorers.
const (
	EachPlayer     Scorer = iota
	Side                  // under either partner's name
	SideOrPartners        // one entry for the side, or one for each partner
)

// A Tally is what a side has won in a game, or in one column of it.
type Tally struct {
	HandPoints int // from its rounds, and not from penalties or bonuses
	HandsWon   int
	Gins       int // of those hands
	Undercuts  int
}

// An Award is a bonus at the end.
type Award struct {
	To     int // an index into the tallies
	Points int
	Why    string
}

func asDealt(r *Round, _ *event.Hand) int { return r.Dealt }

func asDealtUnlessItGrows(r *Round, h *event.Hand) int {
	if r.Rules.Yes(houserules.HandGrows) {
		return anyNumber(r, h)
	}
	return r.Dealt
}

// anyNumber is for a game where a hand grows, by buys or from the discard pile.
func anyNumber(*Round, *event.Hand) int { return 60 }
