// Package wire is the stored form of events, format by format. docs/formats.md describes it.
package wire

import (
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/event"
)

const maxEventSize = 2 << 20

// Read reads an event of any format, and checks what can be checked of it alone.
func Read(data []byte) (*event.Event, error) {
	if len(data) > maxEventSize {
		return nil, errors.New("An event is past the limit of 2 MiB.")
	}
	// Ten years' statistics spend most of their time here, and this decoder is quicker than encoding/json.
	// With that one's options it takes the same events.
	stored := &event3{}
	switch err := json.Unmarshal(data, stored, json.RejectUnknownMembers(true), json.MatchCaseInsensitiveNames(true),
		jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)); {
	case errors.As(err, new(*time.ParseError)):
		return nil, errors.New("An event's time is not written like 2026-05-01T20:30:00Z.")
	case err != nil:
		return nil, err
	case stored.Round != nil && slices.ContainsFunc(stored.Round.Hands, (*hand2).lacksPoints):
		return nil, errors.New("A hand has no points.")
	}
	e := stored.read()
	for _, counts := range stored.Counts {
		if e.Round == nil || e.Round.HandOf(counts.Player) == nil {
			return nil, errors.New("An event has counts for a player who has no hand in it.")
		}
		e.Round.HandOf(counts.Player).Counts = counts.Of
	}
	return e, e.CheckLimits(event.MaxPlayers)
}

func (h *hand2) lacksPoints() bool {
	return h == nil || h.Points == nil || slices.ContainsFunc(h.Steps, func(s step1) bool { return s.Points == nil })
}

func (s *event3) read() *event.Event {
	e := &event.Event{
		ID: s.ID, Time: s.Time, Kind: s.Kind, Rules: s.settings(),
		Player: s.Player, Name: s.Name, Points: s.Points, Why: s.Why, After: s.After, Target: s.Target,
		Paid: pie.Map(s.Paid, share2.read),
	}
	if s.Kind == event.KindNew {
		e.Start = &event.Start{Game: s.Game, Preset: s.Preset, Players: s.Players, RematchOf: s.RematchOf, Sheet: s.Sheet, Date: s.Date}
	}
	if s.Round != nil {
		e.Round = s.Round.read()
	}
	if s.Split != nil {
		e.Split = &event.Split{Shares: pie.Map(s.Split.Shares, share2.read), ByDrops: s.ByDrops}
	}
	return e
}

func (s share2) read() event.Share { return event.Share{Player: s.Player, Amount: s.Cents} }

func (s *event1) settings() []houserules.Setting {
	keys := slices.AppendSeq(make([]string, 0, len(s.Rules)), maps.Keys(s.Rules))
	slices.Sort(keys)
	return pie.Map(keys, func(key string) houserules.Setting {
		origin, isSet := s.Origins[key]
		if !isSet {
			origin = houserules.Default
		}
		return houserules.Setting{Key: key, Value: s.Rules[key], Origin: origin}
	})
}

func (s *round2) read() *event.Round {
	return &event.Round{
		Dead: s.Dead, Final: s.Final, Hands: pie.Map(s.Hands, (*hand2).read),
		Facts: event.Facts{Deal: s.Deal, Seated: s.Seated, Upcard: s.Upcard, Cut: s.Cut, Date: s.Date},
	}
}

func (h *hand2) read() *event.Hand {
	return &event.Hand{
		Player: h.Player,
		Said:   event.Said{Text: h.Text, Call: h.Call, Held: h.Held.read(), Melded: h.Melded.read()},
		Verdict: event.Verdict{
			Melds: pie.Map(h.Melds, func(meld cards) []card.Card { return meld }), LaidOff: h.LaidOff, Unmelded: h.Unmelded,
			Count: h.Count, Made: h.Made, Undercut: h.Undercut, Won: h.Won, WinsGame: h.WinsGame,
			Steps: pie.Map(h.Steps, func(s step1) event.Step { return event.Step{Points: *s.Points, Reason: s.Reason, Other: s.Other} }),
			Notes: h.Notes, Bonus: h.Bonus, Points: *h.Points,
		},
	}
}

func (h *holding1) read() *event.Holding {
	if h == nil {
		return nil
	}
	groups := pie.Map(h.Groups, func(g group1) event.Group { return event.Group{Cards: g.Cards, Ones: g.Ones} })
	return &event.Holding{Terms: h.Terms, Groups: groups, Grouped: h.Grouped}
}
