package wire

import (
	"encoding/json"
	"errors"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/event"
)

// Write writes an event in the newest format. Equal events are written alike.
func Write(e *event.Event) ([]byte, error) {
	s := event3{event2: event2{event1: event1{
		ID: e.ID, Time: e.Time, Kind: e.Kind, Rules: map[string]string{}, Origins: map[string]string{},
		Player: e.Player, Name: e.Name, Points: e.Points, Why: e.Why, After: e.After, Target: e.Target,
	}}, Paid: storedShares(e.Paid)}
	for _, setting := range e.Rules {
		s.Rules[setting.Key] = setting.Value
		if setting.Origin != houserules.Default {
			s.Origins[setting.Key] = setting.Origin
		}
	}
	if start := e.Start; start != nil {
		s.Game, s.Preset, s.Players = start.Game, start.Preset, start.Players
		s.RematchOf, s.Sheet, s.Date = start.RematchOf, start.Sheet, start.Date
	}
	if r := e.Round; r != nil {
		s.Round = &round2{
			round1: round1{Dead: r.Dead, Final: r.Final, Upcard: r.Upcard, Deal: r.Deal, Seated: r.Seated},
			Hands:  pie.Map(r.Hands, storedHand), Cut: r.Cut, Date: r.Date,
		}
		for _, h := range r.Hands {
			if len(h.Counts) > 0 {
				s.Counts = append(s.Counts, counts3{h.Player, h.Counts})
			}
		}
	}
	if e.Split != nil {
		s.Split, s.ByDrops = &split2{Shares: storedShares(e.Split.Shares)}, e.Split.ByDrops
	}
	data, err := json.Marshal(s)
	if len(data) > maxEventSize { // and so could never be read again
		return nil, errors.New("These rules are past the limit of 2 MiB a game. Give it fewer rulings.")
	}
	return data, err
}

func storedShares(shares []event.Share) []share2 {
	return pie.Map(shares, func(s event.Share) share2 { return share2{Player: s.Player, Cents: s.Amount} })
}

func storedHand(h *event.Hand) *hand2 {
	return &hand2{Bonus: h.Bonus, hand1: hand1{
		Player: h.Player, Text: h.Text, Call: h.Call, Held: storedHolding(h.Held), Melded: storedHolding(h.Melded),
		Melds: pie.Map(h.Melds, func(meld []card.Card) cards { return meld }), LaidOff: h.LaidOff, Unmelded: h.Unmelded,
		Count: h.Count, Made: h.Made, Undercut: h.Undercut, Won: h.Won, WinsGame: h.WinsGame,
		Steps: pie.Map(h.Steps, func(s event.Step) step1 { return step1{Points: &s.Points, Reason: s.Reason, Other: s.Other} }),
		Notes: h.Notes, Points: &h.Points,
	}}
}

func storedHolding(h *event.Holding) *holding1 {
	if h == nil {
		return nil
	}
	groups := pie.Map(h.Groups, func(g event.Group) group1 { return group1{Cards: g.Cards, Ones: g.Ones} })
	return &holding1{Terms: h.Terms, Groups: groups, Grouped: h.Grouped}
}
