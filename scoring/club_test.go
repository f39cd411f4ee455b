package scoring_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/elliotchance/pie/v2"
	"pgregory.net/rapid"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

func ratings(games ...*scoring.Session) string {
	all := pie.Map(scoring.SeasonOf(games, "", "").Players, func(r scoring.PlayerRecord) string { return fmt.Sprint(r.Name, " ", r.Rating) })
	return strings.Join(pie.Sort(all), ", ")
}

func TestARatingGoesByPlacesAgainstRivalsAndByTheStartOfTheDay(t *testing.T) {
	annWins := func(day string) *scoring.Session { return dated(t, "rummy Ann Bob", day+" Ann: 0 Bob: 100") }
	for name, c := range map[string]struct {
		games []*scoring.Session
		want  string
	}{
		"two wins in a day count alike":   {[]*scoring.Session{annWins("2025-01-01"), annWins("2025-01-01")}, "Ann 1532, Bob 1468"},
		"the next day's win is expected":  {[]*scoring.Session{annWins("2025-01-01"), annWins("2025-01-02")}, "Ann 1531, Bob 1469"},
		"an unfinished game is not rated": {[]*scoring.Session{dated(t, "rummy Ann Bob", "2025-01-01 Ann: 0 Bob: 9")}, "Ann 1500, Bob 1500"},
		"level players have half each":    {[]*scoring.Session{dated(t, "rummy Ann Bob Cy", "2025-01-01 Ann: 5 Bob: 5 Cy: 100")}, "Ann 1508, Bob 1508, Cy 1484"},
		"partners are not each other's rivals": {
			[]*scoring.Session{dated(t, "rummy Ann Bob Cy Dee teams=2", "2025-01-01 Ann: 0 Bob: 100 Cy: 0 Dee: 0")}, "Ann 1516, Bob 1484, Cy 1516, Dee 1484",
		},
	} {
		if got := ratings(c.games...); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestRatingsDoNotDependOnTheOrderOfTheSessions(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		var results [][2]string
		for range 40 {
			players := rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"Ann", "Bob", "Cy", "Dee", "Ed"}), 2, 5, rapid.ID).Draw(r, "players")
			round := fmt.Sprint("2025-01-0", rapid.IntRange(1, 5).Draw(r, "day"))
			for _, name := range players {
				round += fmt.Sprintf(" %s: %d", name, rapid.IntRange(0, 3).Draw(r, "points"))
			}
			results = append(results, [2]string{"rummy " + strings.Join(players, " "), round})
		}
		enter := func(result [2]string) *scoring.Session { return dated(t, result[0], result[1], "end") }
		want := ratings(pie.Map(results, enter)...)
		enteredOtherwise := pie.Map(rapid.Permutation(results).Draw(r, "as entered"), enter)
		if got := ratings(rapid.Permutation(enteredOtherwise).Draw(r, "as given")...); got != want {
			r.Fatalf("in one order %s, and in another %s", want, got)
		}
	})
}

func TestPaidAndUnpaidDebtsAddUpToEachPlayersMoney(t *testing.T) {
	paidTwice := 0
	rapid.Check(t, func(t *rapid.T) {
		var games []*scoring.Session
		var handedOver []scoring.Payment
		for _, table := range tables() {
			s, paid := playAndPay(t, table, randomTable(t, table))
			games, handedOver = append(games, s), slices.Concat(handedOver, slices.Concat(paid...))
			if len(paid) > 1 {
				paidTwice++
			}
		}
		season, money := scoring.SeasonOf(games, "", ""), map[string]houserules.Money{}
		for _, r := range season.Players {
			if r.Money != 0 {
				money[r.Name] = r.Money
			}
		}
		if debts := balances(append(handedOver, season.Payments...)); !maps.Equal(debts, money) {
			t.Fatalf("the debts come to %v, and the money to %v", debts, money)
		}
	})
	if paidTwice == 0 {
		t.Error("no game was paid, corrected and paid again")
	}
}

