package sheet_test

import (
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/example/rummy/cmd/internal/sheet"
)

func inUTF16(text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func TestASheetReadsTheSameHoweverItWasSaved(t *testing.T) {
	const want = "Ann Zoë: 0 1200, -25 -"
	for name, text := range map[string]string{
		"plain":                     "Ann,Zoë\n0,1200\n-25,\n",
		"semicolons and decimals":   "Ann;Zoë\r\n0,0;1.200,00\r\n−25;\r\n",
		"tabs, UTF-16":              inUTF16("\uFEFFAnn\tZoë\r\n0\t1,200\r\n-25.0\r\n"),
		"UTF-16 with no mark":       inUTF16("Ann,Zoë\n0,1200\n-25,\n"),
		"old Mac line ends":         "Ann,Zoë\r0,1200\r–25,\r",
		"a mark, a title, and gaps": "\uFEFFFriday rummy,,\n,,\nROUND,Ann,Zoë\n1,0,\"1,200\"\n\n,,\n2,(25),\n",
		"a named separator":         "sep=|\nAnn|Zoë\n0|1200\n-25|\n",
		"other columns and totals":  "#,Time,Ann,Dealer,Zoë,Notes\n1,20:30,0,Ann,1200,final\n2,20:45,-25,Zoë,,\nTotal,,-25,,1200,\n",
		"a table from a chat":       "```\n| Round | Ann | Zoë |\n|:--|--:|--:|\n| 1 | 0 | 1200 |\n| 2 | -25 | |\n| **Total** | **-25** | **1200** |\n```",
		"a table drawn in boxes":    "┌─────┬─────┐\n│ Ann │ Zoë │\n├─────┼─────┤\n│ 0 │ 1200 │\n│ -25 │ │\n└─────┴─────┘",
		"lined up with spaces":      "Friday night rummy\nAnn   Zoë\n----------\n  0  1,200\n-25\n",
		"two rows of headings":      ",Ann,,Zoë,\nRound,Score,Total,Score,Total\n1,0,0,1200,1200\n2,-25,-25,,1200",
		"a total beside each score": "Ann,Ann total,Zoë,Zoë's total\n0,0,1200,1200\n-25,-25,,1200",
		"banners and subtotals":     "Round,Ann,Zoë\nGame 1,,\n1,0,1200\nGame 1 total,0,1200\nGame 2,Ann,Zoë\n1,-25,\nGame 2 total,-25,0",
		"the columns reversed":      "Ann,Zoë,Round\n0,1200,1\n-25,,2\n-25,1200,Total",
		"totals on top":             "Round,Ann,Zoë\nTotal,-25,1200\n1,0,1200\n2,-25,\n",
		"a row of units":            "Round,Ann,Zoë\n,pts,pts\n1,0,1200\n2,-25,\n",
		"scientific":                "Ann,Zoë\n0E+00,1.2E+03\n-2.5E+01,\n",
		"the header again":          "Ann,Zoë\n0,1200\nAnn,Zoë\n-25,\n",
	} {
		if got := read(text, sheet.Flags{}); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestWhatIsLeftOutOrDoubtfulIsSaid(t *testing.T) {
	const rounds = "Round,Ann,Bob\n1,10,20\n2,30,40\n"
	for text, want := range map[string]string{
		rounds + "Total,40,61":                     "10 20, 30 40 ! Row 4 gives Bob a total of 61, but the rounds add up to 60.",
		rounds + "Total,40,60\n3,1,2\nTotal,41,63": "! Row 6 gives Bob a total of 63, but the rounds add up to 62.",
		rounds + "Average,20,30":                   `10 20, 30 40 ! Row 4, "Average", is not a round`,
		rounds + "Total,40,60\nBeers,2,3":          `10 20, 30 40 ! Row 5, "Beers", is not a round`,
		rounds + ",40,60":                          "10 20, 30 40 ! Row 4 is the sums",
		rounds + ",40,61":                          "30 40, 40 61 ! Row 4 has no label",
		"Ann,Bob,Total\n1,2,3\n3,4,7\n4,6,10":      "1 2, 3 4 ! Row 4 is the sums",
		"Ann,Bob\n1,200,25\n3,4":                   "! Row 2 has a number past the last heading",
		"Ann,Bob\n10,0\n1O,23":                     `row 3, column Ann: "1O" is not a whole number`,
		"Ann,Bob\n10,0\n2.5,23":                    `row 3, column Ann: "2.5" is not a whole number`,
		"Ann,Bob\n1.5E+00,0":                       "not a whole number",
		"Ann,Bob\n1,2\n3\x005,4":                   `row 3, column Ann: "3\x005"`,
		"Ann;Bob\n1.200;0":                         "could be thousands",
		"Ann,Bob\n1000001,0":                       "limit of 1,000,000",
		"Player,1,2\nAnn,1,2\nBob,4,5":             "a row for each player",
		",1 May,8 May\nAnn,1,2\nBob,4,5":           "a row for each player",
		"Team,Jan,Feb\nAnn,1,2\nBob,4,5":           "a row for each player",
		"A,B\n1," + strings.Repeat("9", 70_000):    "limit of 64 KiB",
		"Ann,Bob\n1,-\n2,3":                        `1 -, 2 3 ! Row 2, column Bob: "-", and any like it, was read as a player who was away.`,
		"Ann,Bob\n1,2\nPlayed at the lake":         `1 2 ! Row 3, "Played at the lake", is not a round`,
		"Ann,Bob\n1,2\nCy,Dee\n3,4":                "row 3 has words where scores should be",
		"Ann,Bob,ann\n1,2,3":                       "ann is named twice",
		"Ann Bob Cy\n10 0\n0 23 4":                 "row 2 does not line up with the 3 columns of row 1",
		"Ann,Bob\n-$5.00,$5.00":                    `row 2, column Ann: "-$5.00" is money, not points`,
		"Ann;Bob\n0;0\n2,50 €;0":                   `row 3, column Ann: "2,50 €" is money`,
		"%PDF-1.7":                                 "save its table as .xlsx or as CSV",
		"1,2\n3,4":                                 "no names",
		"A,B\n" + strings.Repeat("1,2\n", 10_001):  "limit of 10,000 rounds",
	} {
		if got := read(text, sheet.Flags{}); !strings.Contains(got, want) {
			t.Errorf("%.60q: got %.200s, want %s", text, got, want)
		}
	}
}

func TestARowThatMayOnlyHappenToBeTheSumsIsARoundWithAWarning(t *testing.T) {
	wantReadings(t, sheet.Flags{}, map[string]string{
		"Ann,Bob\n0,23\n12,0\n36,0\n48,23":      "…36 0, 48 23 ! Row 5 is the sum of the other rows, and was added as a round.",
		"Ann,Bob\n48,23\n0,23\n12,0\n36,0":      "…Ann Bob: 48 23, 0 23, 12 0, 36 0 ! Row 2 is the sum of the other rows",
		",Ann,Bob\n1,0,23\n2,12,0\nSamen,12,23": "…! Row 4 is the sum of the other rows",
		"Ann,Bob\n0,10\n0,10":                   "Ann Bob: 0 10, 0 10",
		"Ann,Bob\n0,0\n0,0\n0,0":                "Ann Bob: 0 0, 0 0, 0 0",
		"Key,Ann,Bob\n1,2,3\n4,5,6\n5,7,9":      "…Ann Bob: 2 3, 5 6 ! Row 4 is the sums",
		"Ann,Bob,Key\n0,2,3\n4,5,6\n4,7,9":      "…Ann Bob: 0 2, 4 5 ! Row 4 is the sums",
		"Dealer,Ann,Win\nAnn,1,2\nWin,30,4":     "…Ann Win: 1 2, 30 4 !",
	})
}

func TestAnOddlyWrittenSheetIsReadOrGivenTheRightReason(t *testing.T) {
	wide := strings.Repeat("P,", 400) + "P\n" + strings.Repeat("1,", 400) + "1"
	wantReadings(t, sheet.Flags{}, map[string]string{
		`"Ann" "Bob"` + "\n10 20\n30 5":                  "Ann Bob: 10 20, 30 5",
		`"Mary Ann" "Bob"` + "\n\"1\" 10 20\n\"2\" 30 5": "Mary Ann Bob: 10 20, 30 5",
		"Ann;Bob\n12,500;0":                              "…12500 0 ! Row 2 has 12,500, which was read as thousands",
		"Ann,Bob,Notes\n1,2,\"held\n7,8,K\"\n30,4":       "…Ann Bob: 1 2, 30 4 ! Row 2 has a note in quotes",
		"Ann,Bob,Notes\n1,2,\"held\n7,8,K\n30,4":         "…row 2 opens a quote that takes in the rows below it",
		"Ann,Bob\n1,2\nAnn,Bbo":                          "…row 3 has words where scores should be. Delete the row.",
		wide:                                             "…limit of 400 columns",
		strings.ReplaceAll(wide, ",", " "):               "…limit of 400 columns",
	})
}

func TestRunningTotalsBecomeEachRoundsPoints(t *testing.T) {
	got := read("Ann,Cy,Bob\n10,1,0\n,1,23\n45,1,23", sheet.Flags{Running: true, Players: []string{"bob", "Ann"}})
	if want := "Bob Ann: 0 10, 23 -, 0 35"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSpacesPartColumnsAndPlayersNamesBareOnes(t *testing.T) {
	wantReadings(t, sheet.Flags{}, map[string]string{
		"Ann Bob\n10 0\n0 23\nTotal 10 23":            "Ann Bob: 10 0, 0 23",
		"Ann Bob\n1. 10 0\n2. 0 23":                   "Ann Bob: 10 0, 0 23",
		"Ann Bob\n1 10 0\n2 0 23":                     "Ann Bob: 10 0, 0 23",
		"Ann Bob\n1,200 250\n1,300 0":                 "Ann Bob: 1200 250, 1300 0",
		"Mary Ann   Bob\n10         0\n           23": "Mary Ann Bob: 10 0, - 23",
		"Date  Ann  Bob\n7 May 2019  10  0":           "Ann Bob: 10 0 @2019-05-07",
		"15 0\n0 40":                                  "…--players Ann,Bob",
	})
	wantReadings(t, sheet.Flags{Players: []string{"Cy", "Dee"}}, map[string]string{
		"15 0\n0 40":                       "Cy Dee: 15 0, 0 40",
		"Friday\n1,15,0\n2,0,40":           "Cy Dee: 15 0, 0 40",
		"2020-01-02,15,0\n2020-01-03,0,40": "Cy Dee: 15 0 @2020-01-02, 0 40 @2020-01-03",
		"Cy 15 0\nDee 0 40":                "…Transpose it",
		"15 0 3\n0 40 4":                   "…3 columns of scores, but --players gives 2",
	})
}

func TestRunningTotalsAreNoticedAndScoresAreNot(t *testing.T) {
	for text, isRunning := range map[string]bool{
		"10,0\n10,23\n45,23": true,
		"80,40\n200,85\n185,160\n255,245\n330,220\n350,285\n410,325":    true, // in 500 a total can fall
		"10,0\n0,23\n45,0\n0,8\n12,0\n30,0\n0,51":                       false,
		"505,320\n410,520\n530,470\n300,515\n500,495\n380,540\n510,200": false,
		"1,2\n3,4":         false,
		"0,10\n0,10\n0,20": false,
	} {
		if got := read("Ann,Bob\n"+text, sheet.Flags{}); strings.Contains(got, "--running") != isRunning {
			t.Errorf("%q: %s", text, got)
		}
	}
}

func TestAFileThatIsNotUnicodeSaysHowItsNamesWereRead(t *testing.T) {
	const polish = "Ann,Micha\xb3\n1,2"
	wantReadings(t, sheet.Flags{}, map[string]string{
		polish:                           "…read as Windows-1252. If Micha³ is misspelt, import it with --encoding",
		"Ann,Bob,Notes\n\x961,2,caf\xe9": "Ann Bob: -1 2",
	})
	wantReadings(t, sheet.Flags{Encoding: "windows-1250"}, map[string]string{polish: "Ann Michał: 1 2"})
	wantReadings(t, sheet.Flags{Encoding: "klingon"}, map[string]string{polish: `…no encoding "klingon"`})
}
