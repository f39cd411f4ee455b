package scoring

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/example/rummy/houserules"
)

// Session is one game, from its first deal to its winner. Make one with [New] or [Replay].
type Session struct {
	events []Event
	items  []*item // one for each event
	live   []*item // what undo has not taken back, the first event first
	roster roster
	known  []player // everyone who has a seat, or would but for a correction
	table  *table
}

// Setup is what a table agrees before the first deal.
type Setup struct {
	Rules   houserules.Rules
	Players []string // clockwise
	Dealer  string   // who deals first, if not the first player
	Name    string   // of the session, if it has one
	Preset  string   // what the table calls these rules, if not by the game's name
}

// New starts a session.
func New(at Stamp, setup Setup) (*Session, error) {
	for i, name := range setup.Players {
		if err := checkLooks(name, setup.Players[:i]); err != nil {
			return nil, err
		}
	}
	first, err := setup.record(at)
	if err != nil {
		return nil, err
	}
	return start(first, setup.Rules)
}

func start(first *record, rules houserules.Rules) (*Session, error) {
	title, players := rules.Game().Title(), len(first.Players)
	switch fewest, most := rules.Game().Seats(); {
	case players >= fewest && players <= most:
	case fewest == most:
		return nil, refuse("%s is for %d players, not %d.", title, most, players)
	default:
		return nil, refuse("%s is for %d to %d players, not %d.", title, fewest, most, players)
	}
	if err := rules.CheckDeal(players); err != nil {
		return nil, err
	}
	return replayOwn([]Event{{first}})
}

func (setup Setup) record(at Stamp) (*record, error) {
	if setup.Rules.Game() == "" {
		return nil, errors.New("A session needs its rules.")
	}
	if games[setup.Rules.Game()].calls == nil {
		return nil, refuse("%s cannot be scored yet.", setup.Rules.Game().Title())
	}
	names, err := cleanNames(setup.Players)
	if err != nil {
		return nil, err
	}
	first := &record{
		ID: at.ID, Time: at.Time, Kind: KindNew, Game: setup.Rules.Game(), Preset: setup.Preset,
		Name: cleanNote(setup.Name), Players: names, Player: 1,
	}
	first.setRules(setup.Rules.Settings())
	if setup.Dealer != "" && len(names) > 0 {
		dealer, _, err := Match(setup.Dealer, names)
		if err != nil {
			return nil, err
		}
		first.Player = player(slices.Index(names, dealer) + 1)
	}
	return first, nil
}

func cleanNote(text string) string {
	return strings.ToValidUTF8(strings.Join(strings.Fields(text), " "), "\uFFFD")
}

// Rematch starts another session with the same rules, and the players who have not left.
func (s *Session) Rematch(at Stamp) (*Session, error) {
	seats := slices.DeleteFunc(slices.Clone(s.table.seats), func(s *seat) bool { return s.status == Left })
	if len(seats) < 2 {
		seats = s.table.seats
	}
	setup := Setup{Rules: s.Rules(), Players: s.table.names(seats), Name: s.live[0].Name, Preset: s.live[0].Preset}
	first, err := setup.record(at)
	if err != nil {
		return nil, err
	}
	first.RematchOf = s.live[0].ID
	return start(first, setup.Rules)
}

// Sheet is scores that were kept elsewhere: a row a round, with each player's points, or nil if they were away.
type Sheet struct {
	Rows        [][]*int
	Fingerprint string // tells this sheet from any other
}

// FromSheet starts a session that has no end, with the sheet's rows as its rounds. It may have more players
// than the game seats. Stamp is called once for each event.
func FromSheet(stamp func() Stamp, setup Setup, sheet Sheet) (_ *Session, err error) {
	for _, key := range []houserules.Limit{houserules.TargetScore, houserules.Rounds} {
		if setup.Rules.Has(key) && err == nil {
			setup.Rules, err = setup.Rules.With(houserules.Setting{Key: string(key), Value: "none", Origin: "import"})
		}
	}
	if err != nil {
		return nil, err
	}
	first, err := setup.record(stamp())
	if err != nil {
		return nil, err
	}
	if first.Sheet = sheet.Fingerprint; first.Sheet == "" {
		first.Sheet = first.ID
	}
	events := []Event{{first}}
	for i, cells := range sheet.Rows {
		r := &round{Final: true, Deal: i + 1, Seated: len(first.Players)}
		for column, points := range cells {
			if points != nil {
				r.Hands = append(r.Hands, &hand{Player: player(column + 1), Held: &holding{Terms: []int{*points}}, verdict: verdict{Points: *points}})
			}
		}
		at := stamp()
		events = append(events, Event{&record{ID: at.ID, Time: at.Time, Kind: KindRound, Round: r}})
	}
	return replayOwn(events)
}

// replayOwn is Replay for events made here, where a fault is in what was typed and not in a file.
func replayOwn(events []Event) (*Session, error) {
	s, err := Replay(events)
	if inEvent := (*eventError)(nil); errors.As(err, &inEvent) {
		return nil, inEvent.err
	}
	return s, err
}

// with returns the session with one more event, unless that event would not apply.
func (s *Session) with(at Stamp, r record) (*Session, error) {
	r.ID, r.Time = at.ID, at.Time
	next, err := replayOwn(append(s.events, Event{&r})) // events is clipped, so this copies
	if err != nil {
		return nil, err
	}
	if refusal := next.items[len(next.items)-1].aside; refusal != nil {
		return nil, refusal
	}
	return next, nil
}

// Events returns every event, in order.
func (s *Session) Events() []Event { return slices.Clone(s.events) }

// Rules returns the rules now in force.
func (s *Session) Rules() houserules.Rules { return s.live[len(s.live)-1].rules }

// About is what a list of sessions shows of one.
type About struct {
	ID          string // of its first event
	Name        string
	Preset      string
	Started     time.Time
	Changed     time.Time // when its last event was entered
	RematchOf   string    // the ID of the session before it, if it is a rematch
	Fingerprint string    // of the sheet that it came from, if any
}

// About describes the session.
func (s *Session) About() About {
	first := s.live[0]
	return About{first.ID, first.Name, first.Preset, first.Time, s.items[len(s.items)-1].Time, first.RematchOf, first.Sheet}
}

// labelled returns the live event with the label, unless it has been struck.
func (s *Session) labelled(label string) (*item, error) {
	label = strings.ToLower(strings.TrimSpace(label))
	if n, err := strconv.Atoi(label); err == nil {
		label = strconv.Itoa(n)
	}
	i := slices.IndexFunc(s.live, func(it *item) bool { return it.label == label })
	switch {
	case i < 0 || label == "":
		return nil, fmt.Errorf("Nothing is labelled %.20q. The log lists the labels: 1, 2 for rounds, and 2a, 2b for what came after round 2.", label)
	case s.live[i].struck:
		return nil, fmt.Errorf("%s has been struck. Use undo to take that back, or enter it again.", label)
	}
	return s.live[i], nil
}

func (s *Session) round(number int) (*item, error) { return s.labelled(strconv.Itoa(number)) }