// playAndPay makes random changes, among which the game is ended and paid. It returns each lot of payments that has not been undone.
func playAndPay(t *rapid.T, table string, s *scoring.Session) (_ *scoring.Session, paid [][]scoring.Payment) {
	byEvent := map[string][]scoring.Payment{}
	for i := range 24 {
		change := randomChange(t, table, s)
		if i%6 == 4 {
			change = "end"
		}
		if i%6 == 5 && rapid.Bool().Draw(t, "whether they pay") {
			change = "paid"
		}
		if next, err := do(s, change); err == nil && next.Last().Kind != scoring.KindRename {
			byEvent[next.Last().ID], s = s.Standings().Owed, next
		}
	}
	for _, entry := range s.Log() {
		if entry.Kind == scoring.KindPaid && !entry.Undone {
			paid = append(paid, byEvent[entry.ID])
		}
	}
	return s, paid
}

func TestACorrectionAfterPayingOwesTheDifference(t *testing.T) {
	s := dated(t, "rummy Ann Bob stake=5", "2025-01-01 Ann: 100 Bob: 0")
	for _, step := range [][2]string{
		{"paid", "true []"},
		{"edit 1 points Ann: 0 Bob: 100", "false [{Bob Ann 10.00}]"},
		{"paid", "true []"},
		{"undo", "false [{Bob Ann 10.00}]"},
		{"strike 1", "false [{Bob Ann 5.00}]"}, // the game is open again, so Ann has her money back
	} {
		var err error
		if s, err = do(s, step[0]); err != nil {
			t.Fatal(err)
		}
		owed := scoring.SeasonOf([]*scoring.Session{s}, "", "").Payments
		if got := fmt.Sprint(s.Standings().Paid, " ", owed); got != step[1] || !slices.Equal(owed, s.Standings().Owed) {
			t.Errorf("after %s: %s, and in the standings %v; want %s", step[0], got, s.Standings().Owed, step[1])
		}
	}
}

func TestASplitByDropsPaysAStakeForEachExtraDropAndFollowsACorrection(t *testing.T) {
	money := func(s *scoring.Session) string {
		return fmt.Sprint(pie.Map(s.Standings().Players, func(p scoring.Standing) houserules.Money { return p.Money }))
	}
	s := dated(t, "indian Ann Bob Cy Dee stake=10", "2025-01-01 Ann: 40 Bob: 61 Cy: 81 Dee: 101")
	drops := pie.Map(s.Standings().Players, func(p scoring.Standing) int { return *p.DropsLeft })
	if !slices.Equal(drops, []int{3, 1, 0, 0}) {
		t.Errorf("the drops left are %v", drops)
	}
	s, err := s.SplitByDrops(stamp())
	if err != nil || money(s) != "[20.00 0.00 -10.00 -10.00]" {
		t.Fatalf("the split gives %s: %v", money(s), err)
	}
	if s, _ = do(s, "edit 1 points Ann: 41 Bob: 61 Cy: 81 Dee: 101"); money(s) != "[13.34 3.33 -6.67 -10.00]" {
		t.Errorf("with a drop fewer, it gives %s", money(s))
	}
	if s, _ = do(s, "edit 1 points Ann: 0 Bob: 61 Cy: 81 Dee: 101"); money(s) != "[3.34 3.33 3.33 -10.00]" || len(s.SetAside()) != 1 {
		t.Errorf("with more drops than the pool covers, it gives %s, and sets aside %v", money(s), s.SetAside())
	}
}

func TestThereAreNoDropsToSplitByWithoutEliminationOrAPrice(t *testing.T) {
	for _, table := range []string{"indian Ann Bob first-drop=none", "indian Ann Bob first-drop=0", "indian-points Ann Bob", "rumino Ann Bob Cy"} {
		s := dated(t, table)
		if _, err := s.SplitByDrops(stamp()); s.Standings().Players[0].DropsLeft != nil || err == nil || !strings.Contains(err.Error(), "no drops") {
			t.Errorf("%s: %v", table, err)
		}
	}
}
