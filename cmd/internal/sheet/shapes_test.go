package sheet_test

import (
	"strings"
	"testing"

	"github.com/example/rummy/cmd/internal/sheet"
)

func TestRowsThatAgreeInRoundDateAndGameAreOneRound(t *testing.T) {
	wantReadings(t, sheet.Flags{}, map[string]string{
		"Round,Player,Score\n1,Ann,0\n1,Bob,23\n2,bob,0\n2.0,ANN,12\n2,Cy,5":                     "Ann Bob Cy: 0 23 -, 12 0 5",
		"Player,Hand,Pts\nAnn,1,0\nAnn,2,12\nBob,1,23\nBob,2,0":                                  "Ann Bob: 0 23, 12 0",
		"Round,Player,Score\n1,Ann,0\n,Bob,23\n2,Ann,12\n,Bob,0":                                 "Ann Bob: 0 23, 12 0",
		"Game,Round,Name,Points,Total\n1,1,Ann,5,5\n1,1,Bob,2,2\n2,1,Ann,3,3\n2,1,Bob,4,4":       "Ann Bob: 5 2, 3 4",
		"id,playId,name,player_id,playerName,score,rank\n1,4,Gin,7,Ann,45,1\n2,4,Gin,9,Bob,30,2": "Ann Bob: 45 30",
		"Date,Player,Score\n2024-01-05,Ann,1\n,Bob,2\n2024-01-12,Ann,3\n,Bob,4":                  "Ann Bob: 1 2 @2024-01-05, 3 4 @2024-01-12",

		"Round,Player,Score\n1,Ann,3\n1,Bob,4\n1,ann,5":     "…row 4, column Player: ann comes twice in the round that begins in row 2.",
		"Player,Score\nAnn,3\nBob,4\nAnn,5":                 "…in a column headed Round",
		"Round,Player,Score\n1,Ann,3\n1,,4":                 "…row 3, column Player: there is a score, but no name.",
		"Round,Player,Score\n1,Ann,3\n1,Bob,4x":             `…row 3, column Score: "4x" is not a whole number`,
		"Round,Player,Score,Points\n1,Ann,3,1\n1,Bob,4,2":   "…no one column has their points",
		"Round,Player,Score\n1,Ann,3\n1,Bob,4\nTotal,Ann,3": `…3 4 ! Row 4, "Total", is not a round`,
	})
	wantReadings(t, sheet.Flags{Players: []string{"b", "Ann"}, Running: true}, map[string]string{
		"Round,Player,Score\n1,Ann,5\n1,Bob,2\n1,Cy,9\n2,Ann,5\n2,Bob,10": "Bob Ann: 2 5, 8 0",
	})
}

func TestAHandWonGivesItsPointsToTheWinnerAndNothingToTheOthers(t *testing.T) {
	wantReadings(t, sheet.Flags{}, map[string]string{
		"Hand,Winner,Points\n1,Ann,18\n2,Bob,12\n3,ann,25":               "Ann Bob: 18 0, 0 12, 25 0",
		"Won by,Score,Gin,Undercut,Deadwood\nAnn,25,1,0,0\nBob,12,0,1,4": "Ann Bob: 25 0, 0 12",
		"Winner,Loser,Points\nAnn,Bob,18\nAnn,Cy,4":                      "Ann Bob Cy: 18 0 -, 4 - 0",
		"Winner,Points\nAnn,18\ndraw,0\nBob,3":                           `…18 0, 0 3 ! Row 3, "draw", is not a round`,
		"Hand,Winner,Points\n1,Ann,18\n2,,7":                             "…row 3, column Winner: there are points, but no winner",
		"Hand,Winner,Points\n1,Ann,18\n2,Bob,":                           "…row 3, column Points: Bob has no points",
		"Hand,Winner,Points\n1,Ann,18":                                   "…--players Ann,NAME",
	})
	wantReadings(t, sheet.Flags{Players: []string{"Ann", "Bob"}}, map[string]string{
		"Winner,Points\nA,18\nA,2": "Ann Bob: 18 0, 2 0",
		"Winner,Points\nCy,18":     `…row 2, column Winner: There is no player "Cy"`,
	})
	wantReadings(t, sheet.Flags{Split: "Game"}, map[string]string{
		"Game,Winner,Points\n1,Ann,18\n1,Bob,2\n2,Cy,5\n2,Ann,6": "Ann Bob: 18 0, 0 2 | Ann Cy: 0 5, 6 0",
	})
}

