package scoring

import (
	"errors"
	"fmt"
	"slices"
)

// This file checks events that may have been damaged, or edited by hand.

const (
	maxRounds    = 10_000
	maxPlayers   = 100
	maxEventSize = 2 << 20
	// maxScore is the most that a round can give: seven losers at the limit, after a tenfold rummy.
	maxScore = 100 * maxPoints
)

// checkShape holds a record to what its kind needs, at a table that has given out so many numbers.
func (r *record) checkShape(players int) error {
	if err := r.checkAlone(players); err != nil {
		return err
	}
	if !r.isWhole(players) || r.After < 0 || int(r.After) > players {
		return fmt.Errorf("The %.30q event is of no known kind, lacks a field, or names a player who is not in the session.", r.Kind)
	}
	return nil
}

// checkAlone holds a record to the limits, with no more known of its table than the most players it can have.
func (r *record) checkAlone(players int) error {
	switch {
	case r.ID == "" || len(r.ID) > 100 || r.Time.IsZero():
		return errors.New("An event needs an id of up to 100 characters, and a time.")
	case len(r.Players) > maxPlayers || r.Player > maxPlayers:
		return fmt.Errorf("That is past the limit of %d players.", maxPlayers)
	case r.Points != nil && !inRange(*r.Points):
		return fmt.Errorf("%d is past the limit of 1,000,000 points an entry.", *r.Points)
	case len(r.Why) > maxLine || len(r.Name) > maxLine || len(r.Preset) > maxLine:
		return errors.New("The note is past the limit of 4 KiB a line.")
	case r.Round != nil:
		return r.Round.checkShape(players)
	}
	return nil
}

func (r *record) isWhole(players int) bool {
	named := r.Player >= 1 && int(r.Player) <= players
	switch r.Kind {
	case KindNew:
		return len(r.Rules) > 0 && len(r.Players) >= 2 && r.Player >= 1 && int(r.Player) <= len(r.Players)
	case KindRound:
		return r.Round != nil && r.Target == ""
	case KindEdit:
		return r.Round != nil && r.Target != ""
	case KindStrike:
		return r.Target != ""
	case KindRules:
		return len(r.Rules) > 0
	case KindPenalty, KindBonus:
		return named && r.Points != nil
	case KindRebuy, KindDealer, KindLeave:
		return named
	case KindRename:
		return named && r.Name != ""
	case KindJoin:
		return named && r.Name == "" || int(r.Player) == players+1 && r.Name != ""
	}
	return r.Kind == KindEnd || r.Kind == KindUndo || r.Kind == KindRedo
}

func (r *round) checkShape(players int) error {
	if len(r.Hands) == 0 || len(r.Upcard) > 1 || r.Deal < 1 || r.Seated < 2 {
		return errors.New("A round needs its hands, its deal and the number seated, and has one upcard at most.")
	}
	var seen [maxPlayers + 1]bool
	for _, h := range r.Hands {
		if h == nil || h.Player < 1 || int(h.Player) > players || seen[h.Player] {
			return errors.New("A round has a hand twice, or one for a player who is not in the session.")
		}
		seen[h.Player] = true
		if err := h.checkShape(players, r.Final); err != nil {
			return err
		}
	}
	return nil
}

// pointsFields counts the fields called points that the round's JSON must have had.
func (r *round) pointsFields() (fields int) {
	for _, h := range r.Hands {
		fields += 1 + len(h.Steps) + one(h.Held.isPoints()) + one(h.Melded.isPoints())
	}
	return fields
}

func (h *hand) checkShape(players int, final bool) error {
	isCall := func(c call) bool { return c == "" || did[c] != "" }
	switch {
	case h.Points > maxScore || h.Points < -maxScore || final && !inRange(h.Points) || !h.Held.isSound() || !h.Melded.isSound():
		return errors.New("A hand is past the limit of 1,000,000 points an entry, or of 60 cards, or is neither points nor cards.")
	case len(h.Text) > 2*maxLine:
		return errors.New("An entry is past the limit of 4 KiB a line.")
	case !isCall(h.Call) || !isCall(h.Made):
		return fmt.Errorf("There is no call %.30q.", h.made())
	case slices.ContainsFunc(h.Steps, func(s step) bool { return s.Other < 0 || int(s.Other) > players }):
		return errors.New("A hand's arithmetic names a player who is not in the session.")
	}
	return nil
}

func (h *holding) isSound() bool {
	if h == nil {
		return true
	}
	held := 0
	for _, g := range h.Groups {
		if held += len(g.Cards); len(g.Cards) == 0 || g.Ones < 0 || g.Ones > len(g.Cards) {
			return false
		}
	}
	return h.isPoints() != h.isCards() && held <= maxHeld && inRange(h.points()) && !slices.ContainsFunc(h.Terms, func(n int) bool { return !inRange(n) })
}
