package event

import (
	"fmt"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
)

// A Round is the entries as they were read, and the ruling on them. It is stored whole, so that
// no later change to the code can move it.
type Round struct {
	Dead  bool
	Final bool // the points were given, and no rule applied
	Facts
	Hands []*Hand // in seat order
}

// Facts are what is so of a round, whoever held what.
type Facts struct {
	Deal   int         // which deal of the game, for the size of a hand
	Seated int         // the most who had sat together, for the size of the pack
	Upcard []card.Card // the first one, where the rules need it
	Cut    []card.Card // the card that was cut for the wild rank, where there is one
	Date   string      // the day that it was played, as 2026-05-01, unless that is when it was entered
}

// CutRank returns the rank of the cut, or 0 if there is none.
func (f Facts) CutRank() card.Rank {
	if len(f.Cut) == 0 {
		return 0
	}
	return f.Cut[0].Rank
}

// Playing returns the hands of those who did not sit out.
func (r *Round) Playing() []*Hand { return pie.FilterNot(r.Hands, (*Hand).IsAway) }

// HandOf returns the player's hand, or nil.
func (r *Round) HandOf(p Player) *Hand {
	if i := slices.IndexFunc(r.Hands, func(h *Hand) bool { return h.Player == p }); i >= 0 {
		return r.Hands[i]
	}
	return nil
}

// Unjudged returns a copy of the round with its entries, and without the ruling.
func (r *Round) Unjudged() *Round {
	fresh := *r
	fresh.Hands = make([]*Hand, len(r.Hands))
	for i, h := range r.Hands {
		fresh.Hands[i] = &Hand{Player: h.Player, Said: h.Said}
	}
	return &fresh
}

// IsFromSheet reports whether the round is a row of a score sheet: final points that nobody typed.
func (r *Round) IsFromSheet() bool {
	return r.Final && !slices.ContainsFunc(r.Hands, func(h *Hand) bool { return h.Text != "" })
}

// A Hand is one player's part in a round.
type Hand struct {
	Player Player
	Said
	Verdict
}

// Said is what was said of a hand.
type Said struct {
	Text   string // as typed
	Call   Call
	Held   *Holding
	Melded *Holding
	Counts map[string]int // by the game's words for them
}

// IsAway reports whether the player sat the round out.
func (h *Hand) IsAway() bool { return h.Call == Away }

// IsBlank reports whether the entry has neither cards nor points.
func (e Said) IsBlank() bool { return e.Held == nil && e.Melded == nil }

// IsTold reports whether anything has been said of the hand.
func (e Said) IsTold() bool { return e.Call != "" || !e.IsBlank() }

// A Verdict is the ruling on a hand.
type Verdict struct {
	Melds    [][]card.Card
	LaidOff  []card.Card
	Unmelded []card.Card
	Count    int  // what is left in the hand is worth this
	Made     Call // what the call proved to be, if that was better
	Undercut bool
	Won      bool // whatever the points say
	WinsGame bool
	Steps    []Step
	Notes    []string
	Bonus    int // the part of the points that nobody pays for
	Points   int
}

// A Step is one line of arithmetic. The other player's name goes where the reason has {}.
type Step struct {
	Points int
	Reason string
	Other  Player
}

// Proved returns the call, as the cards proved it.
func (h *Hand) Proved() Call {
	if h.Made != "" {
		return h.Made
	}
	return h.Call
}

// Score adds points, with the reason for them.
func (h *Hand) Score(points int, reason string, args ...any) {
	h.Steps = append(h.Steps, Step{Points: points, Reason: fmt.Sprintf(reason, args...)})
	h.Points += points
}

// ScoreFrom is Score for a reason that names another player, as {}.
func (h *Hand) ScoreFrom(other *Hand, points int, reason string, args ...any) {
	h.Score(points, reason, args...)
	h.Steps[len(h.Steps)-1].Other = other.Player
}

// Note adds a warning.
func (h *Hand) Note(format string, args ...any) {
	h.Notes = append(h.Notes, fmt.Sprintf(format, args...))
}

// A Holding is points or cards. A nil one is neither.
type Holding struct {
	Terms   []int // to be added up
	Groups  []Group
	Grouped bool // the groups are as they lie on the table
}

// A Group is cards that were typed together.
type Group struct {
	Cards []card.Card
	Ones  int // aces typed as 1
}

// IsPoints reports whether the holding was given as a number or a sum.
func (h *Holding) IsPoints() bool { return h != nil && len(h.Terms) > 0 }

// IsCards reports whether the holding was given as cards.
func (h *Holding) IsCards() bool { return h != nil && len(h.Groups) > 0 }

// IsLoneNumber reports whether the holding is one number, and no sum.
func (h *Holding) IsLoneNumber() bool { return h != nil && len(h.Terms) == 1 }

// Points adds up the terms.
func (h *Holding) Points() (sum int) {
	for _, term := range h.Terms {
		sum += term
	}
	return sum
}

// Cards returns all the cards, group after group.
func (h *Holding) Cards() []card.Card { return slices.Concat(h.CardsByGroup()...) }

// CardsByGroup returns each group's cards.
func (h *Holding) CardsByGroup() (groups [][]card.Card) {
	if h != nil {
		for _, g := range h.Groups {
			groups = append(groups, g.Cards)
		}
	}
	return groups
}

// Sum writes terms as they are added up: "12 + 11 - 7".
func Sum(terms []int) string {
	texts := make([]string, len(terms))
	for i, term := range terms {
		texts[i] = fmt.Sprint(term)
	}
	return strings.ReplaceAll(strings.Join(texts, " + "), "+ -", "- ")
}

// Codes writes cards as they may be typed: "Qh Td K JK".
func Codes(cards []card.Card) string {
	codes := make([]string, len(cards))
	for i, c := range cards {
		codes[i] = c.Code()
	}
	return strings.Join(codes, " ")
}