func TestWhereHandsAreWonTheHighestTotalWins(t *testing.T) {
	for game, isRefused := range map[string]bool{"": false, "gin": false, "contract": true} {
		reading, err := sheet.Read([]byte("Winner,Points\nAnn,1\nBob,2"), sheet.Options{Game: game, Rules: catalogue{}})
		if isRefused != (err != nil) || err == nil && !reading.Games[0].Rules.HighestWins() {
			t.Errorf("%q: got %v", game, err)
		}
	}
}

func TestADateColumnDatesTheRoundsWhereOneReadingFits(t *testing.T) {
	const top = "Date,Ann,Bob\n"
	wantReadings(t, sheet.Flags{}, map[string]string{
		top + "3/4/20,1,2\n,3,4\n23/4/20,0,1":        "Ann Bob: 1 2 @2020-04-03, 3 4 @2020-04-03, 0 1 @2020-04-23",
		top + "3/4/20,1,2\n4/23/20,0,1":              "Ann Bob: 1 2 @2020-03-04, 0 1 @2020-04-23",
		top + "5/5/20,1,2":                           "Ann Bob: 1 2 @2020-05-05",
		top + "43531,1,2":                            "Ann Bob: 1 2 @2019-03-07",
		top + "7 March 2019,,\n,1,2\nTotal,1,2":      "Ann Bob: 1 2 @2019-03-07",
		"Wann,Ann,Bob\n7. März 2019,1,2":             "Ann Bob: 1 2 @2019-03-07",
		"Year,Month,Day,Ann,Bob\n2019,3,7,1,2":       "Ann Bob: 1 2 @2019-03-07",
		"Day,Ann,Bob\nFriday,1,2":                    "Ann Bob: 1 2",
		top + "3/4/21,1,2\n2021-05-04,0,1":           `…1 2, 0 1 @2021-05-04 ! "3/4/21" in row 2 could have the day or the month first, so that row and any like it are left undated.`,
		top + "3/4/21,1,2":                           "…--dates day-first or --dates month-first",
		top + "23/4/21,1,2\n4/24/21,0,1\n5/6/21,3,0": `…1 2 @2021-04-23, 0 1 @2021-04-24, 3 0 ! "5/6/21" in row 4 could have the day or the month first`,
		top + "2021-02-03,1,2\n2021-02-30,0,1\n,5,0": `…1 2 @2021-02-03, 0 1, 5 0 ! Row 3, column Date: "2021-02-30" is no date`,
	})
	wantReadings(t, sheet.Flags{Dates: sheet.MonthFirst}, map[string]string{
		top + "3/4/21,1,2":  "Ann Bob: 1 2 @2021-03-04",
		top + "23/4/21,1,2": `…"23/4/21" is not month-first`,
	})
}

func TestASplitSheetIsAGameForEachRunWithThoseWhoScoredInIt(t *testing.T) {
	const top = "Game,Ann,Bob,Cy\n"
	wantReadings(t, sheet.Flags{Split: "game"}, map[string]string{
		top + "1,10,0,\n,5,20,\n2,,3,4\n1,7,0,9":                                 "Ann Bob: 10 0, 5 20 | Bob Cy: 3 4 | Ann Bob Cy: 7 0 9",
		top + "1,10,0,\n,5,20,\nTotal,15,20,\n2,,3,4\nTotal,,3,4\nTotal,15,23,4": "Ann Bob: 10 0, 5 20 | Bob Cy: 3 4",
		top + "1,10,0,\nTotal,10,0,\n2,,3,4\nTotal,,3,5":                         "…Row 5 gives Cy a total of 5, but the rounds add up to 4.",
		top + "1,10,1,\n,5,20,\n,15,21,\n2,,3,4":                                 "…10 1, 5 20 | Bob Cy: 3 4 ! Row 4 is the sums",
		top + "Gin,,,\n,10,0,\nRummy 500,,3,4":                                   "gin Ann Bob: 10 0 | 500 Bob Cy: 3 4",
		top + "1,10,0,\n2,,3,\n3,1,1,1":                                          "…row 3: only Bob has a score in this game",
		"Game,Ann,Bob\n1,10,\n1,95,\n2,,3":                                       "Ann Bob: 10 -, 95 - | Ann Bob: - 3",
		"Night,Ann,Bob\n1,2,3":                                                   `…--split: "game" is not the heading of one column. The columns are Night, Ann and Bob.`,
		"Game,Round,Player,Score\n1,1,Ann,5\n2,1,Ann,6\n1,1,Bob,7\n2,1,Bob,8":    "Ann Bob: 5 7 | Ann Bob: 6 8",
	})
	wantReadings(t, sheet.Flags{Split: "Potje", Running: true}, map[string]string{
		"Potje,Ann,Bob\n1,10,0\n1,15,20\n2,3,4": "Ann Bob: 10 0, 5 20 | Ann Bob: 3 4",
	})
	wantReadings(t, sheet.Flags{Split: "Night"}, map[string]string{
		"Night,Game,Ann,Bob\n1,Gin,10,0\n1,Rummy,0,2": `…row 3, column Game: "Rummy" comes in the middle of a game of Gin`,
	})
}

