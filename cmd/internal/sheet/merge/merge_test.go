package merge_test

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"strings"
	"testing"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/sheet"
	"github.com/example/rummy/cmd/internal/sheet/merge"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

type catalogue struct{ set []houserules.Setting }

func (catalogue) Has(string) bool { return false }

func (b catalogue) Setup(name string) (scoring.Setup, error) {
	rules, err := houserules.New(houserules.Game(name), b.set...)
	return scoring.Setup{Rules: rules}, err
}

// A club is a score file into which sheets are brought.
type club struct {
	*testing.T
	*ledger.Ledger
}

func newClub(t *testing.T) club { return club{t, ledger.At(filepath.Join(t.TempDir(), "scores.db"))} }

// bringIn returns what became of each game, as "added 1, skipped 2", and then the warnings; or else the error.
// Each text is a file of another name, unless the options give one.
func (c club) bringIn(text string, options sheet.Options) string {
	options.Path = cmp.Or(options.Path, fmt.Sprintf("%x", crc32.ChecksumIEEE([]byte(text))))
	if options.Rules == nil {
		options.Rules = catalogue{}
	}
	reading, err := sheet.Read([]byte(text), options)
	if err != nil {
		c.Fatal(err)
	}
	var result merge.Result
	err = c.Importing(false, func(in *ledger.Intake) (err error) {
		merger := merge.Merger{Reading: reading, Stamp: app.Stamp, Typed: app.CommandLine, Done: func() {}}
		result, err = merger.Into(in)
		return err
	})
	if err != nil {
		return err.Error()
	}
	var outcomes []string
	for _, r := range result.Each {
		outcomes = append(outcomes, fmt.Sprint(r.Outcome, " ", r.Session))
	}
	return strings.Join(append([]string{strings.Join(outcomes, ", ")}, reading.Warned...), " ! ")
}

// want takes all that is to become of a sheet, or … and a part of that.
func (c club) want(text string, flags sheet.Flags, want string) {
	c.Helper()
	c.wantWith(text, sheet.Options{Flags: flags}, want)
}

func (c club) wantWith(text string, options sheet.Options, want string) {
	c.Helper()
	got := c.bringIn(text, options)
	if part, isPart := strings.CutPrefix(want, "…"); got != want && (!isPart || !strings.Contains(got, part)) {
		c.Errorf("%q:\n got %s\nwant %s", text, got, want)
	}
}

func (c club) wantTotals(number int, want string) {
	c.Helper()
	s, err := c.Load(number)
	if err != nil {
		c.Fatal(err)
	}
	var got []string
	for _, p := range s.Standings().Players {
		got = append(got, fmt.Sprint(p.Name, " ", p.Total))
	}
	if strings.Join(append(got, s.Standings().Winners...), ", ") != want {
		c.Errorf("session %d: got %v, won by %v; want %s", number, got, s.Standings().Winners, want)
	}
}

func (c club) change(number int, change func(saved.Session) (*scoring.Session, error)) {
	c.Helper()
	if _, _, err := c.Change(number, change); err != nil {
		c.Fatal(err)
	}
}

func (c club) rename(number int, old, name string) {
	c.change(number, func(s saved.Session) (*scoring.Session, error) { return s.Rename(app.Stamp(), old, name) })
}

const twoRounds = "Ann,Bob\n10,0\n0,23\n"

var (
	plain  = sheet.Flags{}
	byGame = sheet.Flags{Split: "Game"}
	games  = sheet.Flags{Games: true}
)

func TestTheSameScoresComeInOnceHoweverTheyAreKept(t *testing.T) {
	c := newClub(t)
	c.want(twoRounds, plain, "added 1")
	c.want("Round;BOB;Ann\n1;0;10\n2;23;0", plain, "skipped 1")
	c.want("Round,Player,Score\n1,Ann,10\n1,Bob,0\n2,Ann,0\n2,Bob,23", plain, "skipped 1")
	c.want(twoRounds, sheet.Flags{Players: []string{"a", "b"}}, "skipped 1")
	c.want("Ann,Cy\n10,0\n0,23", plain, "added 2")
}

