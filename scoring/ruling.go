package scoring

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
)

// Ruling is how a round was scored.
type Ruling struct {
	Dead   bool
	Final  bool        // the points were given, and no rule applied
	Upcard []card.Card // one card, if the rules needed it
	Hands  []Hand
	Cut    []card.Card // one card, if one was cut to be wild
	Date   Day         // if the round was given one
}

// Hand is one player's part in a ruling.
type Hand struct {
	Player   string
	Typed    string
	Did      string // "knocked", "went gin", "sat out", or nothing
	Away     bool
	Melds    [][]card.Card
	LaidOff  []card.Card
	Unmelded []card.Card
	Count    int    // what is left in the hand is worth this
	Reading  string // how that was reached: "K 9 4 = 23"
	Steps    []Step // the arithmetic, unless the points are just the count
	Notes    []string
	Points   int
	Hint     string // on how else it could have been typed. Only a round just entered has one, and once a day

	Side []string // the players whose score it is, if the entry is a side's
}

// Scorer names whoever the points are for: "Ann", or "Ann & Cy".
func (h Hand) Scorer() string { return cmp.Or(strings.Join(h.Side, " & "), h.Player) }

// Step is one line of a hand's arithmetic.
type Step struct {
	Points int
	Reason string
}

// String gives the round's points: "Ann 0, Bob 23".
func (r Ruling) String() string {
	if r.Dead {
		return "dead"
	}
	var each []string
	for _, h := range r.Hands {
		if !h.Away {
			each = append(each, h.Scorer()+" "+strconv.Itoa(h.Points))
		}
	}
	return strings.Join(each, ", ")
}

// Round returns the ruling on a round, as its last correction left it.
func (s *Session) Round(number int) (Ruling, error) {
	e, err := s.round(number)
	if err != nil {
		return Ruling{}, err
	}
	return s.ruling(e.Latest), nil
}

func (s *Session) ruling(from *event.Round) Ruling {
	ruling := Ruling{Dead: from.Dead, Final: from.Final, Upcard: from.Upcard, Cut: from.Cut, Date: Day(from.Date)}
	for _, h := range from.Hands {
		shown := Hand{
			Player: s.name(h.Player), Typed: h.Text, Did: s.board.Game.Form.Meaning(h.Proved()).Did, Away: h.IsAway(), LaidOff: h.LaidOff, Unmelded: h.Unmelded,
			Melds: slices.Clone(h.Melds), Count: h.Count, Reading: reading(h), Notes: h.Notes, Points: h.Points,
		}
		if s.board.Game.IsForSide(from, h, s.board.SideOf) {
			shown.Side = s.history.Roster.Names(s.board.SideOf(h.Player))
		}
		if s.board.Game.Parts != nil && h.Held.IsLoneNumber() { // the steps say what it is
			shown.Reading = ""
		}
		for _, step := range h.Steps {
			if step.Other != 0 {
				step.Reason = strings.ReplaceAll(step.Reason, "{}", s.name(step.Other))
			}
			shown.Steps = append(shown.Steps, Step{step.Points, step.Reason})
		}
		ruling.Hands = append(ruling.Hands, shown)
	}
	return ruling
}

func reading(h *event.Hand) string {
	switch {
	case h.Held.IsCards() && len(h.Unmelded) == 0:
		return "no deadwood"
	case h.Held.IsCards():
		return fmt.Sprintf("%s = %d", card.Join(h.Unmelded), h.Count)
	case !h.Held.IsPoints():
		return ""
	}
	points := fmt.Sprint(h.Held.Points(), " ", english.PluralWord(h.Held.Points(), "point", ""))
	if h.Held.IsLoneNumber() {
		return points
	}
	return event.Sum(h.Held.Terms) + " = " + points
}

// withHint says how to type two cards, on the day's first count that may well have been two.
func (s *Session) withHint(ruling Ruling, r *event.Round, entered time.Time) Ruling {
	at := slices.IndexFunc(r.Hands, s.mayBeTwoCards(r))
	if at < 0 {
		return ruling
	}
	for _, e := range slices.Backward(s.history.Entries) {
		if e.Round == nil || e.Round == r {
			continue
		}
		if DayOf(e.Time) != DayOf(entered) {
			break
		}
		if slices.ContainsFunc(e.Round.Hands, s.mayBeTwoCards(e.Round)) {
			return ruling
		}
	}
	ruling.Hands[at].Hint = "for two cards type " + card.Join(entry.AsCards(r.Hands[at].Count))
	return ruling
}

// mayBeTwoCards tests for a count such as 94: it spells two cards, and is more than a whole hand is usually worth.
func (s *Session) mayBeTwoCards(r *event.Round) func(*event.Hand) bool {
	const usualCard = 7
	usualHand := usualCard * s.Rules().HandSize(len(r.Playing()), r.Deal)
	return func(h *event.Hand) bool {
		isLargeCount := h.Held.IsLoneNumber() && h.Held.Points() == h.Count && h.Count > usualHand
		isScore := r.Final || s.board.Game.Form.Counts != nil
		return isLargeCount && !isScore && s.Rules().Referee(r.Seated).Deck == card.Standard && len(entry.AsCards(h.Count)) == 2
	}
}
