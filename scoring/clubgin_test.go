package scoring_test

import "testing"

func TestGinForThree(t *testing.T) {
	const three, first = "gin Ann Bob Cy", "Ann: knock 5 Bob: 25"
	check(t, []rule{
		{"the first two begin", three, "", "deals Ann | playing Ann Bob"},
		{"the winner stays, and the one who comes in deals", three, first, "20 0 0 | deals Cy | playing Ann Cy"},
		{"whichever of them won", three, "Bob: knock 5 Ann: 25", "deals Cy | playing Bob Cy"},
		{"a dead hand changes nothing", three, first + "; dead", "deals Cy | playing Ann Cy"},
		{"nor do final points that are level", three, "points Ann: 0 Bob: 0", "deals Ann | playing Ann Bob"},
		{"any two may play", three, "Cy: knock 5 Bob: 25", "0 0 20 | deals Ann | playing Ann Cy"},
		{"the third may be called away", three, first + " Cy: away", "20 0 0"},
		{"three may not", three, first + " Cy: 9", "refused | ~2 at most"},
		{"not with final points either", three, "points Ann: 1 Bob: 2 Cy: 3", "refused | ~2 at most"},
		{"nor by a correction", three, first + "; edit 1 Cy: 9", "refused | ~2 at most"},
		{"which may change who played", three, first + "; edit 1 Cy: 9 Bob: away", "4 0 0 | deals Bob"},
		{"only the other who is due is asked for", three, "Ann: knock 5", "needs | ~no hand for Bob."},
		{"unless the third knocked", three, "Cy: knock 5", "needs | ~no hand for Ann or Bob."},
		{"or one who is due is away", three, "Ann: knock 5 Bob: away", "needs | ~no hand for Cy."},
		{"a row is for the two who are due", three, first + "; 25 knock 5", "20 0 20"},
		{"the deal may go to the other of the two", three, "dealer Bob", "deals Bob | playing Ann Bob"},
		{"or to the third, who then plays the one who was to start", three, "dealer Cy", "deals Cy | starts Bob | playing Bob Cy"},
		{"the winner starts, from either side of the dealer", three, "Bob: knock 5 Ann: 25", "deals Cy | starts Bob"},
		{"if the one who was to start leaves, the next does", three, first + "; leave Ann", "deals Cy | starts Bob"},
		{"a third who joins comes in against the last winner", "gin Ann Bob", first + "; dead; join Cy", "deals Cy | playing Ann Cy"},
		{"or waits, if no hand has been won", "gin Ann Bob", "join Cy", "deals Ann | playing Ann Bob"},
		{"when one leaves the other two play on", three, first + "; leave Cy; " + first, "40 0 0 | deals Bob"},
		{"everyone has boxes, and each settles with each", three + " point-value=0.01", first + "; Cy: knock 5 Ann: 45; Cy: gin Bob: 35",
			"45 0 250 | wins Cy | Bob pays Cy 2.95 | Ann pays Cy 1.60"},
		{"unless the table pays the winner", three + " point-value=0.01 pay=winner", first + "; Cy: knock 5 Ann: 45; Cy: gin Bob: 35", "Bob pays Cy 2.50"},
		{"the winner never pays, whatever the boxes do", three + " point-value=0.01 game-bonus=0 box-bonus=200",
			"Bob: knock 1 Ann: 2; Bob: knock 1 Cy: 2; Ann: gin Bob: 75", "300 402 0 | wins Ann | Cy pays Bob 4.02 | Cy pays Ann 3.00"},
		{"a shutout is when nobody else won a hand", three, first + "; Ann: gin Cy: 55", "350 0 0"},
		{"only two are dealt in, so a big deal fits", three + " hand-size=20", first, "20 0 0"},
	})
}

func TestExtraBoxes(t *testing.T) {
	const two = "gin Ann Bob gin-boxes=2 undercut-boxes=1"
	check(t, []rule{
		{"a gin and an undercut earn their own", two, "Ann: knock 8 Bob: 7; Ann: gin Bob: 75", "275 76"},
		{"a big gin counts as a gin", two + " shutout=none", "Ann: big-gin Bob: 69", "275 0"},
		{"a plain knock earns none", two + " shutout=none", "Ann: knock 1 Bob: 51; Ann: knock 1 Bob: 51", "250 0"},
		{"a shutout that doubles everything doubles them too", two + " shutout=double-total", "Ann: gin Bob: 75", "550 0"},
	})
}

func TestHollywood(t *testing.T) {
	const two = "hollywood X Y shutout=none"
	const seven = "points X: 18 Y: 0; points X: 0 Y: 12; points X: 25 Y: 0; points X: 0 Y: 30; points X: 15 Y: 0; points X: 22 Y: 0; points X: 0 Y: 20"
	const closed, swept = seven + "; points X: 25 Y: 0", "X: knock 2 Y: 34; X: knock 2 Y: 30; X: knock 2 Y: 47"
	check(t, []rule{
		{"a win goes where the player has scored, and in one column more", two, seven, "column [80 62] | column [62 50] | column [37 20] | 179 132"},
		{"a column closes at the target, with its own bonuses", two, closed, "column [330 137] X | column [87 50] | column [62 20] | deals X"},
		{"one who was shut out starts in the next open column", two, swept + "; Y: knock 2 X: 12", "column [280 0] X | column [73 10] | column [45 0]"},
		{"a shutout goes by the column", "hollywood X Y", swept, "column [385 0] X"},
		{"the game ends when all have closed, and the sums are paid for", two + " point-value=0.01", swept + "; Y: knock 2 X: 12; X: gin Y: 35", "wins X | Y pays X 8.08"},
		{"the best sum wins, whoever closed the last", two + " columns=2", "X: gin Y: 80; Y: gin X: 75", "230 225 | wins X"},
		{"level sums share", two + " columns=2", "X: gin Y: 75; Y: gin X: 75", "wins X Y"},
		{"a win of no points still starts a column", two + " undercut-bonus=0", "X: knock 5 Y: 5; Y: knock 1 X: 11", "0 20"},
		{"a penalty goes in the first open column", two, closed + "; penalty Y 7", "column [330 137] X | column [87 43]"},
		{"and never closes one", two, seven + "; bonus X 50", "column [130 62]"},
		{"a correction works every column out afresh", two, closed + "; penalty Y 7; edit 8 X: 5", "column [85 55] | column [67 50]"},
		{"a higher target reopens a column that the last round closed", two, closed + "; set target-score=150", "column [105 62]"},
		{"and leaves another column's bonuses alone", two + " columns=2", "X: gin Y: 80; Y: gin X: 75; set target-score=150", "column [230 0] X | column [0 100]"},
		{"but not an earlier one", two, closed + "; dead; set target-score=400", "column [330 137] X"},
		{"a column keeps the bonuses that it closed with", two, closed + "; set box-bonus=1; set target-score=101", "column [330 137] X"},
		{"ending early gives open columns no bonuses", two, closed + "; end", "479 207 | wins X"},
		{"a newcomer is level in every column", two, seven + "; join Z", "179 132 132 | column [62 50 50]"},
		{"the columns are fixed by the first round", two, "dead; set columns=2", "refused | ~cannot change"},
	})
}
