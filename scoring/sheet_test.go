package scoring_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

func sheetStamps() func() scoring.Stamp {
	n := 0
	return func() scoring.Stamp {
		n++
		return scoring.Stamp{ID: fmt.Sprint(n), Time: time.Unix(int64(n), 0)}
	}
}

func TestASheetOfAnyGameKeepsItsTotalsAndEndsOnlyWhenItIsFinished(t *testing.T) {
	all := houserules.Presets()
	for _, game := range houserules.Games() {
		all = append(all, houserules.Preset{Name: string(game), Game: game})
	}
	rows := slices.Repeat([][]*int{{new(90), new(0), new(40)}}, 15)
	for _, preset := range all {
		rules, err := houserules.New(preset.Game, preset.Settings...)
		if err != nil {
			t.Fatal(err)
		}
		for _, finished := range []bool{false, true} {
			setup := scoring.Setup{Rules: rules, Players: []string{"Ann", "Bob", "Cy"}}
			s, err := scoring.FromSheet(sheetStamps(), setup, scoring.Sheet{Rows: rows, Finished: finished})
			if err != nil {
				t.Fatalf("%s: %v", preset.Name, err)
			}
			got := s.Standings()
			if got.Finished != finished || got.Players[0].Total != 1350 || got.Players[1].Total != 0 || got.Players[2].Total != 600 {
				t.Errorf("%s: finished %t, with %v", preset.Name, got.Finished, got.Players)
			}
		}
	}
}

func TestASessionGivesBackTheSheetThatItWasMadeAndGrownFrom(t *testing.T) {
	rules, err := houserules.New(houserules.Rummy)
	check := func() {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	check()
	stamp := sheetStamps()
	first := scoring.Sheet{Rows: [][]*int{{new(10), new(0)}}, Dates: []scoring.Day{"2020-01-01"}, Fingerprint: "f", Finished: true}
	s, err := scoring.FromSheet(stamp, scoring.Setup{Rules: rules, Players: []string{"Ann", "Bob"}}, first)
	check()
	s, err = s.Rename(stamp(), "Bob", "Rob")
	check()
	s, err = s.AddRows(stamp, []string{"Cy"}, scoring.Sheet{Rows: [][]*int{{nil, new(30), new(20)}}, Finished: true})
	check()
	if winners := s.Standings().Winners; !slices.Equal(winners, []string{"Ann"}) || !s.Source().Untouched {
		t.Errorf("won by %v, and untouched: %t", winners, s.Source().Untouched)
	}

	s, err = s.Edit(stamp(), 1, scoring.Play{Entries: []scoring.Entry{{Player: "Ann", Text: "11"}}})
	check()
	want := scoring.Sheet{
		Rows: [][]*int{{new(10), new(0), nil}, {nil, new(30), new(20)}}, Dates: []scoring.Day{"2020-01-01", ""}, Fingerprint: "f", Finished: true,
	}
	source := s.Source()
	if diff := cmp.Diff(want, source.Sheet); diff != "" || fmt.Sprint(source.Players, source.Renamed) != "[Ann Bob Cy] [Ann Rob Cy]" {
		t.Errorf("%v, now %v\n%s", source.Players, source.Renamed, diff)
	}
	if _, err := s.AddRows(stamp, nil, first); err == nil {
		t.Error("a corrected session took more rows")
	}
}
