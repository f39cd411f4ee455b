package scoring_test

import "testing"

func TestHouseRulesOnTheScore(t *testing.T) {
	const long = three + " target-score=500"
	check(t, []rule{
		{"the cap comes before the doubling", long + " hand-cap=40", "Ann: rummy Bob: 55 Cy: 40", "0 80 80"},
		{"the bonus for going out is never doubled", long + " out-bonus=5", "Ann: rummy Bob: 5 Cy: 6", "-5 10 12"},
		{"going rummy earns its own on top", long + " out-bonus=5 rummy-bonus=20", "Ann: rummy Bob: 5 Cy: 6; Bob: out Ann: 1 Cy: 1", "-24 5 13"},
		{"where the highest wins a bonus adds", long + " out-bonus=5 scoring=to-winner", "Ann: out Bob: 5 Cy: 6", "16 0 0"},
		{"so it does in 500", "500 Ann Bob out-bonus=25", "Ann: out 60 Bob: -10; Ann: 5 Bob: 5", "90 -5"},
		{"the winner collects what the losers lose", three + " scoring=winner-collects", "Ann: out Bob: 5 Cy: 16", "21 -5 -16 | places 1 2 3"},
		{"and each pays on their own points, before any bonus or penalty", three + " scoring=winner-collects out-bonus=7 point-value=0.10",
			"Ann: out Bob: 5 Cy: 16; penalty Bob 50; end", "28 -55 -16 | nets 2.10 -0.50 -1.60 | Cy pays Ann 1.60 | Bob pays Ann 0.50"},
		{"pairwise, each pays each who did better", three + " pay=pairwise point-value=0.01",
			"points Ann: 0 Bob: 80 Cy: 100", "Cy pays Ann 1.20 | Bob pays Ann 0.60"},
		{"a wild rank may follow the deal, at its own value", "rummy Ann Bob wild=hand-size hand-size=5,6 values.wild=20",
			"Ann: out Bob: 5 6; Ann: out Bob: 5 6", "0 51"},
		{"a lone number that is this round's wild card is not guessed", "rummy Ann Bob wild=hand-size hand-size=5 values.wild=20",
			"Ann: out Bob: 5", "unclear | ~5+0"},
		{"a cut is refused where none is made", three, "cut 5 Ann: out Bob: 1 Cy: 2", "unclear | ~wild=cut"},
	})
}

func TestElimination(t *testing.T) {
	const four, bobOut = "rummy Ann Bob Cy Dee elimination=yes stake=4", "points Ann: 0 Bob: 100 Cy: 71 Dee: 30"
	check(t, []rule{
		{"the target puts a player out, and play goes on", four, bobOut, "Bob out | deals Cy"},
		{"the last one in wins, and no points are paid for", four + " point-value=1", "points Ann: 9 Bob: 100 Cy: 100 Dee: 100", "wins Ann | Bob pays Ann 4.00"},
		{"if the rounds run out first the lowest still in wins", four + " rounds=1", bobOut, "wins Ann | Bob out | places 1 4 3 2"},
		{"there is no rebuy unless the table has one", four, bobOut + "; rebuy Bob", "refused | ~rebuy=lowest"},
		{"nor without elimination", three + " rebuy=lowest", "rebuy Bob", "refused | ~elimination=yes"},
		{"nor in a game that has none", "gin Ann Bob", "rebuy Bob", "refused | ~Gin has no rebuys"},
		{"a rebuy may be one above the highest, at its own price", four + " rebuy=highest+1 rebuy-price=2", bobOut + "; rebuy Bob", "0 72 71 30 | pool 18.00"},
		{"but not onto the target", four + " rebuy=highest+1", "points Ann: 0 Bob: 100 Cy: 99 Dee: 1; rebuy Bob", "refused | ~at 100, which is out"},
		{"one short of it will do", four + " rebuy=highest+1", "points Ann: 0 Bob: 100 Cy: 98 Dee: 1; rebuy Bob", "0 99 98 1"},
		{"and so will the highest total itself", four + " rebuy=highest", "points Ann: 0 Bob: 100 Cy: 99 Dee: 1; rebuy Bob", "0 99 99 1"},
		{"a round of two still counts when a correction puts a third player out", four,
			"points Ann: 0 Bob: 9 Cy: 9 Dee: 9; points Ann: 1 Bob: 2 Cy: 3 Dee: away; edit 1 Bob: 100", "1 100 12 9"},
		{"a survivor at the ceiling allows it", four + " rebuy=lowest rebuy-ceiling=71", bobOut + "; rebuy Bob", "0 0 71 30"},
		{"and one above it does not", four + " rebuy=lowest rebuy-ceiling=70", bobOut + "; rebuy Bob", "refused | ~rebuy-ceiling=71"},
		{"it may be chosen before the first round", three, "set elimination=yes; points Ann: 0 Bob: 100 Cy: 1", "Bob out"},
		{"and not after", three, "dead; set elimination=yes", "refused | ~cannot change"},
	})
}

