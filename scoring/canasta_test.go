package scoring_test

import "testing"

func TestCanasta(t *testing.T) {
	const four, two = "canasta Ann Bob Cy Dee", "canasta Ann Bob"
	const melds = "K K K K K K K / 5 5 5 5 5 2 joker / A A A"
	check(t, []rule{
		{"four players are two sides", four, "", "sides Ann & Cy, Bob & Dee"},
		{"unless the table plays alone", four + " teams=none", "", "sides Ann, Bob, Cy, Dee"},
		{"a lone number is taken as it is, however large", four, "Ann: out 4900 Bob: -20", "4900 -20 4900 -20 | no notes"},
		{"a row has a number for each side", four, "1300 95", "1300 95 1300 95"},
		{"a side scores its books, threes, going out and melds, less what it holds", four,
			"Cy: out natural 1 mixed 1 red 2 melded 225 held 25 Dee: 0", "1300 0 1300 0"},
		{"books are found among the cards", four, "Ann: out red 2 melded " + melds + " held K 10 5 Bob: 0", "1300 0 1300 0"},
		{"clean and dirty are natural and mixed", four, "Ann: clean 1 dirty 1 melded 200 Bob: 0", "1000 0 1000 0"},
		{"a red canasta is a natural one, and no red three", four, "Ann: 1 red canasta 2 black books 1 red three 300 melded Bob: 0", "1500 0 1500 0"},
		{"a canasta needs its kind", four, "Ann: out 1 canasta melded 200 Bob: 0", "unclear | ~which kind"},
		{"cards are on the table or in hand", four, "Ann: 1 mixed, 310 on the table, 35 in hand Bob: K 5 in hand", "575 -15 575 -15"},
		{"what is on the table is never taken as held", four, "Ann: 450 on the table 95 Bob: 0", "unclear | ~The word comes first"},
		{"nor is what was melded, before a comma", four, "Ann: 450 melded, 95 Bob: 0", "unclear | ~The word comes first"},
		{"an a that is read as an ace gets a warning", four, "Ann: melded 200 held a joker Bob: 0", "130 0 130 0 | ~For Joker, type just that"},
		{"and so does a 1", four, "Ann: melded 200 held 1 joker Bob: 0", "130 0 130 0 | ~For Joker, type just that"},
		{"beside a plural it is a count", four, "Ann: melded 200 held 2 kings 1 joker Bob: 0", "130 0 130 0 | no notes"},
		{"every number may come before its word", four, "Ann: 2 natural 1 mixed 2 red 340 melded 25 held Bob: 0", "1815 0 1815 0"},
		{"in the plural too", four, "Ann: out 2 naturals, 1 mixed canasta, 2 red threes, 340 melded Bob: 2 red 3s 50 melded", "1940 250 1940 250"},
		{"but not only the first", four, "Ann: 1 natural 2 mixed melded 300 Bob: 0", "unclear | ~The word comes first"},
		{"nor only the last", four, "Ann: natural 1 melded 300 25 held Bob: 0", "unclear | ~The word comes first"},
		{"nor all but one", four, "Ann: 1 natural melded 300 2 red Bob: 0", "unclear | ~The word comes first"},
		{"an entry may be under both names", four, "ann & cy: 5 Bob and Dee: 6", "5 6 5 6"},
		{"a side has one entry", four, "Ann: 5 Cy: 5 Bob: 5", "unclear | ~one side"},
		{"which either partner's name corrects", four, "Ann: out 1300 Bob: 95; edit 1 Dee: 100", "1300 100 1300 100"},
		{"going out takes a book", four, "Ann: out melded 200 Bob: 0", "refused | ~books-to-go-out"},
		{"and two with two players", two, "Ann: out natural 1 melded 70 Bob: 0", "refused | ~2 books"},
		{"concealed is 200 in all", four, "Ann: concealed natural 1 melded 70 Bob: 0", "770 0 770 0"},
		{"all four red threes are 800", four, "Ann: red 4 melded 50 Bob: 0", "850 0 850 0"},
		{"red threes count against a side that has not melded", four, "Ann: red 2 held 30 Bob: 0", "-230 0 -230 0"},
		{"a red three held costs 500, and a black one 5", two, "Ann: melded 50 held 3h 3s Bob: red-held 1 melded 50", "-455 -450"},
		{"red threes that are both counted and shown are held once", two, "Ann: red-held 2 held 3h 3d Bob: 0", "-1000 0"},
		{"and the two must agree", two, "Ann: red-held 1 held 3h 3d Bob: 0", "refused | ~the cards show 2"},
		{"red 3 after held is not guessed", two, "Ann: melded 100 held K red 3 Bob: 0", "unclear | ~3h"},
		{"before it, it is a count", two, "Ann: red held 1 red 3 melded 100 held K Bob: 0", "-110 0"},
		{"a lone three is offered in both colours", two, "Ann: melded 50 held 3 Bob: 0", "unclear | ~3h or 3s"},
		{"two packs make one natural book of a rank", two, "Ann: natural 12 melded 900 Bob: 0", "refused | ~only 11"},
		{"a comma may mark the thousands", two, "1,300 95; Ann: 1,250 Bob: -1,005", "2550 -910"},
		{"and so does not make two scores", two, "1,300", "unclear | ~needs 2"},
		{"a held three needs its suit", two, "Ann: melded 50 held 3 K Bob: 0", "unclear | ~suit"},
		{"the packs have four red threes", four, "Ann: red 3 melded 50 Bob: red 1 melded 50 held 3d", "refused | ~5 red threes"},
		{"a count must agree with the cards", four, "Ann: natural 2 melded " + melds + " Bob: 0", "refused | ~the cards make"},
		{"a book's cards count too", four, "Ann: natural 1 Bob: 0", "500 0 500 0 | ~count too"},
		{"two short melds of a rank may be a book that was parted", four, "Ann: melded K K K / K K K K Bob: 0", "70 0 70 0 | ~Two short melds are of rank K"},
		{"a word that is no count gets the list of them", four, "Ann: mixed 2 wild 1 melded 900 Bob: 0", "unclear | ~wild-books"},
		{"there are no runs", four, "Ann: melded 5h 6h 7h Bob: 0", "refused"},
		{"a meld has three wild cards at most", four, "Ann: melded K K K 2 2 2 joker Bob: 0", "refused"},
		{"black threes are melded in going out", four, "Ann: out melded K K K K K K K / 3s 3c 3s Bob: 0", "685 0 685 0"},
		{"and at no other time", four, "Ann: melded K K K K K K K / 3s 3c 3s Bob: 0", "refused"},
		{"there are no wild books", four, "Ann: wild-books 1 melded 200 Bob: 0", "refused | ~wild-book=none"},
		{"the opening goes by the side's total", "canasta A B C D E", "-5 0 1495 1500 3000", "openings 15 50 50 90 120"},
		{"the higher wins at 5,000", two, "5000 5005", "wins Bob"},
		{"and level sides play on", two, "5000 5000", "deals Bob"},
	})
}

