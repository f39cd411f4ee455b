package scoring

import (
	"cmp"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/event"
)

// Sheet is scores that were kept elsewhere: a row a round, with each player's points, or nil if they were away.
type Sheet struct {
	Rows        [][]*int
	Fingerprint string // tells this sheet from any other
	Dates       []Day  // of each row, or nil; a row may have none
}

// FromSheet starts a session that has no end, with the sheet's rows as its rounds. It has one column and no teams, and
// may have more players than the game seats. Stamp is called once for each event.
func FromSheet(stamp func() Stamp, setup Setup, sheet Sheet) (_ *Session, err error) {
	if setup.Rules, err = withNoEnd(setup.Rules); err != nil {
		return nil, err
	}
	first, err := setup.firstEvent(stamp())
	if err != nil {
		return nil, err
	}
	first.Start.Sheet = cmp.Or(sheet.Fingerprint, first.ID)
	events := []*event.Event{first}
	for i := range sheet.Rows {
		at := stamp()
		events = append(events, &event.Event{ID: at.ID, Time: at.Time, Kind: event.KindRound, Round: sheet.round(i, len(setup.Players))})
	}
	return replayOwn(events)
}

// withNoEnd lifts the rules that would stop a sheet short, or move its points.
func withNoEnd(rules houserules.Rules) (houserules.Rules, error) {
	var lifted []houserules.Setting
	for key, value := range map[houserules.Word]string{
		houserules.Word(houserules.TargetScore): "none", houserules.Word(houserules.Rounds): "none",
		houserules.Word(houserules.Elimination): "no", houserules.Word(houserules.Teams): "none", houserules.Word(houserules.Columns): "1",
	} {
		if rules.Has(key) && rules.Word(key) != value {
			lifted = append(lifted, houserules.Setting{Key: string(key), Value: value, Origin: "import"})
		}
	}
	if lifted == nil {
		return rules, nil
	}
	return rules.With(lifted...)
}

func (sheet Sheet) round(row, players int) *event.Round {
	r := &event.Round{Final: true, Facts: event.Facts{Deal: row + 1, Seated: players}}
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
