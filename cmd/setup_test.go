//go:build unix

package cmd_test

import (
	"fmt"
	"strings"
	"testing"
)

const (
	launch      = "rummy\r"
	familySetUp = "\rGran Mum Dad Tom\races high, aces 15, anyone may lay off, play to 250\r\r"
)

func (t table) wantFamilyRules() {
	t.Helper()
	t.must("check Qh Kh Ah")
	t.must("check --not-melded 7h onto 4h 5h 6h")
	t.must("round gran out mum a 2 dad 100 tom 140")
	if s := t.standings(); s.totals() != "0 17 100 140" || s.Finished {
		t.Errorf("the game is %+v", s)
	}
}

// wantStartIn types no more than so many keys, with those that start the program, and they must reach the first round.
func (t table) wantStartIn(most int, first, keys string) {
	t.Helper()
	tm := t.open(80, "")
	tm.see(first)
	tm.press(keys[:min(len(keys), most-len(launch))], "Round 1 · Gran deals 7 each")
	if strings.Contains(tm.text(), "✗") {
		t.Errorf("an answer was refused:\n%s", tm.text())
	}
	tm.press("quit\r", "round is saved")
	tm.wantExit(0)
}

func TestFourFamilyRulesTake80KeysAndTheSameTableAgain15(t *testing.T) {
	tb := newTable(t)
	tb.wantStartIn(80, "? Game:", familySetUp)
	tb.wantFamilyRules()
	tb.must("new gin Gran Tom")
	tb.wantStartIn(15, "? Who knocked?", "new\r2\r\r")
	tb.wantFamilyRules()
	for _, between := range []string{"rummy Gran Mum Dad Tom", "500 Mum Dad", "knock Mum Dad", "kalooki Mum Dad", "gin Mum Dad"} {
		tb.must("new " + between)
	}
	tb.must("end")
	tb.wantStartIn(15, "? Play again?", "n\r6\r\r")
	tb.wantFamilyRules()
}

func TestAnEarlierTablesPlayersCanBeChanged(t *testing.T) {
	tm := newTable(t, "new rumino Ann Bob Cy --stake 2").open(80, "play")
	tm.see("? Who knocked?")
	tm.press("new\r1\r<\rAnn Bob Cy Dee\r\r\r", "pool 8.00")
}

func TestAPadIsNamedAtThePromptsAndOfferedAgainByThatName(t *testing.T) {
	tm := newTable(t).open(80, "play")
	tm.see("? Game:")
	tm.press("pad\rAnn Bob\rHearts\rn\r3 4\r", "Round 2")
	tm.press("new\r", "Hearts for Ann, Bob")
	tm.press("1\rn\r5 6\rend\r", "Play again?")
	if evening := tm.must("evening"); !strings.Contains(evening, "Hearts: Bob won") {
		t.Errorf("the evening is\n%s", evening)
	}
}

func TestTheGameMenuLeadsWithEarlierTablesAndFitsTheScreen(t *testing.T) {
	tb := newTable(t)
	for i := range 12 {
		tb.must(fmt.Sprintf("new shanghai Ann Bob --set buys=%d", i%10))
	}
	tm := tb.open(80, "play")
	tm.see("? Who went out?")
	tm.press("new\r", "presets - ")
	menu := tm.lastQuestion()
	if len(menu) > 22 || !strings.HasPrefix(menu[1], "> 1 - Shanghai for Ann, Bob · 1 buy") || !strings.Contains(menu[5], "5, 6, 7, 8, 9") {
		t.Errorf("the menu is\n%s", strings.Join(menu, "\n"))
	}
	for keys, game := range map[string]string{"r": "rummy", "g": "gin", "rumi": "rumino", "kal": "kalooki"} {
		tm.press(keys+"\r<\r", "? Game: "+game+"\n")
	}
}

func TestAnUnknownPhraseChangesNothingAndIsNotPutToAsk(t *testing.T) {
	tm := newTable(t).open(200, "play")
	tm.see("? Game:")
	tm.press("\rAnn Bob\rplay to 50, jokers may be swapped by the cat\r", "is not understood")
	tm.press("round the corner\r", "K-A-2")
	tm.press("n\ra\r60\r", "40 short of 100")
}

func TestYesGoesThroughTheUsualRulesAndThenOpensTheWholeList(t *testing.T) {
	tm := newTable(t).open(80, "play")
	tm.see("? Game:")
	tm.press("\rAnn Bob\ry\r", "(100):")
	tm.press("50\r", "> no - ")
	tm.press("<\r", "(50):")
	tm.press("60\ry\r\races worth 15\r\r\r", "the whole list")
	tm.press("y\r", "? Rule:")
	tm.press("<\rn\ra\ra 2\r", "43 short of 60")
	tm.must("check Qh Kh Ah")
}

func TestAScriptIsAskedNoNewQuestion(t *testing.T) {
	tb := newTable(t, "new gin Robert Printz")
	script := "new\nrummy\nrobert Robret Printz\ny\ntarget-score\n500\nround the corner\nyes\nn\nprint\n5\n6\njoin Dee\nPrintz: out Robert: 1 Robret: 1 Dee: 1\n"
	if code, out := tb.run(script, "play"); code != 0 {
		t.Fatalf("exit %d: %s", code, out)
	}
	if s := tb.standings(); s.totals() != "6 7 0 7" || s.Players[0].Name != "robert" {
		t.Errorf("the game is %+v", s)
	}
}

func TestAKnownNameKeepsItsSpellingAndASlipIsAskedAbout(t *testing.T) {
	tm := newTable(t, "new rummy McKay Robert Tim Lily").open(80, "play")
	tm.see("? Who went out?")
	tm.press("new\rrummy\rmckay Robret Tom\r", "Is Robret the same person as Robert?")
	tm.press("y\r", "Is Tom the same person as Tim?")
	tm.press("n\rn\rjoin lilly\r", "Is lilly the same person as Lily?")
	tm.press("y\r", "Lily joins")
	if got := fmt.Sprint(tm.standings().Players); got != "[{McKay in 0 1} {Robert in 0 1} {Tom in 0 1} {Lily in 0 1}]" {
		t.Errorf("the players are %s", got)
	}
}
