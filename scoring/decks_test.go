package scoring_test

import "testing"

func TestPhases(t *testing.T) {
	const three, short = "phases Ann Bob Cy", "phases Ann Bob Cy contracts=2_sets_of_3"
	check(t, []rule{
		{"whoever is down moves on", three, "Ann: out Bob: down 15 Cy: 75", "0 15 75 | phases 2 2 1"},
		{"the word may come last", three, "Ann: out Bob: 55 down Cy: 75", "phases 2 2 1"},
		{"a count that no such hand could have is noticed", three, "Ann: out Bob: down 200 Cy: 75", "phases 2 2 1 | ~Check the count"},
		{"a row may say so too", three, "75 down 55 0", "75 55 0 | phases 1 2 2"},
		{"the sheet says which phases were made", three, "0 15 75; 0 90 5", "sheet 1 made: Ann 1, Bob 1, 2 made: Ann 2, Cy 1"},
		{"final points move nobody on, and say so", three, "points 0 5 5", "phases 1 1 1 | ~move nobody on"},
		{"fewer points than any ten cards are down without the word", three, "0 45 50", "phases 2 2 1"},
		{"so are no more cards than the phase leaves", three, "Ann: out Bob: 3 11 skip wild Cy: 1 2 3 4 5 6 7 8 9 10", "0 55 55 | phases 2 2 1"},
		{"which goes by that player's own", three, "0 5 90; Ann: out Bob: 1 2 3 4 Cy: 90", "refused | ~leaves 3"},
		{"any other number but ten is refused", three, "Ann: out Bob: 1 2 3 4 5 Cy: 90", "refused | ~5 cards"},
		{"the deck has no 13", three, "Ann: out Bob: 13 2 Cy: 90", "refused"},
		{"places go by phase, and then by total", three, "Ann: out Bob: 50 Cy: down 60", "places 1 3 2"},
		{"a correction moves a player on, or back", three, "0 15 75; edit 1 Bob: 60 Cy: down 75", "phases 2 1 2"},
		{"a dead round moves nobody", three, "dead", "phases 1 1 1"},
		{"of those who make the last phase, the lowest wins", short, "penalty Ann 60; Ann: out Bob: down 55 Cy: 50", "wins Bob | phases 2 2 1"},
		{"and level ones share", short, "penalty Ann 5; 0 5 50", "wins Ann Bob"},
		{"at any Contract table only the word moves a player on", "shanghai Ann Bob Cy advance=each", "Ann: out Bob: 15 Cy: down 40", "phases 2 1 2"},
		{"which means nothing where all move together", "contract Ann Bob", "Ann: out Bob: down 15", "refused | ~advance=each"},
	})
}

func TestJamaicanKalooki(t *testing.T) {
	const three = "jamaican-kalooki Ann Bob Cy"
	check(t, []rule{
		{"a black ace is 15, a red ace 1 and a joker 50", three, "Ann: out Bob: joker As Ah K 4 Cy: 20", "0 80 20"},
		{"so an ace needs its suit", three, "Ann: out Bob: A K Cy: 20", "unclear | ~suit"},
		{"down and out in one turn doubles", three, "Ann: rummy Bob: 15 Cy: 20", "0 30 40"},
		{"two cannot play", "jamaican-kalooki Ann Bob", "", "refused | ~3 to 6"},
	})
}

func TestFiveSuits(t *testing.T) {
	const two = "five-suits Ann Bob"
	check(t, []rule{
		{"stars are a suit, and court cards count 11 to 13", two, "Ann: out Bob: J* Q★ Kstar; Ann: out Bob: J* Qh Kd 4s", "0 56"},
		{"the round's wild rank is 20, and a joker 50", two, "Ann: out Bob: 3 joker", "0 70"},
		{"there are no aces", two, "Ann: out Bob: Ah 5d 9c", "refused"},
	})
}

func TestTiles(t *testing.T) {
	const three = "tiles Ann Bob Cy"
	check(t, []rule{
		{"the winner collects what the others lose", "tiles Ann Bob Cy Dee", "0 5 16 3", "24 -5 -16 -3"},
		{"a tile is its number, and a joker 30", three, "Ann: out Bob: 13 11 4 Cy: joker 1k", "59 -28 -31"},
		{"with nobody out the lowest rack collects each difference", three, "4 10 33", "35 -6 -29"},
		{"level lowest racks split it", three, "4 4 33", "15 14 -29"},
		{"there are two of each tile", three, "Ann: out Bob: 7r 7r Cy: 7r", "refused"},
		{"the highest wins at the end", three, "200 0 300; end", "wins Bob"},
	})
}