func TestEachRowMayBeAFinishedGameOfItsOwnKind(t *testing.T) {
	wantReadings(t, sheet.Flags{Games: true}, map[string]string{
		"Game,Ann,Bob,Cy\nRummy,45,103,88\nGin Rummy,,265,105\n500,510,320,": "Ann Bob Cy: 45 103 88 | gin Bob Cy: 265 105 | 500 Ann Bob: 510 320",
		"Game,Ann,Bob\n499,1,2\n500,3,4":                                     "Ann Bob: 1 2 | Ann Bob: 3 4",
		"Game,Ann,Bob\nGame 1,1,2\nGame 2,3,4":                               "Ann Bob: 1 2 | Ann Bob: 3 4",
		"Game,Ann,Bob\nGin,1,2\nCatan,3,4":                                   `…row 3, column Game: "Catan" is no game here`,
		"Game,Ann,Bob\nMahjong,1,2":                                          "…add --game GAME",
		"Game,Ann,Bob\nGin,1,2\n,3,4":                                        "…Row 3 names no game, and was taken for rummy",
		"Ann,Bob\n1,2\n3,":                                                   "…row 3: only Ann has a score",
	})
}

func TestAFlagIsMentionedWhereAColumnWouldFit(t *testing.T) {
	for text, want := range map[string]string{
		"Id,Session,Ann,Bob\n1,1,5,0\n2,1,0,5\n3,2,7,0":          "--split Session",
		"Date,Ann,Bob\n2020-01-01,5,0\n,0,5\n2020-01-08,7,0":     "--split Date",
		"Date,Ann,Bob\n2020-01-01,5,0\n2020-01-08,7,0":           "--games",
		"Round,Date,Ann,Bob\n1,2020-01-01,5,0\n2,2020-01-01,7,0": "",
	} {
		reading, err := sheet.Read([]byte(text), sheet.Options{Rules: catalogue{}})
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(reading.Hints, " "); !strings.Contains(got, want) || len(reading.Hints) > 1 || want == "" && got != "" {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestTimesOfDayPartNoGames(t *testing.T) {
	wantReadings(t, sheet.Flags{Split: "Date"}, map[string]string{
		"Date,Ann,Bob\n2025-03-07 20:30,10,0\n7 March 2025 8:45 pm,0,5\n2025-03-08 20:30,1,2": "Ann Bob: 10 0 @2025-03-07, 0 5 @2025-03-07 | Ann Bob: 1 2 @2025-03-08",
	})
}

func TestADateInTheFutureGetsAWarning(t *testing.T) {
	for date, isFuture := range map[string]bool{"2025-03-07": false, "2052-03-07": true} {
		got := readWith([]byte("Date,Ann,Bob\n"+date+",1,2"), sheet.Options{Today: "2025-03-07"})
		if strings.Contains(got, "the date "+date+", which is in the future") != isFuture {
			t.Errorf("%s: %s", date, got)
		}
	}
}

func TestASheetPastTheLimitOfGamesIsRefused(t *testing.T) {
	if got := read("Ann,Bob\n"+strings.Repeat("1,2\n", 100_001), sheet.Flags{Games: true}); !strings.Contains(got, "limit of 100,000 games") {
		t.Errorf("got %.200s", got)
	}
}