func TestASheetThatHasGrownAddsItsNewRows(t *testing.T) {
	c := newClub(t)
	c.want(twoRounds, plain, "added 1")
	c.want(twoRounds+"5,0", plain, "extended 1")
	c.rename(1, "Bob", "Robert")
	c.want("Cy,Bob,Ann\n,0,10\n,23,0\n,0,5\n7,1,0", plain, "extended 1")
	c.wantTotals(1, "Ann 15, Robert 24, Cy 7")
	c.want("Ann,Robert,Cy\n10,0\n0,23\n5,0\n0,1,7\n1,1,1", plain, "extended 1")
	c.wantTotals(1, "Ann 16, Robert 25, Cy 8")
	c.want(twoRounds, plain, "skipped 1")
}

func TestANewWinnersNoughtsDoNotHideThatASheetHasGrown(t *testing.T) {
	c := newClub(t)
	c.want("Winner,Points\nAnn,5\nBob,7", plain, "added 1")
	c.want("Winner,Points\nAnn,5\nBob,7\nCy,9", plain, "extended 1")
	c.wantTotals(1, "Ann 5, Bob 7, Cy 9")
}

func TestASessionThatHasBeenChangedTakesNoNewRows(t *testing.T) {
	c := newClub(t)
	c.want(twoRounds, plain, "added 1")
	c.change(1, func(s saved.Session) (*scoring.Session, error) {
		return s.Record(app.Stamp(), scoring.Play{Final: true, Entries: []scoring.Entry{{Player: "Ann", Text: "5"}, {Player: "Bob", Text: "0"}}})
	})
	c.want(twoRounds, plain, "skipped 1")
	c.want(twoRounds+"5,0", plain, `…added 2 ! Session 1 has the first 2 of these rounds, but has been changed since`)
	c.want(twoRounds+"5,0\n1,0", plain, "extended 2")
}

func TestASplitSheetAddsItsNewGamesAndFinishesItsLastAgain(t *testing.T) {
	const start = "Game,Ann,Bob\n1,10,0\n1,0,23\n2,0,5\n"
	c := newClub(t)
	c.want(start, byGame, "added 1, added 2")
	c.wantTotals(2, "Ann 0, Bob 5, Ann")
	c.rename(2, "Bob", "Robert")
	c.want(start+"2,30,0\n", byGame, "skipped 1, extended 2")
	c.wantTotals(2, "Ann 30, Robert 5, Robert")
	c.want(start+"2,30,0\n2,0,40\n3,1,2", byGame, "skipped 1, extended 2, added 3")
	c.wantTotals(2, "Ann 30, Robert 45, Ann")
}

func TestAGameIsKnownByItsScoresItsDateAndItsPlace(t *testing.T) {
	c := newClub(t)
	c.want("Ann,Bob\n100,50\n100,50\n7,9", games, "added 1, added 2, added 3")
	c.want("Ann,Bob\n100,50\n100,50\n7,9\n100,50", games, "skipped 1, skipped 2, skipped 3, added 4")
	c.want("Ann,Bob\n1,2\n7,9", games, "added 5, added 6")

	c = newClub(t)
	c.want("Date,Ann,Bob\n2020-01-01,100,50", games, "added 1")
	c.want("Date,Ann,Bob\n2020-01-08,100,50", games, "added 2")
	c.want("Date,Ann,Bob\n2020-01-15,1,2\n2020-01-01,100,50", games, "added 3, skipped 1")
}

func TestGamesThatHaveAllMovedDownAreStillKnown(t *testing.T) {
	c := newClub(t)
	c.want("Ann,Bob\n100,50\n7,9", games, "added 1, added 2")
	c.want("Ann,Bob\n3,4\n100,50\n7,9", games, "added 3, skipped 1, skipped 2")

	c = newClub(t)
	c.want("Ann,Bob\n1,0\n1,0\n0,1\n1,0", games, "added 1, added 2, added 3, added 4")
	c.want("Ann,Bob\n1,0\n1,0\n1,0\n0,1\n1,0", games, "skipped 1, skipped 2, added 5, skipped 3, skipped 4")
}

