package sheet_test

import (
	"encoding/csv"
	"errors"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/example/rummy/cmd/internal/sheet"
)

func TestALabelInAnySpellingIsNoPlayer(t *testing.T) {
	for heading := range strings.SplitSeq("GameID,gameid,GAME_ID,Game Id,game-no,seat_order,seatOrder,SEATORDER,playerRefId,TotalPoints,totalpoints,"+
		"Rank,Team,TeamID,WinningTeamID,Year,Count,player_count,Number of players,RoundNumber,Hand #,deck_id,venueID,Unnamed: 0,Duration (mins),"+
		"Ann's rank,Win %,is_winner,num_rounds,Round 1,Season", ",") {
		if got := read(heading+",Ann,Bob\n7,10,0", sheet.Flags{}); !strings.HasPrefix(got, "Ann Bob: 10 0") {
			t.Errorf("%s: %s", heading, got)
		}
	}
}

func TestANameThatIsLikeALabelIsStillAPlayer(t *testing.T) {
	for name := range strings.SplitSeq("Team 1,Team B,Team Ann,Player 2,P1,Us,North,David,Ingrid,Sid,Frank,Max,Min,Victor,Nan,Nono,April,Doris Day,"+
		"Count Olaf,McDay,Ann & Cy,MaryJo,mary_jo,Player,李", ",") {
		if got := read(name+",Bob,Dee\n7,10,0", sheet.Flags{}); got != name+" Bob Dee: 7 10 0" {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestColumnsHeadedAsScoresArePlayers(t *testing.T) {
	wantReadings(t, sheet.Flags{}, map[string]string{
		"GameID,Team1Score,Team2Score,WinningTeamID\n1,850,320,1":  "Team1Score Team2Score: 850 320",
		"ann_bid,ann_score,bob_bid,bob_score\n1,11,2,-20":          "ann_score bob_score: 11 -20",
		"First player,Ann's points,Bob's points\nAnn,1,2\nBob,3,4": "Ann's points Bob's points: 1 2, 3 4",
		"Ann total,Bob total\n1,2":                                 "Ann total Bob total: 1 2",
		"Ann,Bob,,Player,Points\n1,2,,Ann,4\n3,4,,Bob,6":           "Ann Bob: 1 2, 3 4",
		"Ann,Bob,Winner,Score\n10,0,Ann,10":                        "Ann Bob: 10 0",
		"Ann,Bob,Dee\n10,0,\nTotal,,\n":                            "Ann Bob: 10 0",
		"Round,Ann,Bob,Dee\n1,10,0,\nTotal,10,0,0":                 "Ann Bob: 10 0 ! Dee has no score in any round, and was left out.",
	})
}

func TestWhatIsNotPlainlyAPlayerGetsAWarningOrUnderAProgramsHeadingARefusal(t *testing.T) {
	const advice = "If it is no player, import it with --players Ann,Bob."
	wantReadings(t, sheet.Flags{}, map[string]string{
		"Wild,Ann,Bob\n3,0,25":                                            "…Wild Ann Bob: 3 0 25 ! Wild was read as a player, though its heading reads like a label. " + advice,
		"game_id,deck_foo,Ann,Bob\n1,3,0,25":                              "…this may be no player, as its heading reads like a label. Name the columns",
		"Partij,Ann,Bob\n1,10,5\n2,44,4\n3,9,1":                           "…it counts 1, 2, 3 and so on. " + advice,
		"Ann,Bob,Potje\n10,5,1\n44,4,1\n9,1,2\n0,8,2\n1,0,3":              "…it counts 1, 2, 3 and so on. " + advice,
		"Ann,Bob,Jaar\n10,5,2019\n4,4,2019\n9,1,2019\n0,8,2019\n1,0,2019": "…the same number in every row. " + advice,
		"Ann,Bob,Samen\n10,5,15\n4,4,8\n9,1,10\n0,8,8\n1,0,1":             "…the sum of the others. " + advice,
		"Al Lee,Bo,Gin\n3,0,25":                                           "…--players 'Al Lee,Bo'.",
		"#,Wert,Ann,Bob\n1,4,-4,0\n2,2,0,-2\nSumme,,-4,-2":                "…the row of totals has nothing for it. " + advice,
		"Cy,Dee,Key\n0,6,9":                                               "…Cy Dee: 0 6 ! Key was left out, for a heading that reads like a label. If that is a player's name, import it with --players Cy,Dee,Key.",
		"Cy,Key\n0,6":                                                     "…Cy Key: 0 6 ! Key was read as a player",
		"id,rank,score,speed,luck\n1,1,40,3,4":                            "…as if it were one player's",
	})
	wantReadings(t, sheet.Flags{Players: []string{"Gin", "Rank"}}, map[string]string{"Ann,Gin,Rank\n1,2,3": "Gin Rank: 2 3"})
}

func TestWhatTheFirstReleaseReadIsReadOrLeftOutWithAWarning(t *testing.T) {
	wantReadings(t, sheet.Flags{}, map[string]string{
		"Night,Ann,Bob\n1,0,6\n2,30,0\n3,0,4": "…Ann Bob: 0 6, 30 0, 0 4 ! Night was left out",
		"Night,Ann,Key\n1,0,6\n2,30,0\n3,0,4": "…Ann Key: 0 6, 30 0, 0 4 ! Key was read as a player",
		"game_id,mary_jo,Bob\n1,3,25":         "…mary_jo Bob: 3 25 ! mary_jo was read as a player",
		"game_id,ann,bob,key\n1,3,25,4":       "…ann bob: 3 25 ! key was left out",
		"#;Key;Pad;Points\n1;3;25;7":          "…Key Pad: 3 25 ! Key was read as a player",
		"Ann,Bob,Member,Points\n3,25,4,7":     "…Ann Bob: 3 25 ! Member was left out",
		"Round,Score,Bonus,Deadwood\n1,3,4,7": "…fewer than two players",
		"Kto,Score,Bonus,Karty\nAnn,3,25,9":   "…fewer than two players",
	})
}

func TestARefusalNamesPlayersOnlyWhereThatWouldHelp(t *testing.T) {
	for text, want := range map[string]string{
		"playId,playerRefId,score,rank,seatOrder,team\n1,7,45,1,1,0\n1,9,30,2,2,0": "playerRefId gives no names",
		"game_id,user_id,points,winner\n1,a41f,45,true\n1,9c0e,30,false":           "user_id gives no names",
		"Player 1,Player 2,Score 1,Score 2\nAnn,Bob,10,4\nCy,Ann,3,9":              "under Score 1 are those of different players",
		"Home Team,Away Team,Home Score,Away Score\nAnn,Bob,10,4\nCy,Ann,3,9":      "under Home Score are those of different players",
		"Winner,Loser,Winner Score,Loser Score\nAnn,Bob,121,99":                    "under Loser Score are those of different players",
		"Round,Kto,Score\n1,Ann,3\n1,Bob,4":                                        "head that column Player",
		"Hand,Winner\n1,Ann\n2,Bob":                                                "and their points Score",
		"TeamName,CanastaPoints,RedThreePoints\nReds,300,100\nBlues,0,200":         "Add them up in one column",
		"Name (first),Show Points,Crib Points\nAnn,6,4\nBob,4,0\nAnn,4,0":          "Add them up in one column",
		"Name,Show,Crib\nAnn,6,4\nBob,4,0":                                         "Add them up in one column",
		"Player,Meld Points,Hand Points\nAnn,6,4\nBob,4,0":                         "Add them up in one column",
		"Team,Base,Count\nReds,6,4\nBlues,4,0":                                     "Add them up in one column",
		"Winner,Bonus,Deadwood\nAnn,25,4\nBob,0,7":                                 "fewer than two players",
		"Name,Round 1,Round 2,Score\nAnn,1,2,3\nBob,4,5,9":                         "Transpose it",
		"GameID,rank,Ann\n1,2,3":                                                   "fewer than two players",
		"Date,Player,Net\n1/13/2020,Ann,-$5.00\n1/13/2020,Bob,$5.00":               "is money",
		"Ann,Bob,Cy\n1,2,3\n1O,4,5\n6,7,8":                                         "Mend it",
	} {
		if got := read(text, sheet.Flags{}); !strings.Contains(got, want) || strings.Contains(got, "--players") {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestAdviceGivesAShellTheHeadingsAsTheyAre(t *testing.T) {
	names := []string{"#1", "A$AP", "$(echo x)", "`echo y`", "O'Neil", "Lee, Jr.", `"Al"`}
	words, err := exec.Command("sh", "-c", `printf '%s\n' `+sheet.Flag("players", names...)).Output()
	if errors.Is(err, exec.ErrNotFound) {
		t.Skip(err)
	}
	_, list, _ := strings.Cut(string(words), "--players\n")
	if got, _ := csv.NewReader(strings.NewReader(list)).Read(); !slices.Equal(got, names) {
		t.Errorf("the shell made %q of them: %v", words, err)
	}
}
