package scoring

import (
	"errors"
	"fmt"
	"slices"

	"github.com/example/rummy/houserules"
)

// This file holds the changes to a session other than rounds and their corrections.

// about is with, for an event about a player.
func (s *Session) about(at Stamp, name string, r record) (_ *Session, err error) {
	if r.Player, err = s.roster.find(name, s.known); err != nil {
		return nil, err
	}
	return s.with(at, r)
}

// Penalty moves a player's total against them, whichever way that is in the game.
func (s *Session) Penalty(at Stamp, name string, points int, why string) (*Session, error) {
	return s.adjust(at, KindPenalty, name, points, why)
}

// Bonus moves a player's total in their favour.
func (s *Session) Bonus(at Stamp, name string, points int, why string) (*Session, error) {
	return s.adjust(at, KindBonus, name, points, why)
}

func (s *Session) adjust(at Stamp, k Kind, name string, points int, why string) (*Session, error) {
	if points < 0 {
		return nil, fmt.Errorf("A %s cannot be %d. Type the points with no sign: a penalty goes against the player, and a bonus for them.", k, points)
	}
	return s.about(at, name, record{Kind: k, Points: &points, Why: cleanNote(why)})
}

// Rebuy brings back a player whom the last round put out, for one more stake.
func (s *Session) Rebuy(at Stamp, name string) (*Session, error) {
	return s.about(at, name, record{Kind: KindRebuy})
}

// RebuyAfter is Rebuy for a player whom a correction put out in an earlier round.
func (s *Session) RebuyAfter(at Stamp, name string, round int) (*Session, error) {
	it, err := s.round(round)
	if err != nil {
		return nil, err
	}
	p, err := s.roster.find(name, s.known)
	if err != nil {
		return nil, err
	}
	next := slices.IndexFunc(s.live, func(later *item) bool { return later.Kind == KindRound && later.number > round && !later.struck })
	if next >= 0 && s.live[next].latest.seatOf(p) < 0 {
		return nil, refuse("%s was not dealt into round %s, so it is too late to rebuy.", s.roster.name(p), s.live[next].label).
			advise("A late rebuy is for a player who played on, and whom a correction has since put out.")
	}
	return s.with(at, record{Kind: KindRebuy, Player: p, Target: it.ID})
}

// GiveDeal gives the next deal to a player.
func (s *Session) GiveDeal(at Stamp, name string) (*Session, error) {
	return s.about(at, name, record{Kind: KindDealer})
}

// End stops the game early. The best total wins, and no bonus is added.
func (s *Session) End(at Stamp) (*Session, error) { return s.with(at, record{Kind: KindEnd}) }

// Arrival is a player who joins a game that has begun, or comes back to it.
type Arrival struct {
	Name  string
	Total *int   // if nil, a newcomer is level with the last-placed player, and one who left has their own
	After string // on whose left they sit, if not in the last seat
}

// Join seats a player.
func (s *Session) Join(at Stamp, arrival Arrival) (*Session, error) {
	name, err := cleanName(arrival.Name)
	if err != nil {
		return nil, err
	}
	r := record{Kind: KindJoin, Player: player(len(s.roster) + 1), Name: name}
	if p, isBack := s.knownAs(name); isBack {
		r.Player, r.Name = p, ""
	}
	if err := checkLooks(name, s.roster.names(s.known)); err != nil && r.Name != "" {
		return nil, err
	}
	if arrival.Total != nil {
		r.Points = new(*arrival.Total)
	}
	if arrival.After != "" {
		if r.After, err = s.roster.find(arrival.After, s.known); err != nil {
			return nil, err
		}
	}
	return s.with(at, r)
}

// knownAs finds a player by their whole name. Only one who has left is known without their accents, as José and Jose may be two people.
func (s *Session) knownAs(name string) (player, bool) {
	found, whole := matching(name, s.roster.names(s.known))
	if !whole || len(found) != 1 {
		return 0, false
	}
	p := s.known[found[0]]
	seat := s.table.seat(p)
	return p, caseless(s.roster.name(p)) == caseless(name) || seat != nil && seat.status == Left
}

// Leave takes a player out of the game. They keep their total, and cannot win.
func (s *Session) Leave(at Stamp, name string) (*Session, error) {
	return s.about(at, name, record{Kind: KindLeave})
}

// Rename changes a player's name, in every round.
func (s *Session) Rename(at Stamp, from, to string) (*Session, error) {
	name, err := cleanName(to)
	if err != nil {
		return nil, err
	}
	p, err := s.roster.find(from, s.known)
	if err != nil {
		return nil, err
	}
	if err := checkLooks(name, s.roster.names(slices.DeleteFunc(slices.Clone(s.known), func(other player) bool { return other == p }))); err != nil {
		return nil, err
	}
	return s.about(at, from, record{Kind: KindRename, Name: name})
}

// SetRules changes rules from now on. Rounds already scored keep their points.
func (s *Session) SetRules(at Stamp, settings ...houserules.Setting) (*Session, error) {
	rules, err := s.Rules().With(settings...)
	if err != nil {
		return nil, err
	}
	if !s.table.fromSheet {
		if err := rules.CheckDeal(max(len(s.table.stillIn()), 2)); err != nil {
			return nil, err
		}
	}
	recorded := slices.ContainsFunc(s.live, func(it *item) bool { return it.Kind == KindRound && !it.struck })
	if recorded && rules.Word(houserules.Scoring) != s.Rules().Word(houserules.Scoring) {
		return nil, refuse("The rule scoring cannot change once a round is recorded.").advise("Start a new session with it.")
	}
	var changed []houserules.Setting
	for _, setting := range settings {
		read, _ := houserules.Read(setting)
		changed = append(changed, read...)
	}
	if changed == nil {
		return nil, errors.New("No rule is changed. Give one, as in target-score=150.")
	}
	r := record{Kind: KindRules}
	r.setRules(changed)
	return s.with(at, r)
}
