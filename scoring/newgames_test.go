package scoring_test

import "testing"

func TestIndian(t *testing.T) {
	const two, show = "indian Asha Bala", "2h 3h 4h / 5s 9c 7s / Ks Kd Kc / 8s 8c 8d 8h"
	const oneRun = "cut 9 Asha: show Bala: 2h 3h 4h 8s 8c 8d Ks Kd Kc 5s 7d 2c Ac"
	check(t, []rule{
		{"drops and a wrong show have their prices", "indian A B C D", "A: show B: drop C: middle drop D: wrong-show", "0 20 40 80"},
		{"and their letters, and 0 is the show", "indian A B C D", "A: d B: m C: w D: 0", "20 40 80 0"},
		{"out is a show too", two, "Asha: out Bala: dropped", "0 20"},
		{"a letter before cards is a suit", two, "cut 9 Asha: show Bala: d 5 6", "0 11"},
		{"a drop has no hand", two, "Asha: show Bala: drop 5", "unclear | ~no hand"},
		{"a table may have no drop", two + " first-drop=none", "Asha: show Bala: drop", "refused | ~first-drop=none"},
		{"a wrong show is not capped", two + " wrong-show=100", "Asha: show Bala: w", "0 100"},
		{"a drop ends no round", two, "Asha: drop", "needs | ~Nobody showed"},
		{"a count is capped", two, "Asha: show Bala: 95", "0 80"},
		{"points need no cut, and a lone number is points", two, "cut 7 Asha: show Bala: 7; Asha: show Bala: 7", "0 14"},
		{"cards need it", two, "Asha: show Bala: K 4", "needs | ~was cut"},
		{"wild cards and jokers count nothing", two, "cut 4 Asha: show Bala: A K 4 joker", "0 20"},
		{"a cut joker makes aces wild", two, "cut joker Asha: show Bala: A K", "0 10"},
		{"another cut scores the cards again", two, "cut 4 Asha: show Bala: A K 4; edit 1 cut K", "0 14"},
		{"a pure run alone saves nothing", two + " hand-cap=none", oneRun, "0 87"},
		{"or itself", two + " exempt=pure-run", oneRun, "0 78"},
		{"or every meld", two + " exempt=every-meld", oneRun, "0 24"},
		{"fewer than thirteen cards stand as they are", two, "cut 9 Asha: show Bala: 2h 3h 4h 5s 6s 7s", "0 27"},
		{"with a warning if one may be missing", two, "cut 9 Asha: show Bala: 2h 3h 4h 5s 6s 7s 2c 2d 2s 3c 3d 3s", "0 42 | ~as they stand"},
		{"groups stand as they lie", two, "cut 9 Asha: show Bala: 2h 3h 4h / 5s 9c 7s / Ks Kd Qd / Kc 6c 2d Ac", "0 58 | ~A better layout leaves 28"},
		{"a show's cards are checked", two, "cut 9 Asha: show " + show + " Bala: 5", "0 5"},
		{"a false show is refused, with what to enter", two, "cut 2 Asha: show " + show + " Bala: 5", "refused | ~wrong-show for Asha"},
		{"a show is all thirteen", two, "cut 9 Asha: show 2h 3h 4h 5h 6h 7h Bala: 5", "refused | ~all 13"},
		{"and has no count", two, "Asha: show 1 Bala: 5", "refused | ~every card"},
		{"but 0", two, "Asha: show 0 Bala: 5", "0 5"},
		{"101 is out, and 100 is not", "indian A B C", "points A: 0 B: 101 C: 100", "B out | deals C"},
		{"in points rummy the winner collects", "indian-points A B C point-value=0.50", "A: show B: drop C: 99; end", "100 -20 -80 | C pays A 40.00"},
		{"in deals rummy level leaders play on", "indian-deals A B", "A: show B: 30; B: show A: 10; B: show A: 20", "0 0 | deals B"},
	})
}

func TestThreeThirteen(t *testing.T) {
	const three, short = "three-thirteen Ann Bob Cy out-bonus=5", "three-thirteen Ann Bob hand-size=3,4"
	check(t, []rule{
		{"the others add their deadwood, and threes are wild first", three, "Ann: out Bob: 5h 5d 3c Cy: Kh 9d 3s", "-5 0 22"},
		{"and then fours", three, "0 1 1; Ann: out Bob: 5h 5d 3c Kd Cy: 7h 8h 4c Kd", "-10 24 11"},
		{"nothing is laid off", three, "Ann: out 5h 6h 7h Bob: 8h Kd Ac Cy: 1", "-5 19 1"},
		{"a missing hand is never a zero", three, "Ann: out Bob: 5", "needs | ~no hand for Cy"},
		{"going out melds every card", three, "Ann: out 5h 5d 6c Bob: 9 Cy: 9", "refused | ~16 in deadwood"},
		{"even one that is worth nothing", three + " values.wild=0 wild-limit=0", "Ann: out 3h 3d Bob: 9 Cy: 9", "refused | ~melds every card"},
		{"the first one typed went out first", three, "Bob: out Ann: out Cy: 12", "0 -5 12"},
		{"a second is held to the call", three, "Bob: out Ann: out 1 Cy: 12", "refused | ~Ann cannot go out"},
		{"with no call it is the first lone 0", three, "Cy: 0 Ann: 0 Bob: 4", "0 4 -5"},
		{"a correction leaves them first", three, "Bob: out Ann: out Cy: 12; edit 1 Cy: 11; edit 1 Ann: out", "0 -5 11"},
		{"unless it gives another order", three, "Bob: out Ann: out Cy: 12; edit 1 Ann: out Bob: out", "-5 0 12"},
		{"the last deal ends it, and level leaders share", short, "Ann: out Bob: 9; Bob: out Ann: 9", "wins Ann Bob"},
		{"a dead round is played again", short, "Ann: out Bob: 9; dead", "deals Ann"},
	})
}
