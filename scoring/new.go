package scoring

import (
	"errors"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/board"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/game"
	"github.com/example/rummy/scoring/internal/refusal"
)

// Setup is what a table agrees before the first deal.
type Setup struct {
	Rules   houserules.Rules
	Players []string // clockwise
	Dealer  string   // who deals first, if not the first player
	Name    string   // of the session, if it has one
	Preset  string   // what the table calls these rules, if not by the game's name
	Date    Day      // that its rounds are given, if it is entered from paper
}

// New starts a session.
func New(at Stamp, setup Setup) (*Session, error) {
	if err := entry.CheckLooks(setup.Players...); err != nil {
		return nil, err
	}
	return setup.start(at, "")
}

// Rematch starts another session with the same rules, and the players who have not left.
func (s *Session) Rematch(at Stamp) (*Session, error) {
	seats := pie.Filter(s.board.Seats, func(seat *board.Seat) bool { return seat.Status != board.Left })
	if len(seats) < 2 {
		seats = s.board.Seats
	}
	return s.rematch(at, s.board.Names(seats))
}

// RematchWith is Rematch for these players, clockwise from the first dealer. One who is in this session keeps their spelling.
func (s *Session) RematchWith(at Stamp, players []string) (*Session, error) {
	players = slices.Clone(players)
	for i, typed := range players {
		if at := slices.IndexFunc(s.knownNames(), func(name string) bool { return SameName(name, typed) }); at >= 0 {
			players[i] = s.knownNames()[at]
		}
	}
	if err := entry.CheckLooks(players...); err != nil {
		return nil, err
	}
	return s.rematch(at, players)
}

func (s *Session) rematch(at Stamp, players []string) (*Session, error) {
	about := s.About()
	return Setup{Rules: s.Rules(), Players: players, Name: about.Name, Preset: about.Preset}.start(at, about.ID)
}

func (setup Setup) start(at Stamp, rematchOf string) (*Session, error) {
	first, err := setup.firstEvent(at)
	if err != nil {
		return nil, err
	}
	if err := checkPlayers(setup.Rules, len(setup.Players)); err != nil {
		return nil, exported(err)
	}
	first.Start.RematchOf = rematchOf
	return replayOwn([]*event.Event{first})
}

func checkPlayers(rules houserules.Rules, players int) error {
	fewest, most := rules.Seats()
	teams, hasTeams := rules.Limit(houserules.Teams)
	switch {
	case players < fewest || players > most:
		return board.TooManyOrFew(rules, players)
	case hasTeams && (players%teams != 0 || players < 2*teams):
		return refusal.New("%d players cannot make %d equal sides of two or more.", players, teams).Advise("Change the players, or teams.")
	}
	return rules.CheckDeal(game.Of(rules.Game()).DealtIn(players))
}

func (setup Setup) firstEvent(at Stamp) (*event.Event, error) {
	if setup.Rules.Game() == "" {
		return nil, errors.New("A session needs its rules.")
	}
	names, err := entry.CleanNames(setup.Players)
	if err != nil {
		return nil, err
	}
	rules, err := setup.Rules.ForPlayers(len(names))
	if err != nil {
		return nil, err
	}
	first := &event.Event{
		ID: at.ID, Time: at.Time, Kind: event.KindNew, Name: cleanNote(setup.Name), Player: 1, Rules: byKey(rules.Settings()),
		Start: &event.Start{Game: rules.Game(), Preset: setup.Preset, Players: names, Date: string(setup.Date)},
	}
	if setup.Dealer != "" && len(names) > 0 {
		dealer, _, err := Match(setup.Dealer, names)
		if err != nil {
			return nil, err
		}
		first.Player = event.Player(slices.Index(names, dealer) + 1)
	}
	return first, nil
}

// byKey puts settings as they are read back: in the order of their keys, with the last of any that has two.
func byKey(settings []houserules.Setting) []houserules.Setting {
	slices.Reverse(settings)
	slices.SortStableFunc(settings, func(a, b houserules.Setting) int { return strings.Compare(a.Key, b.Key) })
	return slices.CompactFunc(settings, func(a, b houserules.Setting) bool { return a.Key == b.Key })
}

func cleanNote(text string) string {
	return strings.ToValidUTF8(strings.Join(strings.Fields(text), " "), "\uFFFD")
}
