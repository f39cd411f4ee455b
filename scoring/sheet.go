package scoring

import (
	"cmp"
	"errors"
	"slices"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
)

// The limits of a session.
const (
	MaxRounds     = event.MaxRounds
	MaxPlayers    = event.MaxPlayers
	MaxPoints     = event.MaxPoints // in one entry, either way
	MaxNameLength = entry.MaxNameLength
)

// NameKey is equal for two names that could not sit at one table: they differ only in letter case, or in what does not show.
func NameKey(name string) string { return entry.Visible(name) }

// Sheet is scores that were kept elsewhere: a row a round, with each player's points, or nil if they were away.
type Sheet struct {
	Rows        [][]*int
	Fingerprint string // tells this sheet from any other
	Dates       []Day  // of each row, or nil; a row may have none
	Finished    bool   // the game ends with its last row, as by [Session.End]
}

// FromSheet starts a session with the sheet's rows as its rounds. It has no target, one column and no teams, and
// may have more players than the game seats. Stamp is called once for each event.
func FromSheet(stamp func() Stamp, setup Setup, sheet Sheet) (_ *Session, err error) {
	setup.Rules, err = withNoEnd(setup.Rules)
	if err != nil {
		return nil, err
	}
	first, err := setup.firstEvent(stamp())
	if err != nil {
		return nil, err
	}
	first.Start.Sheet = cmp.Or(sheet.Fingerprint, first.ID)
	return replayOwn(appendStamped([]*event.Event{first}, stamp, sheet.events(0, len(setup.Players))))
}

// Source is what a session has had from a sheet, as it was before any correction.
type Source struct {
	Setup
	Sheet
	Renamed   []string // the players, by the names that they have now
	Untouched bool     // nothing but renames has followed the last row, or the end that finished it
}

// Source returns what [FromSheet] and [Session.AddRows] were given. A session that came from no sheet has no rows there.
func (s *Session) Source() Source {
	first := s.first()
	source := Source{
		Setup: Setup{Rules: first.InForce, Players: slices.Clone(first.Start.Players), Name: first.Name, Preset: first.Start.Preset},
		Sheet: Sheet{Fingerprint: first.Start.Sheet},
	}
	imported, later := s.cutAfterSheet()
	for _, e := range imported {
		if e.Kind == event.KindJoin && e.Name != "" {
			source.Players = append(source.Players, e.Name)
		}
	}
	for _, e := range imported {
		if isRow(e) {
			source.Rows, source.Dates = append(source.Rows, cellsOf(e.Round, len(source.Players))), append(source.Dates, Day(e.Round.Date))
		}
	}
	source.Finished = imported[len(imported)-1].Kind == event.KindEnd
	source.Renamed = slices.Clone(s.history.Roster[:len(source.Players)])
	source.Untouched = first.Start.Sheet != "" && !slices.ContainsFunc(later, func(e *event.Event) bool { return e.Kind != event.KindRename })
	return source
}

// AddRows adds what a sheet has grown by to a session whose [Source] is untouched. Each row has a cell for each of the source's
// players, and then for each newcomer, who starts from 0. A game that was finished goes on, and is finished again if the sheet is.
func (s *Session) AddRows(stamp func() Stamp, newcomers []string, sheet Sheet) (*Session, error) {
	source := s.Source()
	if !source.Untouched {
		return nil, errors.New("Rows can be added only to a session that came from a sheet, and has not been changed since.")
	}
	names, err := entry.CleanNames(slices.Concat(source.Renamed, newcomers))
	if err != nil {
		return nil, err
	}
	var added []event.Event
	if source.Finished {
		added = s.takeBackTheEnd()
	}
	for seat := len(source.Players); seat < len(names); seat++ {
		added = append(added, event.Event{Kind: event.KindJoin, Player: event.Player(seat + 1), Name: names[seat], Points: new(0)})
	}
	added = append(added, sheet.events(len(source.Rows), len(names))...)
	return replayOwn(appendStamped(slices.Clip(s.events), stamp, added))
}

// takeBackTheEnd undoes the renames that followed the end, and the end, and then makes those renames again.
func (s *Session) takeBackTheEnd() []event.Event {
	_, renames := s.cutAfterSheet()
	events := slices.Repeat([]event.Event{{Kind: event.KindUndo}}, len(renames)+1)
	for _, rename := range renames {
		events = append(events, *rename)
	}
	return events
}

// cutAfterSheet parts the events after the sheet's last row, and after the end if that comes next.
func (s *Session) cutAfterSheet() (imported, later []*event.Event) {
	cut := 1
	for i, e := range s.events {
		if isRow(e) || e.Kind == event.KindEnd && isRow(s.events[i-1]) {
			cut = i + 1
		}
	}
	return s.events[:cut], s.events[cut:]
}

func isRow(e *event.Event) bool { return e.Kind == event.KindRound && e.Round.IsFromSheet() }

func cellsOf(r *event.Round, players int) []*int {
	cells := make([]*int, players)
	for _, hand := range r.Hands {
		cells[hand.Player-1] = new(hand.Points)
	}
	return cells
}

func appendStamped(events []*event.Event, stamp func() Stamp, added []event.Event) []*event.Event {
	for _, e := range added {
		at := stamp()
		e.ID, e.Time = at.ID, at.Time
		events = append(events, &e)
	}
	return events
}

// events returns the rounds that are to follow so many earlier ones, and any end.
func (sheet Sheet) events(earlier, players int) (events []event.Event) {
	for row := range sheet.Rows {
		r := sheet.round(row)
		r.Deal, r.Seated = earlier+row+1, players
		events = append(events, event.Event{Kind: event.KindRound, Round: r})
	}
	if sheet.Finished {
		events = append(events, event.Event{Kind: event.KindEnd})
	}
	return events
}

// withNoEnd lifts the rules that would stop a sheet short, or move its points.
func withNoEnd(rules houserules.Rules) (houserules.Rules, error) {
	var lifted []houserules.Setting
	noEnd := map[houserules.Word]string{"target-score": "none", "rounds": "none", "elimination": "no", "teams": "none", "columns": "1"}
	for key, value := range noEnd {
		if rules.Has(key) && rules.Word(key) != value {
			lifted = append(lifted, houserules.Setting{Key: string(key), Value: value, Origin: "import"})
		}
	}
	if lifted == nil {
		return rules, nil
	}
	return rules.With(lifted...)
}

func (sheet Sheet) round(row int) *event.Round {
	r := &event.Round{Final: true}
	if row < len(sheet.Dates) {
		r.Date = string(sheet.Dates[row])
	}
	for column, points := range sheet.Rows[row] {
		if points != nil {
			hand := finalHand(event.Player(column+1), *points)
			hand.Points = *points
			r.Hands = append(r.Hands, hand)
		}
	}
	return r
}