func TestASheetThatIsHereIsRefusedWithOtherFlags(t *testing.T) {
	const text = "Game,Date,Ann,Bob,Zo\xeb\n1,3/4/21,10,0,1\n1,,20,23,1\n2,5/4/21,30,24,9\n"
	stake := []houserules.Setting{{Key: "stake", Value: "1.00", Origin: app.CommandLine}}
	ways := []sheet.Options{
		{}, {Game: "500"}, {Flags: byGame}, {Flags: games}, {Flags: sheet.Flags{Running: true}}, {Flags: sheet.Flags{Players: []string{"Ann", "Bob"}}},
		{Flags: sheet.Flags{Dates: sheet.DayFirst}}, {Flags: sheet.Flags{Dates: sheet.MonthFirst}}, {Flags: sheet.Flags{Encoding: "windows-1251"}},
	}
	for i, first := range ways {
		c := newClub(t)
		c.wantWith(text, first, "…added 1")
		for j, second := range ways {
			if i == j {
				c.wantWith(text, second, "…skipped 1")
				continue
			}
			c.wantWith(text, second, `…first run "rummy delete 1`)
			c.wantWith(text+"3,7/4/21,40,30,9\n", second, `…first run "rummy delete 1`)
		}
	}
	c := newClub(t)
	c.want(text, byGame, "…added 1, added 2")
	c.want(text, plain, `…: this sheet is here already as sessions 1-2, read with --game rummy --split Game. `+
		`Give the same flags, or to read it another way first run "rummy delete 1-2".`)
	c.wantWith(text, sheet.Options{Flags: byGame, Rules: catalogue{stake}}, `…"rummy delete 1-2"`)
}

func TestAnotherTablesColumnsAreNotTheSameSheet(t *testing.T) {
	const text = "Ann,Bob,Cy,Dee\n1,2,3,4"
	c := newClub(t)
	c.want(text, sheet.Flags{Players: []string{"Ann", "Bob"}}, "added 1")
	c.want(text, sheet.Flags{Players: []string{"Cy", "Dee"}}, "added 2")
}

func TestAMendedCopyIsNamedWhateverItsPlayersOrTheLetterCaseOfItsFile(t *testing.T) {
	const scores, want = "\n100,20\n30,110", `…mended copy, run "rummy delete 1-2"`
	c := newClub(t)
	c.wantWith("Ann,Bob"+scores, sheet.Options{Path: "a.csv", Flags: sheet.Flags{Games: true, Players: []string{"Ann", "Bob"}}}, "added 1, added 2")
	c.wantWith("Anne,Rob"+scores, sheet.Options{Path: "a.csv", Flags: sheet.Flags{Games: true, Players: []string{"Anne", "Rob"}}}, want)

	c = newClub(t)
	c.wantWith("Ann,Bob"+scores, sheet.Options{Path: "A.csv", Flags: games}, "added 1, added 2")
	c.wantWith("Ann,Rob"+scores, sheet.Options{Path: "a.csv", Flags: games}, want)
}

// addAsTheFirstReleaseDid stores a sheet with no dates, and with no flags in its fingerprint.
func (c club) addAsTheFirstReleaseDid(players []string, rows ...[]*int) {
	setup, _ := catalogue{}.Setup("rummy")
	setup.Players = players
	s, err := scoring.FromSheet(app.Stamp, setup, scoring.Sheet{Rows: rows, Fingerprint: "9f86d0"})
	if err == nil {
		_, err = c.Create(s)
	}
	if err != nil {
		c.Fatal(err)
	}
}

func TestWhatTheFirstReleaseImportedIsKnown(t *testing.T) {
	const text = "GameID,Date,Ann,Bob\n4,2020-01-01,10,0\n4,,15,23\n"
	c := newClub(t)
	c.addAsTheFirstReleaseDid([]string{"Ann", "Bob"}, []*int{new(10), new(0)}, []*int{new(5), new(23)})
	c.want(text, plain, `…read with --game rummy --running. Give the same flags`)
	c.want(text, sheet.Flags{Running: true}, "…skipped 1 ! Some of this sheet's dates are not in session 1")

	c = newClub(t)
	c.addAsTheFirstReleaseDid([]string{"GameID", "Ann", "Bob"}, []*int{new(4), new(10), new(0)}, []*int{new(4), new(15), new(23)})
	c.want(text, plain, `…first run "rummy delete 1"`)
}

