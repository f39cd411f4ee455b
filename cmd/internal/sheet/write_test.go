package sheet_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/example/rummy/cmd/internal/sheet"
	"github.com/example/rummy/scoring"
)

func stamps() func() scoring.Stamp {
	n := 0
	return func() scoring.Stamp {
		n++
		return scoring.Stamp{ID: fmt.Sprint(n), Time: time.Unix(int64(n), 0)}
	}
}

func totalsOf(s *scoring.Session) (totals []string) {
	for _, p := range s.Standings().Players {
		totals = append(totals, fmt.Sprint(p.Name, " ", p.Total))
	}
	return totals
}

// writtenAndRead returns the totals of the session that a session's CSV gives.
func writtenAndRead(t *testing.T, s *scoring.Session) []string {
	t.Helper()
	data := sheet.Write(s)
	reading, err := sheet.Read(sheet.ForFile(data), sheet.Options{Rules: catalogue{}})
	if err != nil {
		t.Fatalf("%v:\n%s", err, data)
	}
	back, err := scoring.FromSheet(stamps(), reading.Games[0].Setup, reading.Games[0].Sheet)
	if err != nil {
		t.Fatalf("%v:\n%s", err, data)
	}
	return totalsOf(back)
}

func TestOurOwnSheetComesBackWithTheSameNamesAndTotals(t *testing.T) {
	for _, names := range [][]string{
		{"Total", "@Bob", "Lee, Jr."}, {"Winner", "Points", "Gin"}, {"Ann;+2+2", "'+1", "'t Hart"}, {"Ann", "Ann total", "NA"}, {"GameID", "Zoë", "Player"},
	} {
		setup, _ := catalogue{}.Setup("rummy")
		setup.Players = names
		stamp := stamps()
		s, err := scoring.New(stamp(), setup)
		if err == nil {
			entries := []scoring.Entry{{Player: names[0], Text: "rummy"}, {Player: names[1], Text: "600000"}, {Player: names[2], Text: "1"}}
			s, err = s.Record(stamp(), scoring.Play{Entries: entries})
		}
		if err != nil {
			t.Fatal(err)
		}
		if got := writtenAndRead(t, s); !slices.Equal(got, totalsOf(s)) {
			t.Errorf("got %q, want %q", got, totalsOf(s))
		}
	}
}

// FuzzSheet holds that nothing panics, and that any game that comes in goes out and comes back the same.
func FuzzSheet(f *testing.F) {
	for i, seed := range []string{
		"Ann,Bob\n1,2", "Friday;;\nRound;A;B\n1;−25;1.200,0\nTotal;1;2", "sep=|\n\"a\nb\"|'+c\n(1)|2-", "\xff\xfeA\x00,\x00B\x00",
		"Game,Date,Player,Score\n1,3/4/21,A,1\n1,,B,2\nGin,7 May 2019,A,3", "Game,Winner,Loser,Points\n1,A,B,5\n2,draw,,0\n2,B,,1",
		"Al B  Cy\n1     2\n      3", "| A | B |\n|--|--|\n| **1** | $2 |", ",A,,B,\nGame,Score,Total,Score,Total\n1,1,1,2,2", "1 2\n3 4",
		string(workbook(f, "family.xlsx")),
	} {
		f.Add(seed, uint8(0))
		f.Add(seed, uint8(i))
	}
	f.Fuzz(func(t *testing.T, text string, bits uint8) {
		flags := sheet.Flags{Running: bits&1 != 0, Games: bits&2 != 0}
		if bits&4 != 0 {
			flags.Split = "Game"
		}
		if bits&8 != 0 {
			flags.Players = []string{"A", "B"}
		}
		reading, err := sheet.Read([]byte(text), sheet.Options{Flags: flags, Rules: catalogue{}})
		if err != nil {
			return
		}
		game := reading.Games[0]
		s, err := scoring.FromSheet(stamps(), game.Setup, game.Sheet)
		if err == nil && !slices.Equal(writtenAndRead(t, s), totalsOf(s)) {
			t.Errorf("%q came in as %q, and back as %q", text, totalsOf(s), writtenAndRead(t, s))
		}
	})
}
