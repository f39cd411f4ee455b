package scoring

import (
	"errors"
	"fmt"
	"slices"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/board"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/refusal"
)

// This file holds the changes between rounds: to a total, to the rules, and the end.

// withPlayer adds an event about the player who was typed.
func (s *Session) withPlayer(at Stamp, name string, e event.Event) (_ *Session, err error) {
	e.Player, err = s.player(name)
	if err != nil {
		return nil, err
	}
	return s.with(at, e)
}

// Penalty moves a player's total against them, whichever way that is in the game.
func (s *Session) Penalty(at Stamp, name string, points int, why string) (*Session, error) {
	return s.adjust(at, event.KindPenalty, name, points, why)
}

// Bonus moves a player's total in their favour.
func (s *Session) Bonus(at Stamp, name string, points int, why string) (*Session, error) {
	return s.adjust(at, event.KindBonus, name, points, why)
}

func (s *Session) adjust(at Stamp, kind event.Kind, name string, points int, why string) (*Session, error) {
	if points < 0 {
		return nil, fmt.Errorf("A %s cannot be %d. Type the points with no sign: a penalty goes against the player, and a bonus for them.", kind, points)
	}
	return s.withPlayer(at, name, event.Event{Kind: kind, Points: &points, Why: cleanNote(why)})
}

// End stops the game early. The best total wins, and no bonus is added.
func (s *Session) End(at Stamp) (*Session, error) {
	return s.with(at, event.Event{Kind: event.KindEnd})
}

// Share is one player's agreed part of the pool.
type Share struct {
	Player string // a name, or its first letters
	Amount houserules.Money
}

// Split is End with the pool shared among those still in: equally, or in agreed amounts that add up to it.
func (s *Session) Split(at Stamp, shares ...Share) (*Session, error) {
	split := &event.Split{}
	for _, share := range shares {
		p, err := s.player(share.Player)
		switch {
		case err != nil:
			return nil, err
		case share.Amount < 0:
			return nil, fmt.Errorf("%s's share cannot be %s. Give each player what they take from the pool.", s.name(p), share.Amount)
		case slices.ContainsFunc(split.Shares, func(other event.Share) bool { return other.Player == p }):
			return nil, fmt.Errorf("%s has two shares. Give each player one.", s.name(p))
		}
		split.Shares = append(split.Shares, event.Share{Player: p, Amount: share.Amount})
	}
	return s.split(at, split, "Give amounts that add up to the pool to those who are in, or none for equal shares.")
}

// SplitByDrops is End with the pool shared by the drops that are left. Each player who is in gets one stake for
// each drop that they have beyond the fewest, and an equal share of the rest.
func (s *Session) SplitByDrops(at Stamp) (*Session, error) {
	return s.split(at, &event.Split{ByDrops: true}, "Split it equally, or in agreed amounts.")
}

func (s *Session) split(at Stamp, split *event.Split, advice string) (*Session, error) {
	next, err := s.with(at, event.Event{Kind: event.KindEnd, Split: split})
	if err == nil && next.last().IgnoredSplit != nil {
		return nil, exported(next.last().IgnoredSplit.Advise("%s", advice))
	}
	return next, err
}

// SetRules changes rules from now on. Rounds already scored keep their points.
func (s *Session) SetRules(at Stamp, settings ...houserules.Setting) (*Session, error) {
	rules, err := s.Rules().With(settings...)
	if err != nil {
		return nil, err
	}
	if err := s.checkChange(rules); err != nil {
		return nil, exported(err)
	}
	var changed []houserules.Setting
	for _, setting := range settings {
		read, _ := houserules.Read(setting) // With has read it
		changed = append(changed, read...)
	}
	if changed == nil {
		return nil, errors.New("No rule is changed. Give one, as in target-score=150.")
	}
	return s.with(at, event.Event{Kind: event.KindRules, Rules: byKey(changed)})
}

// checkChange refuses rules that could not deal to the table, or that would change what is on the sheet already.
func (s *Session) checkChange(rules houserules.Rules) error {
	changes := func(key houserules.Word) bool { return rules.Word(key) != s.Rules().Word(key) }
	if changes(houserules.Word(houserules.Teams)) {
		return refusal.New("The rule teams cannot change once the players are seated.").Advise("Start a new session with it.")
	}
	hasRound := slices.ContainsFunc(s.history.Live, func(e *board.Replayed) bool { return e.Kind == event.KindRound && !e.Struck })
	for _, rule := range houserules.Declared() {
		if hasRound && rule.IsFixed() && changes(houserules.Word(rule.Key())) {
			return refusal.New("The rule %s cannot change once a round is recorded.", rule.Key()).Advise("Start a new session with it.")
		}
	}
	if s.board.FromSheet {
		return nil
	}
	return rules.CheckDeal(s.nextTable().Players)
}
