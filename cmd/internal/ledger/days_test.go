package ledger

import (
	"testing"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

func TestOnlyTheSessionsNearASpanOfDaysAreLoaded(t *testing.T) {
	f := newFile(t)
	f.create(game(t, "2024-01-01", 1))
	f.create(game(t, "2025-03-01", 1))
	f.addRound(2, "2025-06-01", 1)
	f.create(game(t, "2026-05-01", 3))
	for _, c := range []struct {
		from, until scoring.Day
		want        string
	}{
		{"", "", "1:1 2:2 3:3"},
		{"2025-04-01", "", "2:2 3:3"},
		{"", "2025-04-01", "1:1 2:2"},
		{"2025-04-01", "2025-04-01", "2:2"},
		{"2025-06-03", "2026-04-29", "2:2 3:3"}, // in another time zone, these could be their days
		{"2025-06-04", "2026-04-28", ""},
		{"0000-01-01", "9999-12-31", "1:1 2:2 3:3"},
	} {
		found, err := f.between(c.from, c.until)
		if got := totals(found...); err != nil || got != c.want {
			t.Errorf("from %q until %q: %q, %v; want %q", c.from, c.until, got, err, c.want)
		}
	}
}

func TestEveryCopyOfAGameIsLoadedWithIt(t *testing.T) {
	f := newFile(t)
	fork := f.create(game(t, "2024-01-01", 1))
	f.addRound(1, "2024-01-01", 1)
	fork.Session, _ = withRound(fork.Session, "2026-05-01", 5)
	f.merge(false, fork)
	found, err := f.between("2026-05-01", "")
	if got := totals(found...); err != nil || got != "1:2 2:6" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestTheLastDayIsFoundWithoutGoingThroughTheYears(t *testing.T) {
	f := newFile(t)
	f.create(game(t, "2026-04-01", 1))
	f.create(game(t, "2020-01-01", 2))
	f.create(game(t, "2026-05-01")) // begun, and never played
	var asked []saved.Session
	last, err := f.LastDay(func(copies []saved.Session) scoring.Day {
		asked = append(asked, copies...)
		if copies[0].Standings().RoundsPlayed == 0 {
			return ""
		}
		_, last := copies[0].Days()
		return last
	})
	if err != nil || last != "2026-04-01" || totals(asked...) != "3:0 1:1" {
		t.Errorf("%q, after asking of %s: %v", last, totals(asked...), err)
	}
}
