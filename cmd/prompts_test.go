//go:build unix

package cmd_test

import (
	"strings"
	"syscall"
	"testing"
)

// lastQuestion returns the lines from the last question on.
func (tm *terminal) lastQuestion() []string {
	text := "\n" + tm.text()
	return strings.Split(text[strings.LastIndex(text, "\n? ")+1:], "\n")
}

func TestTheRuleMenuFitsTheScreenAndReachesEveryRule(t *testing.T) {
	tm := newTable(t).open(80, "play")
	tm.see("? Game:")
	tm.press("\rAnn Bob\rall\r", "Money - ")
	if menu := tm.lastQuestion(); len(menu) > 22 {
		t.Errorf("the menu is\n%s", strings.Join(menu, "\n"))
	}
	tm.press("min-r\r4\rn\r", "? Who went out?")
	tm.press("check 4h 5h 6h\r", "min-run=3")
}

func TestASentenceIsPutToAsk(t *testing.T) {
	tm := newTable(t, "new rummy Ann Bob").open(200, "play")
	tm.see("? Who went out?")
	ruling, _, _ := strings.Cut(strings.TrimSpace(tm.must("ask what if the stock runs out")), "\n")
	ruling = ruling[:min(len(ruling), 30)]
	for i, keys := range []string{"what if the stock runs out\r", "a\rand what if the stock runs out?\r"} {
		tm.press(keys, ruling)
		tm.until("the ruling", func() bool { return strings.Count(tm.text(), ruling) > i })
	}
	tm.press("<\rrematch if the stock runs out?\ra\r", "runs out?\n")
	tm.press("king nine fuor\r", `"fuor" is not a card`)
	tm.press("k94\r", "Round 2")
	tm.wantTotals("0 23")
	if got := tm.query("SELECT count(*) FROM sessions"); got != "1" {
		t.Errorf("there are %s sessions, want 1", got)
	}
}

func TestLeavingARoundThatCouldNotBeSavedIsNoSuccess(t *testing.T) {
	for _, keys := range []string{"a\r5\r", "round Ann: out Bob: 5\r"} {
		tm := newTable(t, "new rummy Ann Bob").open(80, "play")
		tm.see("? Who went out?")
		tm.must("delete 1 --yes")
		tm.press(keys, "✗")
		tm.press("quit\r", "is not saved")
		tm.wantExit(3)
	}
}

func TestARoundThatIsSavedAtTheSecondTryIsASuccess(t *testing.T) {
	tm := newTable(t, "new rummy Ann Bob").open(80, "play")
	tm.see("? Who went out?")
	scores := read(t, tm.db)
	write(t, tm.db, "some other program's file")
	tm.press("a\r5\r", "✗")
	write(t, tm.db, scores)
	tm.press("5\rquit\r", "round is saved")
	tm.wantExit(0)
	tm.wantTotals("0 5")
}

func TestTheQuestionIsDrawnAgainAfterAStop(t *testing.T) {
	for env, want := range map[string]string{"TERM=xterm": "cards: k9\n? Bob's cards: k9", "TERM=dumb": "cards: k9? Bob's cards:"} {
		tm := newTable(t, "new rummy Ann Bob").open(80, "play", env)
		tm.see("? Who went out?")
		tm.press("a\r", "? Bob's cards:")
		tm.press("k9", "cards: k9")
		if err := tm.process.Process.Signal(syscall.SIGCONT); err != nil {
			t.Fatal(err)
		}
		tm.see(want)
		tm.press("4\r", "Round 2")
		tm.wantTotals("0 23")
	}
}

func TestCtrlDSavesNoHalfHandOnADumbTerminal(t *testing.T) {
	tm := newTable(t, "new rummy Ann Bob").open(80, "play", "TERM=dumb")
	tm.see("? Who went out?")
	tm.press("a\rk9\x04\x04", "middle of round 1")
	tm.wantExit(0)
	tm.wantTotals("0 0")
}

func TestAPersonIsAskedWhatADoubtfulEntryMeant(t *testing.T) {
	for _, c := range []struct{ game, keys, asked, answer, totals string }{
		{"rummy", "a\r2345\r", "1: the cards 2 3 4 5 = 14", "1\r", "0 14"},
		{"rummy --target 9000", "a\r2345\r", "2: 2345 points", "2\r", "0 2345"},
		{"rummy", "a\r2345\r3456\r", "1: the cards 3 4 5 6 = 18", "1\r", "0 18"},
		{"rummy", "0 2345\r", "? Which does Bob have?", "23\r", "0 23"},
		{"500", "a\r60\r10-5\r", "1: a score of 10 - 5 = 5", "1\r", "60 5"},
		{"500", "a\r60\r10-5\r", "2: holding the cards 10 5", "2\r\r", "60 -15"},
		{"500", "a\r60\rk 9 4\r", "? What did Bob meld?", "45\r", "60 22"},
		{"500", "a\r60\rk 9 4\r", "? What did Bob meld?", "\rlog\r", "60 -23"}, // with a line typed ahead
	} {
		tm := newTable(t, "new "+c.game+" Ann Bob").open(80, "play")
		tm.see("? Who went out?")
		tm.press(c.keys, c.asked)
		tm.press(c.answer, "Round 2")
		tm.wantTotals(c.totals)
	}
}

func TestPlayersComeAndGoBeforeTheNextStakesGoIn(t *testing.T) {
	tm := newTable(t, "new rumino Ann Bob Cy Dee", "round Ann: rumino").open(80, "play")
	tm.see("? Play again?")
	tm.press("leave d\rleave Cy\rjoin bob\r", "Bob is playing already")
	tm.press("/join \"Mary Ann\"\r", "Next game: Ann, Bob, Mary Ann.")
	tm.press("y\r", "? Who knocked?")
	if s := tm.standings(); s.Pool != "3.00" || len(s.Players) != 3 || s.Players[2].Name != "Mary Ann" {
		t.Errorf("the rematch is %+v", s)
	}
}

func TestOneWhoIsNotOfferedARebuyIsToldWhy(t *testing.T) {
	tm := newTable(t, "new indian Ann Bob Cy", "round 0 80 80").open(80, "play")
	tm.see("? Who showed?")
	tm.press("9 0 25\r", "Cy cannot rebuy. Bob has 80")
}

func TestARulesNameAtTheSetUpAsksForItsValue(t *testing.T) {
	tm := newTable(t).open(80, "play")
	tm.see("? Game:")
	tm.press("gin\rAnn Bob\rstake\r", "? stake:")
	tm.press("2\rn\r", "pool 4.00")
}

func TestASentenceWithCardsIsRuledOnAndIsNoHand(t *testing.T) {
	tm := newTable(t, "new rummy Ann Bob").open(200, "play")
	tm.see("? Who went out?")
	tm.press("is 9 10 J of clubs a run\r", "✓")
	tm.press("a\rare two sixes and a seven a set\r", "✗")
	tm.press("queen of hearts and fuor of clubs\r", "is not a card")
	tm.press("two eights and a three\r", "Round 2")
	tm.wantTotals("0 19")
}

func TestThePenaltyForABadMeldIsMentionedOnceASitting(t *testing.T) {
	_, out := newTable(t, "new rummy Ann Bob").run("check Qh Kh Ah\ncheck 2h 5c 9d\nask is 2h 5c 9d a run\n", "play")
	if strings.Count(out, "✗") != 3 || strings.Count(out, "If it was laid down") != 1 {
		t.Errorf("the prompts say:\n%s", out)
	}
}
