// Package event is what a session is made of: its events, and the rounds and hands in them.
// These are the working types. Package wire has the forms that they are stored in.
package event

import (
	"time"

	"github.com/example/rummy/houserules"
)

// Kind is what sort of change an event is.
type Kind string

// The kinds.
const (
	KindNew     Kind = "new"
	KindRound   Kind = "round"
	KindPenalty Kind = "penalty"
	KindBonus   Kind = "bonus"
	KindRebuy   Kind = "rebuy"
	KindDealer  Kind = "dealer"
	KindEnd     Kind = "end"
	KindPaid    Kind = "paid"
	KindJoin    Kind = "join"
	KindLeave   Kind = "leave"
	KindRename  Kind = "rename"
	KindRules   Kind = "rules"
	KindEdit    Kind = "edit"
	KindStrike  Kind = "strike"
	KindUndo    Kind = "undo"
	KindRedo    Kind = "redo"
)

// Event is one change to a session. It never changes once it is made.
type Event struct {
	ID   string
	Time time.Time
	Kind Kind

	Start  *Start               // of a new session
	Rules  []houserules.Setting // all of a new session's, or those that change, by key
	Player Player               // whom it is about; in a new session, the first dealer
	Name   string               // of a new session, a newcomer or a renamed player
	Points *int                 // of a penalty or a bonus, or the total that a player joins at
	Why    string
	After  Player // on whose left a newcomer sits
	Target string // the id of the event edited or struck, or of the round that a rebuy follows
	Round  *Round
	Split  *Split  // of the pool, at an end
	Paid   []Share // each player's money, won or lost, when the game was marked as paid
}

// Start is what a session begins with, beside its rules.
type Start struct {
	Game      houserules.Game
	Preset    string
	Players   []string
	RematchOf string // the id of that session's first event
	Sheet     string // the fingerprint of the sheet that it came from
	Date      string // the day that its rounds are given, as 2026-05-01, if it is entered from paper
}

// Split is an agreement to share the pool.
type Split struct {
	Shares  []Share // or none, for equal ones
	ByDrops bool    // the replay works out the shares, from the drops that each player has left
}

// Share is one player's part of a split, or of what was paid.
type Share struct {
	Player Player
	Amount houserules.Money
}

// A Player is known by a number, counting from 1, so that a new name changes no round.
type Player int

// Roster holds the name of everyone who has been given a number.
type Roster []string

// Name returns a player's name.
func (r Roster) Name(p Player) string { return r[p-1] }

// Names returns the players' names.
func (r Roster) Names(players []Player) []string {
	names := make([]string, len(players))
	for i, p := range players {
		names[i] = r.Name(p)
	}
	return names
}
