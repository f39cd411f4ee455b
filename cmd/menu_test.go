//go:build unix

package cmd_test

import (
	"strings"
	"testing"
)

// pick opens the menu first, as an Enter among lines that are typed ahead is passed over.
func (tm *terminal) pick(keys, text string) {
	tm.Helper()
	tm.press("\r", "quit - ")
	tm.press(keys, text)
}

func TestTheMenuHasEveryJobOfAnEvening(t *testing.T) {
	tm := newTable(t, "new rummy Ann Bob Cy --stake 1", "round 0 12 30").open(80, "play", "BROWSER=true", "HOME="+t.TempDir())
	tm.see("? Who went out?")
	tm.press("\r", "quit - ")
	if menu := tm.lastQuestion(); len(menu) > 22 {
		t.Errorf("the menu is\n%s", strings.Join(menu, "\n"))
	}
	tm.press("j\rDee\r", "? Dee starts on (30):")
	tm.press("\r", "Dee joins at 30")
	tm.pick("j\rEve\rlots\r", "is not points")
	tm.press("5\r", "Eve joins at 5")
	tm.pick("le\rc\r", "Cy leaves")
	tm.wantTotals("0 12 30 30 5")
	tm.pick("pr\r", "Wrote the standings")
	tm.pick("sp\r", "equally - ")
	tm.press("\r", "split by agreement")
	tm.pick("ev\r", "? Menu: evening\n")
	tm.pick("u\r", "open again")
	tm.pick("en\r", "and takes the pool")
	tm.pick("n\r", "? Game:")
}

func TestTheMenuOffersBothSplitsAndTheBoardAndThenToMarkTheGamePaid(t *testing.T) {
	tm := newTable(t, "new indian Ann Bob Cy --stake 10", "round 0 20 25").open(80, "play", "BROWSER=true")
	tm.see("? Who")
	tm.pick("boa\r", "share - on phones")
	tm.press("here\r", "on this machine only")
	tm.pick("sp\r", "equally - ")
	tm.press("d\r", "split by drops: Ann 20.00, Bob 10.00")
	tm.pick("pa\r", "Marked as paid")
}

func TestEditShowsTheRoundAndAsksPlayerByPlayer(t *testing.T) {
	tm := newTable(t, threePlayers, "round Ann: out Bob: K 9 Cy: 24", "round 0 1 2", "edit 1 Cy: 25").open(80, "play")
	tm.see("? Who went out?")
	tm.pick("ed\r", "? Which round? (2)")
	tm.press("1\r", "Bob: K 9 = 19")
	tm.press("\rk z\r", "is not a card")
	tm.press("k 8\r", "? Cy (25):")
	tm.press("\r", "Correction of round 1: Ann 0, Bob 18, Cy 25")
	tm.press("edit 2\r7\rout\r\r", "Correction of round 2: Ann 7, Bob 0, Cy 2")
	tm.press("edit 1\r\r\r\r", "Round 1 stays as it was")
	tm.press("edit 1\r\r5\rquit\r", "middle of correcting round 1")
	tm.wantTotals("7 18 27")
}

func TestThePromptsNeedNoColons(t *testing.T) {
	for _, c := range []struct{ table, keys, seen, totals string }{
		{"rummy Ann Bob Cy", "ann out bob 12 cy k q\r", "Round 2", "0 12 20"},
		{"rummy Ann Bob Cy", "a\rcy 9 bob 4 5\r", "Round 2", "0 9 9"},
		{"gin Ann Jack", "ann ace\rjack 4\r", "Round 2", "13 0"},
		{"rummy Ann Bob Jack", "ann out bob king jack 4\r", "Put a colon", "0 0 0"},
		{"indian Ann Bob Sam", "sam drop\r", "Sam dropped\n? Who showed?", "0 0 0"},
	} {
		tm := newTable(t, "new "+c.table).open(200, "play")
		tm.see("? Who")
		tm.press(c.keys, c.seen)
		tm.wantTotals(c.totals)
	}
}
