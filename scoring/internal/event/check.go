package event

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/example/rummy/houserules"
)

// This file checks events that may have been damaged, or edited by hand.

// The limits.
const (
	MaxRounds  = 10_000
	MaxPlayers = 100
	MaxPoints  = 1_000_000 // in an entry, either way
	MaxCards   = 250       // in an entry, in the game that has most
	MaxLine    = 4 << 10   // bytes

	// maxScore is the most that a round can give: seven losers at the limit, after a tenfold rummy.
	maxScore = 100 * MaxPoints
	// maxShare, in cents, is more than any pool, and little enough that shares can be added up.
	maxShare = 1 << 50
)

// InRange reports whether an entry may have so many points.
func InRange(points int) bool { return points >= -MaxPoints && points <= MaxPoints }

// Check holds an event to what its kind needs, at a table that has given out so many numbers.
func (e *Event) Check(players int) error {
	if err := e.CheckLimits(players); err != nil {
		return err
	}
	if !e.isWhole(players) || e.After != 0 && !e.After.isAmong(players) {
		return fmt.Errorf("The %.30q event is of no known kind, lacks a field, or names a player who is not in the session.", e.Kind)
	}
	return nil
}

// CheckLimits holds an event to the limits, with no more known of its table than the most players it can have.
func (e *Event) CheckLimits(players int) error {
	var start Start
	if e.Start != nil {
		start = *e.Start
	}
	switch {
	case e.ID == "" || len(e.ID) > 100 || e.Time.IsZero():
		return errors.New("An event needs an id of up to 100 characters, and a time.")
	case len(start.Players) > MaxPlayers || e.Player > MaxPlayers:
		return fmt.Errorf("That is past the limit of %d players.", MaxPlayers)
	case e.Points != nil && !InRange(*e.Points):
		return fmt.Errorf("%d is past the limit of 1,000,000 points an entry.", *e.Points)
	case len(e.Why) > MaxLine || len(e.Name) > MaxLine || len(start.Preset) > MaxLine:
		return errors.New("The note is past the limit of 4 KiB a line.")
	case e.Round != nil:
		return e.Round.check(players)
	}
	return checkDate(start.Date)
}

func checkDate(date string) error {
	if date == "" {
		return nil
	}
	if _, err := time.Parse(time.DateOnly, date); err != nil {
		return fmt.Errorf("%.30q is not a date like 2026-05-01.", date)
	}
	return nil
}

func (p Player) isAmong(players int) bool { return p >= 1 && int(p) <= players }

func (e *Event) isWhole(players int) bool {
	named := e.Player.isAmong(players)
	switch e.Kind {
	case KindNew:
		return e.Start != nil && len(e.Rules) > 0 && len(e.Start.Players) >= 2 && e.Player.isAmong(len(e.Start.Players))
	case KindRound:
		return e.Round != nil && e.Target == ""
	case KindEdit:
		return e.Round != nil && e.Target != ""
	case KindStrike:
		return e.Target != ""
	case KindRules:
		return len(e.Rules) > 0
	case KindPenalty, KindBonus:
		return named && e.Points != nil
	case KindRebuy, KindDealer, KindLeave:
		return named
	case KindRename:
		return named && e.Name != ""
	case KindJoin:
		return named && e.Name == "" || int(e.Player) == players+1 && e.Name != ""
	case KindEnd:
		return e.Split == nil || e.Split.isWhole(players)
	case KindPaid:
		return areWhole(e.Paid, players, -maxShare) && sumOf(e.Paid) == 0
	}
	return e.Kind == KindUndo || e.Kind == KindRedo
}

func (s *Split) isWhole(players int) bool { return areWhole(s.Shares, players, 0) }

func areWhole(shares []Share, players int, least houserules.Money) bool {
	isOdd := func(share Share) bool {
		return !share.Player.isAmong(players) || share.Amount < least || share.Amount > maxShare
	}
	return len(shares) <= players && !slices.ContainsFunc(shares, isOdd)
}

func sumOf(shares []Share) (sum houserules.Money) {
	for _, share := range shares {
		sum += share.Amount
	}
	return sum
}

func (r *Round) check(players int) error {
	if len(r.Hands) == 0 || len(r.Upcard) > 1 || len(r.Cut) > 1 || r.Deal < 1 || r.Seated < 2 {
		return errors.New("A round needs its hands, its deal and the number seated, and has one upcard and one cut at most.")
	}
	var seen [MaxPlayers + 1]bool
	for _, h := range r.Hands {
		if !h.Player.isAmong(players) || seen[h.Player] {
			return errors.New("A round has a hand twice, or one for a player who is not in the session.")
		}
		seen[h.Player] = true
		if err := h.check(players, r.Final); err != nil {
			return err
		}
	}
	return checkDate(r.Date)
}

func (h *Hand) check(players int, final bool) error {
	isScore := h.Points >= -maxScore && h.Points <= maxScore && InRange(h.Bonus) && (!final || InRange(h.Points))
	switch {
	case !isScore || !h.Held.isSound() || !h.Melded.isSound():
		return errors.New("A hand is past the limit of 1,000,000 points an entry, or of 250 cards, or is neither points nor cards.")
	case len(h.Text) > 2*MaxLine:
		return errors.New("An entry is past the limit of 4 KiB a line.")
	case slices.ContainsFunc(slices.Collect(maps.Values(h.Counts)), func(n int) bool { return n < 0 || n > MaxCards }):
		return errors.New("A hand has a count that is below 0, or past the limit of 250.")
	case slices.ContainsFunc(h.Steps, func(s Step) bool { return s.Other != 0 && !s.Other.isAmong(players) }):
		return errors.New("A hand's arithmetic names a player who is not in the session.")
	}
	return nil
}

func (h *Holding) isSound() bool {
	if h == nil {
		return true
	}
	held := 0
	for _, g := range h.Groups {
		if len(g.Cards) == 0 || g.Ones < 0 || g.Ones > len(g.Cards) {
			return false
		}
		held += len(g.Cards)
	}
	termsInRange := !slices.ContainsFunc(h.Terms, func(term int) bool { return !InRange(term) })
	return h.IsPoints() != h.IsCards() && held <= MaxCards && termsInRange && InRange(h.Points())
}
