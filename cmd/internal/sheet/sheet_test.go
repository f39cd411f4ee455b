package sheet_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/example/rummy/cmd/internal/sheet"
	"github.com/example/rummy/cmd/internal/textfile"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// read writes what a sheet holds as "Ann Bob: 1 2, 3 -", and then its warnings; or else the error.
func read(text string, options sheet.Options) string {
	if err := sheet.CheckKind([]byte(text)); err != nil {
		return err.Error()
	}
	scores, err := sheet.Read(textfile.Decode([]byte(text)), options)
	if err != nil {
		return err.Error()
	}
	var rows []string
	for _, row := range scores.Rows {
		cells := make([]string, len(row))
		for i, n := range row {
			if cells[i] = "-"; n != nil {
				cells[i] = fmt.Sprint(*n)
			}
		}
		rows = append(rows, strings.Join(cells, " "))
	}
	return strings.Join(append([]string{strings.Join(scores.Players, " ") + ": " + strings.Join(rows, ", ")}, scores.Warnings...), " ! ")
}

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
		"Windows-1252":              "Ann,Zo\xeb\r0,1200\r\x9625,\r",
		"a mark, a title, and gaps": "\uFEFFFriday rummy,,\n,,\nROUND,Ann,Zoë\n1,0,\"1,200\"\n\n,,\n2,(25),\n",
		"a named separator":         "sep=|\nAnn|Zoë\n0|1200\n-25|\n",
		"other columns and totals":  "#,Date,Ann,Dealer,Zoë,Notes\n1,2026-05-01,0,Ann,1200,final\n2,2026-05-01,-25,Zoë,,\nTotal,,-25,,1200,\n",
		"totals on top":             "Round,Ann,Zoë\nTotal,-25,1200\n1,0,1200\n2,-25,\n",
		"a row of units":            "Round,Ann,Zoë\n,pts,pts\n1,0,1200\n2,-25,\n",
		"scientific":                "Ann,Zoë\n0E+00,1.2E+03\n-2.5E+01,\n",
		"the header again":          "Ann,Zoë\n0,1200\nAnn,Zoë\n-25,\n",
	} {
		if got := read(text, sheet.Options{}); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestWhatIsLeftOutOrDoubtfulIsSaid(t *testing.T) {
	const rounds = "Round,Ann,Bob\n1,10,20\n2,30,40\n"
	for text, want := range map[string]string{
		rounds + "Total,40,61":                    "10 20, 30 40 ! Row 4 gives Bob a total of 61, but the rounds add up to 60.",
		rounds + "Average,20,30":                  `10 20, 30 40 ! Row 4, "Average", is not a round`,
		rounds + "Total,40,60\nBeers,2,3":         `10 20, 30 40 ! Row 5, "Beers", is not a round`,
		rounds + ",40,60":                         "10 20, 30 40 ! Row 4 is the sums",
		rounds + ",40,61":                         "30 40, 40 61 ! Row 4 has no label",
		"Ann,Bob\n1,200,25\n3,4":                  "! Row 2 has a number past the last heading",
		"Ann,Bob\n10,0\n1O,23":                    `row 3, column Ann: "1O" is not a whole number`,
		"Ann,Bob\n10,0\n2.5,23":                   `row 3, column Ann: "2.5" is not a whole number`,
		"Ann,Bob\n1.5E+00,0":                      "not a whole number",
		"Ann,Bob\n1,2\n3\x00,4":                   `row 3, column Ann: "3\x00"`,
		"Ann;Bob\n1.200;0":                        "could be thousands",
		"Ann,Bob\n1000001,0":                      "limit of 1,000,000",
		"Player,1,2\nAnn,1,2\nBob,4,5":            "a row for each player",
		",1 May,8 May\nAnn,1,2\nBob,4,5":          "a row for each player",
		"Team,Jan,Feb\nAnn,1,2\nBob,4,5":          "a row for each player",
		"A,B\n1," + strings.Repeat("9", 70_000):   "limit of 64 KiB",
		"1,2\n3,4":                                "no names",
		"PK\x03\x04":                              "save it as CSV",
		"A,B\n" + strings.Repeat("1,2\n", 10_001): "limit of 10,000 rounds",
	} {
		if got := read(text, sheet.Options{}); !strings.Contains(got, want) {
			t.Errorf("%.60q: got %.200s, want %s", text, got, want)
		}
	}
}

func TestARoundThatHappensToBeTheSumsIsARound(t *testing.T) {
	if got, want := read("Ann,Bob\n0,10\n0,10\n0,20", sheet.Options{}), "Ann Bob: 0 10, 0 10, 0 20"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestRunningTotalsBecomeEachRoundsPoints(t *testing.T) {
	got := read("Ann,Cy,Bob\n10,1,0\n,1,23\n45,1,23", sheet.Options{Running: true, Players: []string{"bob", "Ann"}})
	if want := "Bob Ann: 0 10, 23 -, 0 35"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func stamps() func() scoring.Stamp {
	n := 0
	return func() scoring.Stamp {
		n++
		return scoring.Stamp{ID: fmt.Sprint(n), Time: time.Unix(int64(n), 0)}
	}
}

func rummy(t testing.TB, players ...string) scoring.Setup {
	rules, err := houserules.New(houserules.Rummy)
	if err != nil {
		t.Fatal(err)
	}
	return scoring.Setup{Rules: rules, Players: players}
}

// totals returns the players of a sheet, with their totals.
func totals(t testing.TB, scores sheet.Scores) (*scoring.Session, string) {
	s, err := scoring.FromSheet(stamps(), rummy(t, scores.Players...), scores.Sheet)
	if err != nil {
		return nil, err.Error()
	}
	return s, fmt.Sprint(s.Standings().Players)
}

func writeAndRead(t testing.TB, s *scoring.Session) sheet.Scores {
	data := sheet.Write(s)
	scores, err := sheet.Read(string(data), sheet.Options{})
	if err != nil {
		t.Fatalf("%v:\n%s", err, data)
	}
	return scores
}

func TestOurOwnSheetComesBackWithTheSameNamesAndTotals(t *testing.T) {
	stamp := stamps()
	s, err := scoring.New(stamp(), rummy(t, "Total", "@Bob", "Lee, Jr."))
	if err == nil {
		s, err = s.Record(stamp(), scoring.Play{Entries: []scoring.Entry{{Player: "t", Text: "rummy"}, {Player: "@", Text: "600000"}, {Player: "l", Text: "1"}}})
	}
	if err != nil {
		t.Fatal(err)
	}
	if _, got := totals(t, writeAndRead(t, s)); got != fmt.Sprint(s.Standings().Players) {
		t.Errorf("got %s, want %v", got, s.Standings().Players)
	}
}

// FuzzSheet holds that any sheet that comes in goes out and comes back the same.
func FuzzSheet(f *testing.F) {
	for _, seed := range []string{"Ann,Bob\n1,2", "Friday;;\nRound;A;B\n1;−25;1.200,0\nTotal;1;2", "sep=|\n\"a\nb\"|'+c\n(1)|2-", "\xff\xfeA\x00,\x00B\x00"} {
		f.Add(seed, false)
	}
	f.Fuzz(func(t *testing.T, text string, running bool) {
		scores, err := sheet.Read(textfile.Decode([]byte(text)), sheet.Options{Running: running})
		if err != nil {
			return
		}
		if s, want := totals(t, scores); s != nil {
			if _, got := totals(t, writeAndRead(t, s)); got != want {
				t.Errorf("%q came in as %s, and back as %s", text, want, got)
			}
		}
	})
}
