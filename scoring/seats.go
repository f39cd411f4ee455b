package scoring

import (
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/scoring/internal/board"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/refusal"
)

// This file holds the changes to who is at the table.

// Rebuy brings back a player whom the last round put out, for one more stake or the table's rebuy-price.
func (s *Session) Rebuy(at Stamp, name string) (*Session, error) {
	return s.withPlayer(at, name, event.Event{Kind: event.KindRebuy})
}

// RebuyAfter is Rebuy for a player whom a correction put out in an earlier round.
func (s *Session) RebuyAfter(at Stamp, name string, round int) (*Session, error) {
	after, err := s.round(round)
	if err != nil {
		return nil, err
	}
	p, err := s.player(name)
	if err != nil {
		return nil, err
	}
	if next := s.roundAfter(round); next != nil && next.Latest.HandOf(p) == nil {
		return nil, exported(refusal.New("%s was not dealt into round %s, so it is too late to rebuy.", s.name(p), next.Label).
			Advise("A late rebuy is for a player who played on, and whom a correction has since put out."))
	}
	return s.with(at, event.Event{Kind: event.KindRebuy, Player: p, Target: after.ID})
}

func (s *Session) roundAfter(number int) *board.Replayed {
	for _, e := range s.history.Live {
		if e.Kind == event.KindRound && e.Number > number && !e.Struck {
			return e
		}
	}
	return nil
}

// lateRebuy returns the round after which a player who is out, and played on, could still rebuy, or 0.
func (s *Session) lateRebuy(seat *board.Seat) int {
	if seat.Status != board.Out || seat.Lasted == len(s.board.Rounds) {
		return 0
	}
	round := s.board.OutIn(seat)
	if _, err := s.RebuyAfter(Stamp{ID: "a trial", Time: s.last().Time}, s.board.Name(seat), round); err != nil {
		return 0
	}
	return round
}

// GiveDeal gives the next deal to a player.
func (s *Session) GiveDeal(at Stamp, name string) (*Session, error) {
	return s.withPlayer(at, name, event.Event{Kind: event.KindDealer})
}

// Arrival is a player who joins a game that has begun, or comes back to it.
type Arrival struct {
	Name  string
	Total *int   // if nil, a newcomer is level with the last-placed player, and one who left has their own
	After string // on whose left they sit, if not in the last seat
}

// Join seats a player.
func (s *Session) Join(at Stamp, arrival Arrival) (*Session, error) {
	name, err := entry.CleanName(arrival.Name)
	if err != nil {
		return nil, err
	}
	e := event.Event{Kind: event.KindJoin, Player: event.Player(len(s.history.Roster) + 1), Name: name}
	if p, isBack := s.knownAs(name); isBack {
		e.Player, e.Name = p, ""
	} else if err := s.checkLooks(name, e.Player); err != nil {
		return nil, err
	}
	if arrival.Total != nil {
		e.Points = new(*arrival.Total)
	}
	if arrival.After != "" {
		e.After, err = s.player(arrival.After)
		if err != nil {
			return nil, err
		}
	}
	return s.with(at, e)
}

// knownAs finds a player by their whole name. Only one who has left is known without their accents, as José and Jose may be two people.
func (s *Session) knownAs(name string) (event.Player, bool) {
	found, whole := entry.Matching(name, s.knownNames())
	if !whole || len(found) != 1 {
		return 0, false
	}
	p := s.history.Known[found[0]]
	seat := s.board.Seat(p)
	return p, SameName(s.name(p), name) || seat != nil && seat.Status == board.Left
}

// checkLooks refuses a name for a player that looks the same as another player's.
func (s *Session) checkLooks(name string, whose event.Player) error {
	for _, other := range pie.Filter(s.history.Known, func(p event.Player) bool { return p != whose }) {
		if err := entry.CheckLooks(s.name(other), name); err != nil {
			return err
		}
	}
	return nil
}

// Leave takes a player out of the game. They keep their total, and cannot win. One who has taken no part has their stake back.
func (s *Session) Leave(at Stamp, name string) (*Session, error) {
	return s.withPlayer(at, name, event.Event{Kind: event.KindLeave})
}

// Rename changes a player's name, in every round.
func (s *Session) Rename(at Stamp, from, to string) (*Session, error) {
	name, err := entry.CleanName(to)
	if err != nil {
		return nil, err
	}
	p, err := s.player(from)
	if err != nil {
		return nil, err
	}
	if err := s.checkLooks(name, p); err != nil {
		return nil, err
	}
	return s.with(at, event.Event{Kind: event.KindRename, Player: p, Name: name})
}