func TestAPlainSheetKeepsTheFingerprintThatTheFirstReleaseGaveIt(t *testing.T) {
	c := newClub(t)
	c.want(twoRounds, plain, "added 1")
	s, err := c.Load(1)
	if want := "920302a43fe9f4f1d1f222f4d658e2bb381db2447b9d14726058ce87e570e01e"; err != nil || s.About().Fingerprint != want {
		t.Errorf("got %v, %v; want %s", s.About().Fingerprint, err, want)
	}
}

func TestASessionThatAFileOfThisNameNoLongerHasIsNamed(t *testing.T) {
	const nights = "Date,Ann,Bob\n2020-01-01,120,30\n2020-01-08,50,101\n"
	for _, sheets := range []struct {
		flags                 sheet.Flags
		before, after, delete string
	}{
		{games, nights, strings.Replace(nights, "120", "102", 1), "1"},
		{games, nights, strings.Replace(nights, "08", "09", 1), "2"},
		{games, nights, strings.Replace(nights, "Bob", "Rob", 1), "1-2"},
		{games, "Winner,Points\nAnn,5\nBob,7", "Winner,Points\nAnn,5\nBob,7\nCy,9", "1-2"},
		{plain, twoRounds, "Ann,Bob\n7,7\n10,0\n0,23", "1"},
		{plain, "Ann,Bob,Cy\n0,5,2\n4,0,", "Ann,Bob,Cy\n0,5,2\n4,0,3", "1"},
	} {
		c := newClub(t)
		c.wantWith(sheets.before, sheet.Options{Path: "club.csv", Flags: sheets.flags}, "…added 1")
		if again := c.bringIn(sheets.before, sheet.Options{Path: "club.csv", Flags: sheets.flags}); strings.Contains(again, "!") {
			t.Errorf("%q, unchanged: %s", sheets.before, again)
		}
		c.wantWith(sheets.after, sheet.Options{Path: "new/club.csv", Flags: sheets.flags}, `…mended copy, run "rummy delete `+sheets.delete+`"`)
	}
}

func TestANewRowOfNewcomersOnlyIsAdded(t *testing.T) {
	c := newClub(t)
	c.want("Ann,Bob\n0,55", plain, "added 1")
	c.want("Ann,Bob,Cy,Dee\n0,55,,\n,,0,25", plain, "extended 1")
	c.wantTotals(1, "Ann 0, Bob 55, Cy 0, Dee 25")
}

func TestRulesThatMayNotBeWhatWasMeantGetAWarning(t *testing.T) {
	typed := func(key, value string) catalogue {
		return catalogue{[]houserules.Setting{{Key: key, Value: value, Origin: app.CommandLine}}}
	}
	newClub(t).wantWith(twoRounds, sheet.Options{Rules: typed("target-score", "100")}, "…! target-score=100 was not used")
	newClub(t).wantWith(twoRounds, sheet.Options{Flags: games, Game: "rumino"}, "…leave debts. If they were played for nothing, import it with --set stake=0")
	newClub(t).wantWith(twoRounds, sheet.Options{Flags: games, Game: "rumino", Rules: typed("stake", "2")}, "added 1, added 2")
	newClub(t).want("Ann,Bob,Winner\n510,320,Ann", games, "…! Row 2 has Ann as the winner, but Bob wins here")
	newClub(t).want("Ann,Bob,Winner\n510,320,bob", games, "added 1")
}

func TestAFinerSplitOfASheetThatIsHereIsRefused(t *testing.T) {
	const text = "Date,Game,Ann,Bob\n2024-01-05,1,10,0\n2024-01-05,2,0,23\n2024-01-12,3,5,0\n2024-01-12,4,0,30\n"
	c := newClub(t)
	c.want(text, sheet.Flags{Split: "Date"}, "added 1, added 2")
	c.want(text, games, `…first run "rummy delete 1-2"`)
	c.want(text, byGame, `…first run "rummy delete 1-2"`)
}

func TestOneRowInCommonDoesNotMakeASheetTheSame(t *testing.T) {
	c := newClub(t)
	c.want(twoRounds, games, "added 1, added 2")
	c.want("Ann,Bob\n10,0\n3,40\n5,1", plain, "added 3")
}