func TestHandAndFoot(t *testing.T) {
	const two, family = "hand-and-foot Ann Bob", "hand-and-foot-family Ann Bob"
	check(t, []rule{
		{"going out takes two natural books, two mixed and a wild one", two, "Ann: out natural 2 mixed 2 wild-books 1 melded 600 Bob: 0", "3800 0"},
		{"and no other five", two, "Ann: out natural 3 mixed 2 melded 600 Bob: 0", "refused | ~1 wild book"},
		{"seven wild cards are a book", two, "Ann: melded 2 2 2 2 2 joker joker Bob: 0", "1700 0"},
		{"a wild card takes two naturals", two, "Ann: melded K K K 2 2 Bob: 0", "refused"},
		{"a red three is 100, laid out or held", two, "Ann: red 6 Bob: 0; Ann: 0 Bob: red-held 1", "600 -100"},
		{"the opening goes by the round", two, "9000 0; 0 0", "openings 120 120"},
		{"four rounds end it", two, "1 0; 0 0; 0 0; 0 0", "wins Ann"},
		{"the family goes out on one natural and one mixed", family, "Ann: out natural 1 mixed 1 melded 200 Bob: held 3d", "1100 -500"},
		{"and never lays out a red three", family, "Ann: red 1 melded 50 Bob: 0", "refused | ~red-held 1"},
	})
}
