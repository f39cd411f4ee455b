package live

import (
	"database/sql"
	"os"
	"strings"
	"testing"
)

func (c *club) bytes() []byte { return must(os.ReadFile(c.app.Paths.Scores)) }

func (c *club) do(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func TestTheBoardWaitsForAGameAndMakesNoFile(t *testing.T) {
	c := newClub(t).serve()
	c.see("No game is going on")
	if _, err := os.Stat(c.app.Paths.Scores); err == nil {
		t.Error("it has made a score file")
	}
	if page := c.start("Ann", "Bob").see("Ann deals"); strings.Contains(page, `id="notice"`) {
		t.Error("the first game comes with a notice")
	}
}

func TestAfterAGameItShowsWhoPaysWhomForTheWholeEvening(t *testing.T) {
	c := newClub(t).start("Ann", "Bob").round("Ann: 0 Bob: 100").start("Ann", "Bob").serve()
	if strings.Contains(c.see("Round 1"), "To settle") {
		t.Error("it settles the evening in the middle of a game")
	}
	c.round("Ann: 0 Bob: 100").see("<bdi>Bob</bdi> pays <bdi>Ann</bdi> <strong>2.00")
}

func TestAFileThatIsReplacedIsFollowedAndThatIsSaid(t *testing.T) {
	for name, replace := range map[string]func(c, other *club){
		"by a move":    func(c, other *club) { c.do(os.Rename(other.app.Paths.Scores, c.app.Paths.Scores)) },
		"written over": func(c, other *club) { c.do(os.WriteFile(c.app.Paths.Scores, other.bytes(), 0o600)) },
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t).start("Annabel", "Bob").serve()
			replace(c, newClub(t).start("Cyrus", "Dee"))
			if page := c.see("Cyrus"); !strings.Contains(page, "has been replaced") || strings.Contains(page, "Annabel") {
				t.Errorf("it says nothing of that, or still has the old game:\n%s", page)
			}
		})
	}
}

func TestAnOlderCopyWrittenOverTheFileIsSaidToHaveReplacedIt(t *testing.T) {
	c := newClub(t).start("Annabel", "Bob")
	older := c.bytes()
	c.start("Cyrus", "Dee").serve()
	c.do(os.WriteFile(c.app.Paths.Scores, older, 0o600))
	if !strings.Contains(c.see("Annabel"), "has been replaced") {
		t.Error("it says nothing of that")
	}
}

func TestAFileThatIsMissingOrDamagedLeavesTheLastGameUnderANotice(t *testing.T) {
	c := newClub(t).start("Annabel", "Bob").round("Annabel: 0 Bob: 19").serve()
	sound := c.bytes()
	c.do(os.Remove(c.app.Paths.Scores))
	if !strings.Contains(c.see("The score file is missing"), "Annabel") {
		t.Error("the game has gone with the file")
	}
	c.do(os.WriteFile(c.app.Paths.Scores, []byte(strings.Replace(string(sound), `"points":19`, `"points":18`, 1)), 0o600))
	if page := c.see("The score file is damaged"); !strings.Contains(page, ">19<") {
		t.Error("it does not show the game as it last stood")
	}
	c.do(os.WriteFile(c.app.Paths.Scores, sound, 0o600))
	c.until("the notice to go", func() bool { return !strings.Contains(get(c.url).body, "is damaged") })
}

func TestTheBoardRecoversNoJournal(t *testing.T) {
	writing, crashed := newClub(t).start("Ann", "Bob"), newClub(t)
	db := must(sql.Open("sqlite", writing.app.Paths.Scores+"?_pragma=cache_size(1)"))
	defer db.Close()
	tx := must(db.Begin())
	must(tx.Exec(`UPDATE events SET event = zeroblob(100000)`)) // too much for the cache, so it reaches the file
	torn, journal := writing.bytes(), must(os.ReadFile(writing.app.Paths.Scores+"-journal"))
	writing.do(tx.Rollback())
	crashed.do(os.WriteFile(crashed.app.Paths.Scores, torn, 0o600))
	crashed.do(os.WriteFile(crashed.app.Paths.Scores+"-journal", journal, 0o600))

	crashed.serve().see("A crash has cut short")
	if string(crashed.bytes()) != string(torn) {
		t.Fatal("the board has written to the file")
	}
	must(crashed.app.Load())
	crashed.see("Ann deals")
}