func TestASplitPool(t *testing.T) {
	const four, two = "rumino Ann Bob Cy Dee stake=2.50", "points Ann: 10 Bob: 100 Cy: 70 Dee: 120"
	check(t, []rule{
		{"those still in share equally, and the places stand", four, two + "; split", "wins Ann | Bob pays Ann 2.50 | Dee pays Cy 2.50"},
		{"odd cents go by seat", "rumino Ann Bob Cy stake=0.01", "points Ann: 9 Bob: 1 Cy: 100; split", "wins Bob | Cy pays Ann 0.01"},
		{"amounts may be agreed", four, two + "; split Ann=600 Cy=400", "Bob pays Ann 2.50 | Dee pays Cy 1.50 | Dee pays Ann 1.00"},
		{"they add up to the pool", four, two + "; split Ann=600 Cy=500", "refused | ~11.00, and the pool is 10.00"},
		{"they are for those who are in", four, two + "; split Ann=600 Bob=400", "refused | ~Bob is not in"},
		{"nobody has two", four, two + "; split Ann=600 ann=400", "unclear | ~two shares"},
		{"a correction that spoils them leaves equal shares", four, two + "; split Ann=100 Cy=900; edit 1 Cy: 100 Bob: 50",
			"aside 1 | Cy pays Ann 2.50 | Dee pays Bob 2.50"},
		{"points are still paid to the winner", "rummy Ann Bob stake=1 point-value=0.10", "Ann: out Bob: 5; split", "Bob pays Ann 0.50"},
	})
}

func TestPartners(t *testing.T) {
	const four = "Ann Bob Cy Dee teams=2"
	check(t, []rule{
		{"partners sit alternately, and share a total and a place", "500 " + four, "Ann: out 85 Bob: 40 Cy: 15 Dee: -10; penalty Dee 10", "100 20 100 20 | places 1 2 1 2"},
		{"the target goes by it, and both win", "500 " + four + " stake=1", "Ann: 300 Bob: 1 Cy: 200 Dee: 1", "wins Ann Cy | Bob pays Ann 1.00 | Dee pays Cy 1.00"},
		{"level sides play on", "500 " + four, "Ann: 300 Bob: 499 Cy: 200 Dee: 1", "deals Bob"},
		{"going rummy doubles only the opponents' cards", "rummy " + four, "Ann: rummy Bob: 10 Cy: 7 Dee: 5", "7 30 7 30"},
		{"each loser pays by the sides' totals", "rummy " + four + " point-value=0.10", "Ann: out Bob: 10 Cy: 7 Dee: 5; end", "Bob pays Ann 0.80 | Dee pays Cy 0.80"},
		{"three sides of two", "contract A B C D E F teams=3", "A: out B: 10 C: 20 D: 30 E: 5 F: 15", "30 15 35 30 15 35 | places 2 1 3 2 1 3"},
		{"sides are equal", "500 A B C D E teams=2", "", "refused | ~equal sides"},
		{"and of two or more", "500 Ann Bob teams=2", "", "refused | ~equal sides"},
		{"nobody joins", "500 " + four, "join Eve", "refused | ~rename"},
		{"or leaves", "500 " + four, "leave Cy", "refused | ~rename"},
		{"teams are fixed at the start", "500 Ann Bob Cy Dee", "set teams=2", "refused | ~cannot change"},
	})
}
