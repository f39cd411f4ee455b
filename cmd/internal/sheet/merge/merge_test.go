package merge_test

import (
	"fmt"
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

type books struct{ set []houserules.Setting }

func (books) Has(string) bool { return false }

func (b books) Setup(name string) (scoring.Setup, error) {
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
func (c club) bringIn(text string, options sheet.Options) string {
	options.Path = "file"
	if options.Rules == nil {
		options.Rules = books{}
	}
	reading, err := sheet.Read([]byte(text), options)
	if err != nil {
		c.Fatal(err)
	}
	var results []saved.Imported
	err = c.Importing(false, func(in *ledger.Intake) (err error) {
		results, err = merge.Into(in, reading, func() {})
		return err
	})
	if err != nil {
		return err.Error()
	}
	var outcomes []string
	for _, r := range results {
		outcomes = append(outcomes, fmt.Sprint(r.Outcome, " ", r.Stored.Number))
	}
	return strings.Join(append([]string{strings.Join(outcomes, ", ")}, reading.Warned()...), " ! ")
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
	c.want(text, plain, `file: this sheet is here already as sessions 1-2, read with --game rummy --split Game. `+
		`Give the same flags, or to read it another way first run "rummy delete 1-2".`)
	c.wantWith(text, sheet.Options{Flags: byGame, Rules: books{stake}}, `…"rummy delete 1-2"`)
}

func TestAnotherTablesColumnsAreNotTheSameSheet(t *testing.T) {
	const text = "Ann,Bob,Cy,Dee\n1,2,3,4"
	c := newClub(t)
	c.want(text, sheet.Flags{Players: []string{"Ann", "Bob"}}, "added 1")
	c.want(text, sheet.Flags{Players: []string{"Cy", "Dee"}}, "added 2")
}

// addAsTheFirstReleaseDid stores a sheet with no dates, and with no flags in its fingerprint.
func (c club) addAsTheFirstReleaseDid(players []string, rows ...[]*int) {
	setup, _ := books{}.Setup("rummy")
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
	c.want(text, sheet.Flags{Running: true}, "…skipped 1 ! Session 1 lacks some of this sheet's dates")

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

func TestAMendedSheetNamesTheSessionThatItReplaces(t *testing.T) {
	const warning = `…added 2 ! Session 1 is much like the game that begins in row 2`
	for _, mended := range []string{"Ann,Bob\n1,0\n0,9\n3,0\n0,4", "Ann,Bob\n7,7\n1,0\n0,2\n3,0\n0,4"} {
		c := newClub(t)
		c.want("Ann,Bob\n1,0\n0,2\n3,0\n0,4", plain, "added 1")
		c.want(mended, plain, warning)
		c.want("Ann,Bob\n0,4\n3,0\n8,0\n1,0", plain, "added 3")
	}
	c := newClub(t)
	c.want("Date,Ann,Bob\n2020-01-01,100,50", games, "added 1")
	c.want("Date,Ann,Bob\n2020-01-01,100,55", games, warning)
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

func TestASheetThatCameInHalfwayThroughARoundNamesThatSession(t *testing.T) {
	const text = "Round,Player,Score\n1,Ann,0\n1,Bob,5\n1,Cy,2\n2,Ann,4\n2,Bob,0\n"
	c := newClub(t)
	c.want(text, plain, "added 1")
	c.want(text+"2,Cy,3", plain, `…run "rummy delete 1"`)
}
