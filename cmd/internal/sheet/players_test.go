package sheet_test

import (
	"strings"
	"testing"

	"github.com/example/rummy/cmd/internal/sheet"
)

func TestALabelInAnySpellingIsNoPlayer(t *testing.T) {
	for heading := range strings.SplitSeq("GameID,gameid,GAME_ID,Game Id,game-no,seat_order,seatOrder,SEATORDER,playerRefId,TotalPoints,totalpoints,"+
		"Rank,Team,TeamID,WinningTeamID,Year,Count,player_count,Number of players,RoundNumber,Hand #,deck_id,venueID,Unnamed: 0,Duration (mins),"+
		"Ann's rank,Win %,is_winner,num_rounds,Round 1,Season", ",") {
		if got := read(heading+",Ann,Bob\n7,10,0", sheet.Flags{}); got != "Ann Bob: 10 0" {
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
		"GameID,Team1Score,Team2Score,WinningTeamID\n1,850,320,1": "Team1Score Team2Score: 850 320",
		"ann_bid,ann_score,bob_bid,bob_score\n1,11,2,-20":         "ann_score bob_score: 11 -20",
		"Ann total,Bob total\n1,2":                                "Ann total Bob total: 1 2",
		"Ann,Bob,,Player,Points\n1,2,,Ann,4\n3,4,,Bob,6":          "Ann Bob: 1 2, 3 4",
		"Left,Right\n1,2":                          "Left Right: 1 2",
		"Ann,Bob,Winner,Score\n10,0,Ann,10":        "Ann Bob: 10 0",
		"Ann,Bob,Dee\n10,0,\nTotal,,\n":            "Ann Bob: 10 0",
		"Round,Ann,Bob,Dee\n1,10,0,\nTotal,10,0,0": "Ann Bob: 10 0",
	})
}

func TestWhatIsNotPlainlyAPlayerIsAskedAbout(t *testing.T) {
	const advice = "Add --players Ann,Bob, or"
	wantReadings(t, sheet.Flags{}, map[string]string{
		"Wild,Ann,Bob\n3,0,25":                                            "…column Wild: this may be no player, as its heading reads like a label. " + advice,
		"game_id,foo_bar,Ann,Bob\n1,3,0,25":                               "…reads like a label. " + advice,
		"Partij,Ann,Bob\n1,10,5\n2,44,4\n3,9,1":                           "…it counts 1, 2, 3 and so on. " + advice,
		"Ann,Bob,Potje\n10,5,1\n44,4,1\n9,1,2\n0,8,2\n1,0,3":              "…it counts up from 1. " + advice,
		"Ann,Bob,Bock\n10,5,1\n44,4,0\n9,1,0\n0,8,1\n1,0,0":               "…it has only 0 and 1. " + advice,
		"Ann,Bob,Jaar\n10,5,2019\n4,4,2019\n9,1,2019\n0,8,2019\n1,0,2019": "…the same number in every row. " + advice,
		"Ann,Bob,Samen\n10,5,15\n4,4,8\n9,1,10\n0,8,8\n1,0,1":             "…the sum of the others. " + advice,
		"Al Lee,Bo,Gin\n3,0,25":                                           `…Add --players "Al Lee,Bo", or`,
		"Ann,Bob,V\n5,-5,5\n-2,2,2\n9,-9,9\n-7,7,7\n1,-1,1":               "…Without V, every row adds up to 0. If that is no player, import it with --players Ann,Bob.",
		"id,rank,score,speed,luck\n1,1,40,3,4":                            "…as if it were one player's",
	})
	wantReadings(t, sheet.Flags{Players: []string{"Gin", "Rank"}}, map[string]string{"Ann,Gin,Rank\n1,2,3": "Gin Rank: 2 3"})
}

func TestARefusalNamesPlayersOnlyWhereThatWouldHelp(t *testing.T) {
	for text, want := range map[string]string{
		"playId,playerRefId,score,rank,seatOrder,team\n1,7,45,1,1,0\n1,9,30,2,2,0": "playerRefId gives no names",
		"game_id,user_id,points,winner\n1,a41f,45,true\n1,9c0e,30,false":           "user_id gives no names",
		"Player 1,Player 2,Score 1,Score 2\nAnn,Bob,10,4\nCy,Ann,3,9":              "under Score 1 are those of different players",
		"Home Team,Away Team,Home Score,Away Score\nAnn,Bob,10,4\nCy,Ann,3,9":      "under Home Score are those of different players",
		"Winner,Loser,Winner Score,Loser Score\nAnn,Bob,121,99":                    "under Loser Score are those of different players",
		"Round,Kto,Score\n1,Ann,3\n1,Bob,4":                                        "head that column Player",
		"Hand,Winner\n1,Ann\n2,Bob":                                                "no column of their points",
		"Name,Round 1,Round 2,Score\nAnn,1,2,3\nBob,4,5,9":                         "Transpose it",
		"GameID,rank,Ann\n1,2,3":                                                   "fewer than two players",
		"Date,Player,Net\n1/13/2020,Ann,-$5.00\n1/13/2020,Bob,$5.00":               "is money",
		"Ann,Bob,Cy\n1,2,3\n1O,4,5\n6,7,8":                                         "Mend it",
	} {
		if got := read(text, sheet.Flags{}); !strings.Contains(got, want) || strings.Contains(got, "--players") {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
	wantReadings(t, sheet.Flags{}, map[string]string{"Ann,Bob,Where\n1,2,home\n3,4,221\n5,6,pub": "…if that is no player, add --players Ann,Bob."})
}
