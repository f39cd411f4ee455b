package page_test

import (
	"strings"
	"testing"
	"time"

	"github.com/example/rummy/cmd/internal/page"
	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// game is one round of final points, on a date, which ends a game of Rummy.
func game(date scoring.Day, points string, house ...houserules.Setting) *scoring.Session {
	at := func(event string) scoring.Stamp { return scoring.Stamp{ID: string(date) + event, Time: time.Now()} }
	setup := scoring.Setup{Rules: must(houserules.New(houserules.Rummy, house...)), Players: []string{"Ann", "Bob"}, Date: date}
	s := must(scoring.New(at("new"), setup))
	return must(s.Record(at("round"), scoring.Play{Entries: must(s.Entries(points)), Final: true}))
}

func wantInOrder(t *testing.T, html []byte, wanted ...string) {
	t.Helper()
	_, rest, _ := strings.Cut(string(html), "<body")
	for _, want := range wanted {
		_, after, found := strings.Cut(rest, want)
		if !found {
			t.Fatalf("%q is not in the rest of the page:\n%s", want, rest)
		}
		rest = after
	}
}

func TestRulesAreInWordsAndThoseThatDifferComeFirst(t *testing.T) {
	s := game("2025-03-07", "Ann: 0 Bob: 120", houserules.Setting{Key: "ace-high", Value: "yes"})
	html := must(page.Game(saved.Session{Session: s}))
	wantInOrder(t, html, "Friday 7 March 2025", "differs from the usual rules", "Q-K-A is a run", "As usual", "1 pack", "no jokers", "10 cards each", "played to 100")
	if strings.Contains(string(html), "ace-high") {
		t.Error("the page names a rule by its key")
	}
}

func TestASeasonHasItsTableRivalsChartAndRecords(t *testing.T) {
	stake := []houserules.Setting{{Key: "stake", Value: "2"}, {Key: "currency", Value: "$"}}
	games := []*scoring.Session{
		game("2025-03-07", "Ann: 0 Bob: 120", stake...), game("2025-04-04", "Ann: 3 Bob: 140"), game("2025-05-02", "Ann: 101 Bob: 7"),
	}
	season := recap.Season{Season: scoring.SeasonOf(games, "2025-01-01", "2025-12-31"), From: "2025-01-01", Until: "2025-12-31"}
	wantInOrder(t, must(page.Season(season)), "The 2025 season", "7 March 2025 to 2 May 2025 · 3 finished games", "Ann is top, with 2 wins.",
		">67<", "$2.00", "2–1", "1–2", "<svg", "2 May", "2 games, by Ann", ">140<", "Bob", "4 Apr 2025")
}

func TestASeasonWithNothingInItSaysSo(t *testing.T) {
	wantInOrder(t, must(page.Season(recap.Season{})), "Nothing has been played")
}
