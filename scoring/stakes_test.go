package scoring_test

import "testing"

func TestTonk(t *testing.T) {
	const three = "tonk Ann Bob Cy"
	check(t, []rule{
		{"going out is paid 1 by each, and needs no hands", three, "Ann: out", "2 -1 -1 | so far 2.00 -1.00 -1.00"},
		{"a tonk is paid 2", three, "Bob: tonk", "-2 4 -2"},
		{"final points that do not balance move no money", three, "points Ann: 3 Bob: 0 Cy: 0", "3 0 0 | so far 0.00 0.00 0.00 | ~move no money"},
		{"so is a dealt 49 or 50", three, "Cy: dealt", "-2 -2 4"},
		{"but not 48", three, "Cy: dealt K K Q J 8", "refused | ~49 or 50"},
		{"a drop needs every count", three, "Ann: drop 7 Bob: 9", "needs | ~no hand for Cy"},
		{"the lowest alone is paid 1", three, "Ann: drop 7 Bob: 9 Cy: 20", "2 -1 -1"},
		{"a beaten dropper pays 2, and the rest pay the lowest", three, "Ann: drop 12 Bob: 9 Cy: 20", "-2 3 -1"},
		{"a tie catches the dropper too", three, "Ann: drop 12 Bob: 9 Cy: 12", "-4 3 1"},
		{"when the stock runs out each lowest is paid 1 by the rest", three, "9 9 20", "1 1 -2"},
		{"points are stakes", three + " point-value=0.25", "Ann: tonk; end", "Bob pays Ann 0.50 | Cy pays Ann 0.50"},
	})
}

func TestThePad(t *testing.T) {
	const three, four = "pad Ann Bob Cy", "pad Ann Bob Cy Dee teams=2"
	check(t, []rule{
		{"a round is any whole numbers", three, "0 -26 2345", "0 -26 2345 | places 2 3 1 | no notes"},
		{"and no cards", three, "Ann: K Bob: 1 Cy: 2", "unclear"},
		{"or calls", three, "Ann: out Bob: 1 Cy: 2", "unclear"},
		{"the lowest may win, at a target", three + " wins=lowest target-score=100", "100 5 9", "wins Bob"},
		{"level leaders share", three + " rounds=1", "9 9 5", "wins Ann Bob"},
		{"a row may be for the sides", four, "120 -40", "120 -40 120 -40"},
		{"or for the players", four, "1 2 3 4", "4 6 4 6"},
	})
}

func TestAPriceForEachHand(t *testing.T) {
	const three = "kalooki Ann Bob Cy hand-price=0.10"
	check(t, []rule{
		{"everyone else in the round pays whoever went out", three, "0 5 9; Ann: 5 Bob: out Cy: away", "so far 0.10 0.00 -0.10"},
		{"going rummy has its own price instead", three + " rummy-price=0.25", "Ann: rummy Bob: 5 Cy: 9", "so far 0.50 -0.25 -0.25"},
		{"a stake counts only at the end", three + " stake=1", "0 5 9", "so far 0.20 -0.10 -0.10"},
		{"when it is all settled together", three + " stake=1", "0 5 9; end", "nets 2.20 -1.10 -1.10"},
	})
}

func TestPairwiseALeaverSettlesOnTheTotalsWhenTheyLeft(t *testing.T) {
	const three = "rummy Ann Bob Cy pay=pairwise point-value=0.10 target-score=none"
	check(t, []rule{
		{"so later rounds neither cost them nor pay them", three, "0 10 20; leave Cy; 40 0; 0 50; end", "nets 4.00 -1.00 -3.00"},
	})
}

func TestLargerTables(t *testing.T) {
	check(t, []rule{
		{"Indian seats twelve", "indian A B C D E F G H I J K L", "", "seated 12"},
		{"Rummy seats eight with two packs", "rummy A B C D E F G H packs=2", "", "seated 8"},
		{"and its refusal says so", "rummy A B C D E F G", "", "refused | ~packs=2"},
	})
}
