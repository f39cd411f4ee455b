//go:build unix

package cmd_test

import (
	"strings"
	"testing"
)

func TestAStatementIsToldWhatToTypeAndGetsNoRuling(t *testing.T) {
	tm := newTable(t, "new rummy Mum Dad", "round 0 3").open(200, "play")
	tm.see("? Who went out?")
	tm.press("dad had 25 in round 1 not 3\r", "type: edit 1 Dad 25")
	tm.press("Aunty Sue is joining\r", "type: join NAME")
	tm.press("aces high or low\r", "type: rules set aces high or low")
	tm.press("rules aces high\r", `"rummy rules set aces high"`)
	tm.press("mum\rdad is going home\r", "type: /leave Dad")
	tm.press("didnt make it 85\r", "end it with ?")
	tm.press("the stock ran out so what now\r", tm.ruling("empty-stock"))
	tm.press("nothing but a 3\r", "Round 3")
	tm.press("join Aunty Sue 10\r", "Aunty Sue")
	tm.press("quit\r", "saved")
	tm.wantTotals("0 6 10")
}

func TestShortWordsAtThePromptsAreTakenAsMeant(t *testing.T) {
	tm := newTable(t, "new five-suits Mum Dad", "round 0 30").open(200, "play")
	tm.see("? Who went out?")
	tm.press("what's wild\r", "fours and jokers are wild")
	tm.press("score\r", "Mum has 0")
	tm.press("dead hand\r", "A dead round: nobody scores")
	tm.press("mum\rshe kept a joker and two fives\r", "Nothing is entered")
}

func TestARulingIsNotRepeatedUnderTheNextAnswer(t *testing.T) {
	tm := newTable(t, "new kalooki Mum Dad").open(200, "play")
	tm.see("? Who went out?")
	tm.press("is 38 enough to open\r", "No: 38")
	tm.press("is 55 enough to open\r", "Yes: 55")
	tm.press("quit\r", "Type")
	if times := strings.Count(tm.text(), "How many points must my first melds be worth?"); times != 1 {
		t.Errorf("the ruling is there %d times:\n%s", times, tm.text())
	}
}

// ruling returns the question under which ask prints a topic.
func (tm *terminal) ruling(topic string) string {
	question, _, _ := strings.Cut(tm.must("ask "+topic), "\n")
	return question
}

func TestEntriesWithNoCallerAreEchoedAndABareSplitAsks(t *testing.T) {
	tm := newTable(t, "new rumino Tony Sal Vic").open(80, "play")
	tm.see("? Who knocked?")
	tm.press("tony 2 sal 40 vic 70\r", "So far: Tony 2, Sal 40, Vic 70.")
	tm.press("tony\r", "Round 2")
	tm.press("split\r", "no - play on")
	tm.press("n\rpaid vic\r", "A whole evening")
	tm.press("split\re\r", "split by agreement")
}

func TestACanastaScoreIsRefusedAtItsOwnQuestion(t *testing.T) {
	tm := newTable(t, "new canasta Ann Bob Cy Dee").open(200, "play")
	tm.see("? Who went out?")
	tm.press("ann\r1 natural and 2 mixed melded 300 held K 5\r", "The word comes first")
	tm.press("1,250\r", "Bob & Dee's score")
	tm.press("\r\r\r\r5h 6h 7h\r", "✗ Bob")
	tm.press("K K K\r", "cards held")
	tm.press("\r", "Round 2")
	tm.wantTotals("1250 30 1250 30")
}

func TestSidesAreSeatedAlternatelyAndSaidBack(t *testing.T) {
	tm := newTable(t).open(200, "play")
	tm.see("? Game:")
	tm.press("canasta\rAnn and Cy against Bob and Dee\r", "in the order that they sit")
	tm.press("Ann Bob Cy Dee\r\r", "Partners: Ann & Cy against Bob & Dee")
}

func TestRulesInWordsAreTakenOrNamedAtAUsualRulesQuestion(t *testing.T) {
	tm := newTable(t).open(200, "play")
	tm.see("? Game:")
	tm.press("\rAnn Bob\ry\r", "(100):")
	tm.press("cats may watch, aces high, gran pours\r", "Nothing has changed")
	tm.see(`"gran pours" is not understood`)
	tm.press("play to 60, two decks\r", "> no - ")
	tm.press("aces are high or low and count 15, 2 jokers wild\r", "aces count 15")
}

func TestValuesAreListedByTheDecksOwnNames(t *testing.T) {
	got := newTable(t).must("rules values --game phases")
	for _, key := range []string{"values.1-9 ", "values.10-12 ", "values.skip "} {
		if !strings.Contains(got, key) {
			t.Errorf("%s is not in\n%s", key, got)
		}
	}
}
