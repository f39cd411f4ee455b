package scoring

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/example/rummy/referee/card"
)

// A round is the entries as they were read, and the ruling on them. It is stored whole, so that
// no later change to the code can move it. Its JSON is part of the file format.
type round struct {
	Dead   bool    `json:"dead,omitempty"`
	Final  bool    `json:"final,omitempty"` // the points were given, and no rule applied
	Upcard cards   `json:"upcard,omitempty"`
	Deal   int     `json:"deal"`   // which deal of the game, for the size of a hand
	Seated int     `json:"seated"` // the most who had sat together, for the size of the pack
	Hands  []*hand `json:"hands"`  // in seat order
}

// A hand is one player's part in a round.
type hand struct {
	Player player   `json:"player"`
	Text   string   `json:"text,omitempty"` // as typed
	Call   call     `json:"call,omitempty"`
	Held   *holding `json:"held,omitempty"`
	Melded *holding `json:"melded,omitempty"`
	verdict
}

// A verdict is the ruling on one hand.
type verdict struct {
	Melds    []cards  `json:"melds,omitempty"`
	LaidOff  cards    `json:"laid_off,omitempty"`
	Unmelded cards    `json:"unmelded,omitempty"`
	Count    int      `json:"count,omitempty"` // what is left in the hand is worth this
	Made     call     `json:"made,omitempty"`  // what the call proved to be, if that was better
	Undercut bool     `json:"undercut,omitempty"`
	Won      bool     `json:"won,omitempty"` // whatever the points say
	WinsGame bool     `json:"wins_game,omitempty"`
	Steps    []step   `json:"steps,omitempty"`
	Notes    []string `json:"notes,omitempty"`
	Points   int      `json:"points"`
}

// A step is one line of arithmetic. The other player's name goes where the reason has {}.
type step struct {
	Points int    `json:"points"`
	Reason string `json:"reason"`
	Other  player `json:"other,omitempty"`
}

// A holding is points or cards.
type holding struct {
	Terms   []int   `json:"points,omitempty"` // to be added up
	Groups  []group `json:"groups,omitempty"`
	Grouped bool    `json:"grouped,omitempty"` // the groups are as they lie on the table
}

type group struct {
	Cards cards `json:"cards"`
	Ones  int   `json:"ones,omitempty"` // aces typed as 1
}

func (h *holding) isPoints() bool { return h != nil && len(h.Terms) > 0 }
func (h *holding) isCards() bool  { return h != nil && len(h.Groups) > 0 }

func (h *holding) points() (sum int) {
	for _, term := range h.Terms {
		sum += term
	}
	return sum
}

func (h *holding) cards() (all []card.Card) {
	if h != nil {
		for _, g := range h.Groups {
			all = append(all, g.Cards...)
		}
	}
	return all
}

func (h *hand) isAway() bool  { return h.Call == callAway }
func (h *hand) isBlank() bool { return h.Held == nil && h.Melded == nil }

// made returns the call, as the cards proved it.
func (h *hand) made() call {
	if h.Made != "" {
		return h.Made
	}
	return h.Call
}

// score adds points, with the reason for them.
func (h *hand) score(points int, reason string, args ...any) {
	h.scoreWith(nil, points, reason, args...)
}

// scoreWith is score for a reason that names another player, as {}.
func (h *hand) scoreWith(other *hand, points int, reason string, args ...any) {
	s := step{Points: points, Reason: fmt.Sprintf(reason, args...)}
	if other != nil {
		s.Other = other.Player
	}
	h.Steps, h.Points = append(h.Steps, s), h.Points+points
}

func (h *hand) note(format string, args ...any) {
	h.Notes = append(h.Notes, fmt.Sprintf(format, args...))
}

// playing returns the hands of those who did not sit out.
func (r *round) playing() []*hand { return slices.DeleteFunc(slices.Clone(r.Hands), (*hand).isAway) }

// seatOf returns which of the hands is the player's, or -1.
func (r *round) seatOf(p player) int {
	return slices.IndexFunc(r.Hands, func(h *hand) bool { return h.Player == p })
}

// unjudged returns a copy of the entries, without the ruling.
func (r *round) unjudged() *round {
	fresh := *r
	fresh.Hands = make([]*hand, len(r.Hands))
	for i, h := range r.Hands {
		fresh.Hands[i] = &hand{Player: h.Player, Text: h.Text, Call: h.Call, Held: h.Held, Melded: h.Melded}
	}
	return &fresh
}

// cards are stored as their codes, "Qh Td K JK", and read back by code alone.
type cards []card.Card

func (c cards) MarshalText() ([]byte, error) { return []byte(c.codes()), nil }

func (c cards) codes() string {
	codes := make([]string, len(c))
	for i := range c {
		codes[i] = c[i].Code()
	}
	return strings.Join(codes, " ")
}

func (c *cards) UnmarshalText(text []byte) error {
	*c = nil
	for code := range strings.FieldsSeq(string(text)) {
		found, ok := byCode()[code]
		if !ok || len(*c) == maxHeld {
			return fmt.Errorf("%.30q is not a hand of up to %d cards", text, maxHeld)
		}
		*c = append(*c, found)
	}
	return nil
}

var byCode = sync.OnceValue(func() map[string]card.Card {
	all := map[string]card.Card{"JK": {Rank: card.Joker}}
	for rank := card.Ace; rank <= card.King; rank++ {
		for suit := card.NoSuit; suit <= card.Spades; suit++ {
			c := card.Card{Rank: rank, Suit: suit}
			all[c.Code()] = c
		}
	}
	return all
})
