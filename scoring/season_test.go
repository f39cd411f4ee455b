package scoring_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// balances returns what payments leave each player with, leaving out those who are even.
func balances(payments []scoring.Payment) map[string]houserules.Money {
	net := map[string]houserules.Money{}
	for _, p := range payments {
		net[p.From] -= p.Amount
		net[p.To] += p.Amount
	}
	maps.DeleteFunc(net, func(_ string, amount houserules.Money) bool { return amount == 0 })
	return net
}

func TestAnEveningsPaymentsAreTheSumOfItsGames(t *testing.T) {
	netted := 0
	rapid.Check(t, func(t *rapid.T) {
		var games []*scoring.Session
		var each []scoring.Payment
		for _, table := range tables() {
			s := randomTable(t, table)
			for i := range 12 {
				change := randomChange(t, table, s)
				if i == 11 {
					change = rapid.SampledFrom([]string{"end", "split", "dead"}).Draw(t, "the last change")
				}
				if next, err := do(s, change); err == nil {
					s = next
				}
			}
			games, each = append(games, s), append(each, s.Standings().Payments...)
			var all []scoring.Payment
			for day := range evenings(games) { // the tests' clock may pass 05:00
				evening := scoring.EveningOf(games, day)
				all = append(all, evening.Payments...)
				if len(evening.Payments) >= max(len(evening.Players), 1) {
					t.Fatalf("%d players need no more than one payment fewer, and have %v", len(evening.Players), evening.Payments)
				}
			}
			if got, want := balances(all), balances(each); !maps.Equal(got, want) {
				t.Fatalf("the evening leaves %v, and its games one by one %v", got, want)
			}
			netted += len(each) - len(all)
		}
	})
	if netted == 0 {
		t.Error("no evening had payments to net")
	}
}

func evenings(games []*scoring.Session) map[scoring.Day]bool {
	days := map[scoring.Day]bool{}
	for _, s := range games {
		if _, last := s.Days(); len(scoring.EveningOf(games, last).Games) > 0 {
			days[last] = true
		}
	}
	return days
}

// dated plays rounds of final points, each written as "2025-03-07 Ann: 0 Bob: 20", and then any other changes.
func dated(t *testing.T, table string, lines ...string) *scoring.Session {
	t.Helper()
	s, err := start(table)
	for _, line := range lines {
		if err != nil {
			break
		}
		date, points, isRound := strings.Cut(line, " ")
		if !isRound {
			s, err = do(s, line)
			continue
		}
		entries, _ := s.Entries(points)
		s, err = s.Record(stamp(), scoring.Play{Entries: entries, Final: true, Date: scoring.Day(date)})
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAGameBelongsToItsLastRoundsDateAndARoundToItsOwn(t *testing.T) {
	games := []*scoring.Session{dated(t, "rummy Ann Bob stake=1", "2025-03-07 Ann: 0 Bob: 20", "2025-03-08 Ann: 5 Bob: 0", "end")}
	for day, want := range map[scoring.Day]string{"2025-03-07": "[] after 1, []", "2025-03-08": "[Ann] after 2, [{Bob Ann 1.00}]"} {
		for _, season := range []scoring.Season{scoring.EveningOf(games, day), scoring.SeasonOf(games, day, day)} {
			got := fmt.Sprint(season.Games[0].Winners, " after ", season.Games[0].LastRound, ", ", season.Payments)
			if got != want || season.Players[0].RoundsPlayed != 1 {
				t.Errorf("%s has %s and %+v, want %s and one round", day, got, season.Players[0], want)
			}
		}
	}
	march8 := time.Date(2025, 3, 8, 12, 0, 0, 0, time.Local)
	if got, want := record(march8, games...), "Ann 1/1 0/1 1.00, Bob 0/1 1/1 -1.00"; got != want {
		t.Errorf("since the 8th: got %s, want %s", got, want)
	}
}

func TestAnEveningHasNoEmptyGameAndNoUndatedSheet(t *testing.T) {
	rules, _ := houserules.New(houserules.Rummy)
	rows := scoring.Sheet{Rows: [][]*int{{new(0), new(9)}}, Finished: true}
	sheet, err := scoring.FromSheet(stamp, scoring.Setup{Rules: rules, Players: []string{"Ann", "Bob"}}, rows)
	if err != nil {
		t.Fatal(err)
	}
	games := []*scoring.Session{sheet, dated(t, "gin Ann Bob"), dated(t, "gin Ann Bob", "end")}
	today, _ := sheet.Days()
	if evening, last := scoring.EveningOf(games, today), scoring.LastEvening(games); len(evening.Games) > 0 || last != "" {
		t.Errorf("the evening has %v, and the last is %q", evening.Games, last)
	}
	if season := scoring.SeasonOf(games, today, today); season.Players[0].GamesWon != 1 {
		t.Errorf("the season should count the sheet by its import, and has %+v", season.Players)
	}
}

func TestLevelPlayersShareAPlaceAndARunGoesByTheDates(t *testing.T) {
	wonBy := func(date, winner, loser string) *scoring.Session {
		return dated(t, "rummy "+winner+" "+loser, date+" "+winner+": 0 "+loser+": 9", "end")
	}
	var got []string
	for _, r := range scoring.SeasonOf([]*scoring.Session{
		wonBy("2025-01-01", "Ann", "Bob"), wonBy("2025-01-04", "Ann", "Cy"), wonBy("2025-01-02", "Bob", "ann"), wonBy("2025-01-05", "bob", "Cy"),
	}, "", "").Players {
		got = append(got, fmt.Sprintf("%d %s, a run of %d", r.Place, r.Name, r.LongestRun))
	}
	if want := "1 Ann, a run of 1; 1 Bob, a run of 2; 3 Cy, a run of 0"; strings.Join(got, "; ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}

func TestTheBestRoundIsHighOrLowAsTheGameHasIt(t *testing.T) {
	season := scoring.SeasonOf([]*scoring.Session{
		dated(t, "500 Ann Bob", "2025-01-01 Ann: 120 Bob: -30"),
		dated(t, "rummy Ann Bob", "2025-01-02 Ann: 0 Bob: 40", "dead", "2025-01-03 Ann: 7 Bob: 0"),
	}, "", "")
	const want = "[{rummy false 2 {0 2 Ann 2025-01-02} {40 1 Bob 2025-01-02} } {500 true 1 {120 1 Ann 2025-01-01} {-30 1 Bob 2025-01-01} }]"
	if got := fmt.Sprint(season.Extremes); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestMoneyHasASignOnlyIfTheGamesAgreeOnIt(t *testing.T) {
	for tables, want := range map[string]string{
		"stake=1 currency=$; stake=1":            "$1.00",
		"stake=1 currency=$; currency=£":         "$1.00",
		"stake=1 currency=$; stake=1 currency=£": "1.00",
	} {
		var games []*scoring.Session
		for house := range strings.SplitSeq(tables, ";") {
			games = append(games, dated(t, "rummy Ann Bob "+house, "2025-01-01 Ann: 0 Bob: 9", "end"))
		}
		if got := scoring.SeasonOf(games, "", "").Cash(100); got != want {
			t.Errorf("%s: got %s, want %s", tables, got, want)
		}
	}
}
