package scoring_test

import "testing"

func TestRummy(t *testing.T) {
	const three = "rummy Ann Bob Cy"
	check(t, []rule{
		{"the others are charged what they hold", three, "Ann: out Bob: K 9 4 Cy: Q Q A 3", "0 23 24 | deals Bob"},
		{"a meld never laid down counts in full", three, "Ann: out Bob: 4h 5h 6h Cy: 9 9 9", "0 15 27"},
		{"going rummy doubles cards and points alike", three, "Ann: rummy Bob: K 9 4 Cy: 24", "0 46 48"},
		{"a penalty is never doubled", three, "penalty Bob 10; Ann: rummy Bob: 5 Cy: 6", "0 20 12"},
		{"the sum may go to the winner", three + " scoring=to-winner", "Ann: rummy Bob: K 9 4 Cy: 24", "94 0 0 | places 1 2 2"},
		{"a penalty lowers a total where the highest wins", three + " scoring=to-winner", "penalty Bob 10", "0 -10 0"},
		{"a lone 0 went out", three, "Ann: 5 Bob: 0 Cy: 7", "5 0 7"},
		{"a missing hand is never a zero", three, "Ann: out Bob: 5", "needs | ~no hand for Cy"},
		{"somebody must go out", three, "Ann: 4 Bob: 5 Cy: 6", "needs | ~Nobody went out"},
		{"only one goes out", three, "Ann: out Bob: out Cy: 6", "refused | ~Ann and Bob"},
		{"nobody goes out with cards", three, "Ann: out K Bob: 5 Cy: 6", "refused | ~with cards in hand"},
		{"or with points", three, "Ann: out 4 Bob: 5 Cy: 6", "refused | ~with cards in hand"},
		{"though a 0 may be given", three, "Ann: out 0 Bob: 5 Cy: 6", "0 5 6"},
		{"a hand is not worth less than nothing", three, "Ann: out Bob: -5 Cy: 6", "unclear | ~final points"},
		{"one card is not in two hands", three, "Ann: out Bob: Kh Cy: Kh 2c", "refused | ~Bob's and Cy's"},
		{"a pack has four of a rank", three, "Ann: out Bob: K K K Cy: K K", "refused | ~packs=2"},
		{"a hand holds no more than was dealt", three, "Ann: out Bob: 2 3 4 5 6 7 8 9 Cy: 6", "refused | ~discard"},
		{"points that no hand could hold are saved with a warning", three, "Ann: out Bob: 71 Cy: 6", "0 71 6 | ~No hand of up to 7 cards is worth 71"},
		{"a dead round passes the deal", three, "dead", "0 0 0 | deals Bob"},
		{"a round needs two players", three, "Ann: out Bob: away Cy: away", "refused | ~two players"},
		{"another game's call is not understood", three, "Ann: knock Bob: 5 Cy: 6", "unclear | ~out or rummy"},
		{"seven cannot play", "rummy A B C D E F G", "", "refused | ~2 to 6"},
	})
}

func TestGin(t *testing.T) {
	const two, melds = "gin Ann Bob", "5s 6s 7s / 9c Tc Jc / Ks Kc Kd"
	const oklahoma, shutout = two + " knock-limit=upcard spades-double=yes", "Ann: knock 5 Bob: 55; Ann: knock 5 Bob: 55"
	check(t, []rule{
		{"a knock wins the difference", two, "Ann: knock 7 Bob: 23", "16 0"},
		{"a tied knocker is undercut", two, "Ann: knock 7 Bob: 7", "0 25"},
		{"melds and lay-offs are chosen together", two, "Ann: knock " + melds + " / Jd Bob: 2s 2c 2d 2h 8s 8c 8d 9s 7c Ac", "0 26"},
		{"nothing is laid off on gin", two, "Ann: gin 4s " + melds + " Bob: 8s 2h", "35 0"},
		{"unless the table agrees", two + " lay-off-on-gin=yes", "Ann: gin 4s " + melds + " Bob: 8s 2h", "27 0"},
		{"a table may have no lay-offs at all", two + " lay-offs=no", "Ann: knock " + melds + " / Ah Bob: 8s 2h", "9 0"},
		{"a pair that is set apart may still be laid off", two, "Ann: knock " + melds + " / Ah Bob: 8s 9s / 2h 2d 2c / 4d", "3 0"},
		{"gin is never undercut", two, "Ann: knock 0 Bob: 0", "25 0"},
		{"eleven melded cards are a big gin", two, "Ann: gin 3s 4s " + melds + " Bob: 12", "43 0"},
		{"with no bonus for it a big gin is a gin", two + " big-gin-bonus=none", "Ann: big-gin Bob: 12", "37 0"},
		{"an eleventh card that melds nowhere is the discard", two, "Ann: knock " + melds + " / 2h 3d Bob: 12", "refused | ~discard"},
		{"a false gin is refused", two, "Ann: gin " + melds + " / 2h Bob: 12", "refused | ~2 in deadwood"},
		{"a knock over the limit is refused", two, "Ann: knock 11 Bob: 30", "refused | ~knock with 11: the limit is 10"},
		{"a declared meld must be one", two, "Ann: knock Qh Kh Ah / 2c Bob: 12", "refused | ~ace-high=yes"},
		{"declared melds stand though there are better", two, "Ann: knock 2 Bob: 4h 5h 6h / 7h Kc", "15 0 | ~A better layout leaves 10"},
		{"bare ranks that could be a set need suits", two, "Ann: knock 2 Bob: K K K 4", "unclear | ~suit"},
		{"a run among bare ranks is counted, with a warning", two, "Ann: knocked 3 Bob: 5s 6s 7s K", "25 0 | ~run and all. For 10, type 5s 6s 7s / K."},
		{"a run in words is never counted for want of another card's suit", two, "Ann: knock 3 Bob: 5 6 7 of spades and a king", "needs | ~5s 6s 7s / K"},
		{"a hand one card short is counted, with a warning", two, "Ann: knock 3 Bob: 2s 2c 2d 2h 8s 8c 8d 9s 7c", "13 0 | ~9 cards, and 10 were dealt"},
		{"a layout that changes the score is asked for", two, "Ann: knock 4s 5s 6s 7s 7h 7d 7c Ah 2d 3h Bob: 8s Kd", "needs | ~Ann: knock 4s 5s 6s 7s /"},
		{"one that does not is not", two, "Ann: knock 4s 5s 6s 7s 7h 7d 7c Ah 2d 3h Bob: 9s Kd", "13 0"},
		{"after a dead hand the same player deals", two, "dead", "deals Ann"},
		{"bonuses come only at the end", two + " point-value=0.05",
			"Bob: knock 0+0 Ann: 5; dead; Ann: knock 5 Bob: 30; Ann: knock 5 Bob: 35; Bob: gin Ann: 60", "105 265 | wins Bob | Ann pays Bob 8.00"},
		{"a shutout doubles the hand points", two, shutout, "350 0"},
		{"or the game bonus", two + " shutout=double-bonus game-bonus=60", shutout, "270 0"},
		{"or everything", two + " shutout=double-total", shutout, "500 0"},
		{"ending early adds no bonus", two, "Ann: knock 5 Bob: 55; end", "50 0 | wins Ann"},
		{"the first to the target is placed first whatever the boxes do", two + " game-bonus=0 box-bonus=100",
			"Bob: knock 1 Ann: 2; Bob: knock 1 Ann: 2; Bob: knock 1 Ann: 2; Ann: gin Bob: 80", "205 303 | wins Ann | places 1 2"},
		{"the upcard sets the limit", oklahoma, "upcard 4h Ann: knock 5 Bob: 20", "refused | ~makes the limit 4."},
		{"an ace upcard means gin only", oklahoma, "upcard Ah Ann: knock 1 Bob: 20", "refused | ~gin only"},
		{"a spade upcard doubles the bonus too", oklahoma, "upcard 4s Ann: gin Bob: 20", "90 0"},
		{"and no other suit does", oklahoma, "upcard 4h Ann: gin Bob: 20", "45 0"},
		{"a knock may be at the upcard's limit", oklahoma, "upcard 4h Ann: knock 4 Bob: 20", "16 0"},
		{"and gin is always in order", oklahoma, "upcard Ah Ann: gin Bob: 20", "45 0"},
		{"ten cards are no big gin", two, "Ann: big-gin 4s " + melds + " Bob: 12", "refused | ~melds 11"},
		{"such a round needs its upcard", oklahoma, "Ann: gin Bob: 20", "needs | ~first upcard"},
	})
}

func TestKnock(t *testing.T) {
	const three = "knock Ann Bob Cy"
	check(t, []rule{
		{"the lowest count wins the difference from each", three, "Ann: knock 5 Bob: 12 Cy: 20", "22 -7 -15"},
		{"a beaten knocker pays the penalty", three, "Ann: knock 9 Bob: 4 Cy: 20", "-15 31 -16"},
		{"a tie goes against the knocker", three, "Ann: knock 6 Bob: 6 Cy: 15", "-10 19 -9"},
		{"a tied knocker may be spared the penalty", three + " tie-penalty=no", "Ann: knock 6 Bob: 6 Cy: 15", "0 9 -9"},
		{"but not a beaten one", three + " tie-penalty=no", "Ann: knock 9 Bob: 4 Cy: 20", "-15 31 -16"},
		{"the lowest wins from any seat", three, "Ann: knock 9 Bob: 20 Cy: 4", "-15 -16 31"},
		{"a knock that is not gin has no gin bonus", three + " gin-bonus=25", "Ann: knock 1 Bob: 5 Cy: 10", "13 -4 -9"},
		{"nor has a gin that is tied", three + " gin-bonus=25", "Ann: gin Bob: 0 Cy: 10", "-10 20 -10"},
		{"only gin can win a tie", three + " gin-wins-ties=yes", "Ann: knock 6 Bob: 6 Cy: 15", "-10 19 -9"},
		{"a knock needs its count", three, "Ann: knock Bob: 6 Cy: 15", "needs | ~no hand for Ann"},
		{"a false gin is refused", three, "Ann: gin 3 Bob: 6 Cy: 15", "refused | ~3 in deadwood"},
		{"odd points go round from the knocker's left", three, "Bob: knock 9 Ann: 4 Cy: 4", "7 -15 8"},
		{"gin collects its bonus from each", three + " gin-bonus=25", "Ann: gin Bob: 5 Cy: 10", "65 -30 -35"},
		{"gin may be tied", three, "Ann: gin Bob: 0 Cy: 10", "-10 20 -10"},
		{"unless it wins ties", three + " gin-wins-ties=yes", "Ann: gin Bob: 0 Cy: 10", "10 0 -10"},
		{"only winners' totals may move", three + " scoring=to-winner", "Ann: knock 9 Bob: 4 Cy: 20", "0 31 0"},
		{"each opponent lays off alone", three, "Ann: knock 4h 5h 6h / 2c Bob: 7h 5c Cy: 8h 5d", "14 -3 -11"},
		{"money follows the rounds that sum to zero", three + " point-value=0.10",
			"Ann: knock 5 Bob: 12 Cy: 20; penalty Bob 50; points Ann: 1 Bob: 1 Cy: 1; end", "Cy pays Ann 1.50 | Bob pays Ann 0.70"},
	})
}

func TestContract(t *testing.T) {
	const short, round = "contract Ann Bob contracts=2_sets,1_run", "Ann: out Bob: 5"
	check(t, []rule{
		{"aces and jokers cost 15", "contract Ann Bob", "Ann: out Bob: A joker 5", "0 35"},
		{"going rummy doubles nothing", "contract Ann Bob", "Ann: rummy Bob: 12", "0 12"},
		{"hands may grow", "contract Ann Bob", "Ann: out Bob: 2 2 3 3 4 4 5 5 6 6 7 7", "0 54"},
		{"the last contract ends the game", short, round + ";" + round, "wins Ann"},
		{"a dead round's contract is played again", short, round + "; dead", "deals Ann"},
		{"another contract reopens the game", short, round + ";" + round + "; set contracts=2_sets,1_run,2_runs", "deals Ann"},
	})
}

func TestFiveHundred(t *testing.T) {
	const two = "500 Ann Bob"
	check(t, []rule{
		{"the score is what is melded less what is held", two, "Ann: out melded A A A / 4 5 6 Bob: K 3 melded 45", "60 32"},
		{"a number alone is the net score", two, "Ann: out 60 Bob: -25", "60 -25"},
		{"cards alone are held", two, "Ann: 10 Bob: A joker", "10 -30 | ~fewer than the 13 cards dealt"},
		{"an ace below a two is 1 and above a king 15", two, "Ann: out m A 2 3 Bob: 0 m Q K A", "6 35"},
		{"an ace typed as 1 is low", two, "Ann: out m 1 K K K Bob: 0 m A 2", "31 3"},
		{"an ace that could be either is not guessed", two, "Ann: out m A 2 K K K Bob: 5", "unclear | ~low or high"},
		{"an ace with no two near it is high", two, "Ann: out m A K K K Bob: 0 m A A A 5 5 5", "45 60"},
		{"so is one laid off beside a two of another suit", two, "Ann: out m Ah 2s Bob: 5", "unclear | ~low or high"},
		{"but not one beside its own two", two, "Ann: out m Ah 2h Bob: 5", "3 5"},
		{"or beside a two with no suit", two, "Ann: out m Ah 2 Bob: 5", "3 5"},
		{"an ace is low in a run of any suit, however short runs may be", two + " min-run=4", "Ann: out m As 2s 3s Bob: 0 m A 2 3 4", "6 10"},
		{"an ace at the corner is high", two + " round-the-corner=yes", "Ann: out m K A 2 Bob: 5", "27 5"},
		{"an ace typed as 1 leaves no doubt", two, "Ann: out m 1 2 K K K Bob: 5", "33 5"},
		{"cards that were laid off need be no meld", two, "Ann: out m 4h 9s / K K K Bob: 0 m 4s 9c Kh", "43 23"},
		{"three suited cards in a group must be one", two, "Ann: out m 4h 9s Qc / K K K Bob: 5", "refused | ~Ann"},
		{"nobody goes out with cards", two, "Ann: out K m 45 Bob: 5", "refused | ~with cards in hand"},
		{"a suited group must be a meld", two, "Ann: out m 4h 5h 7h / K K K Bob: 5", "refused | ~6♥"},
		{"a lone number that is a card of another value is not guessed", two + " values.2-9=5", "Ann: out 50 Bob: 7 m 45", "unclear | ~7+0"},
		{"level leaders play on", two, "Ann: 510 Bob: 510", "deals Bob"},
		{"until one leads alone though under the target", two, "Ann: 510 Bob: 510; Ann: -40 Bob: -20", "wins Bob"},
	})
}

func TestRumino(t *testing.T) {
	const four, bobOut = "rumino Ann Bob Cy Dee", "points Ann: 10 Bob: 100 Cy: 70 Dee: 25"
	check(t, []rule{
		{"everyone adds their own deadwood", "rumino Ann Bob", "Ann: knock 4h 5h 6h Kc Kd JK 2s Bob: 7h Ks 9c 9d JK 3s 4s", "2 24"},
		{"gin is minus ten for the caller only", "rumino Ann Bob", "Ann: gin Bob: 0", "-10 0"},
		{"a knock needs seven or less", "rumino Ann Bob", "Ann: knock 8 Bob: 9", "refused | ~limit is 7"},
		{"a run of seven wins at once", four, "Bob: rumino 2-8c", "wins Bob | Ann pays Bob 1.00"},
		{"seven of a rank is seen under any call", four, "Ann: knock 9c 9c 9d 9h 9s 9s JK", "wins Ann"},
		{"a false Rumino is refused", four, "Ann: rumino 2-7c 9c", "refused | ~no Rumino"},
		{"the others' hands count if they are given", four, "Bob: rumino Ann: 12", "12 -10 0 0 | wins Bob"},
		{"only the caller can have one", "rumino Ann Bob", "Ann: gin Bob: 2-8c", "-10 0 | deals Bob"},
		{"without one, every hand is needed", "rumino Ann Bob", "Ann: gin", "needs | ~no hand for Bob"},
		{"a limit on sets does not stand in its way", "rumino Ann Bob max-set=4 repeat-suits=no", "Ann: rumino 9c 9c 9d 9h 9s 9s JK", "wins Ann"},
		{"seven of a larger hand will do, as a run", "rumino Ann Bob hand-size=9", "Ann: rumino 2-8c Kh Qd", "wins Ann"},
		{"or as a set", "rumino Ann Bob hand-size=9", "Ann: rumino 9c 9c 9d 9h 9s 9s JK Kh Qd", "wins Ann"},
		{"a Rumino wins for one whom a penalty had put over the target", four, "penalty Bob 200; Bob: rumino", "wins Bob | places 2 1 2 2 | all in"},
		{"a Rumino with a high ace names the rule", four, "Ann: rumino 8-Kh Ah", "refused | ~ace-high=yes"},
		{"a table may keep jokers out of one", four + " rumino-wilds=no", "Ann: rumino 2-7c JK", "refused | ~rumino-wilds=yes"},
		{"100 is out and the deal skips them", four, bobOut, "Bob out | deals Cy"},
		{"a penalty alone puts nobody out", four, "penalty Bob 100; rebuy Bob", "refused | ~not out"},
		{"a rebuy costs a stake and takes the lowest total", four, bobOut + "; rebuy Bob", "10 10 70 25 | pool 5.00 | deals Bob"},
		{"or the highest", four + " rebuy=highest", bobOut + "; rebuy Bob", "10 70 70 25"},
		{"a new stake reaches only later rebuys", four, bobOut + "; set stake=5; rebuy Bob", "pool 9.00"},
		{"a rebuy lapses with the next round", four, bobOut + "; Ann: gin Cy: 1 Dee: 1; rebuy Bob", "refused | ~has been recorded since"},
		{"one who has just gone out is offered a rebuy", four, bobOut, "Bob may rebuy"},
		{"but not once the game is over", four, bobOut + "; end", "nobody may rebuy"},
		{"nor where the rules forbid it", four + " rebuy=no", bobOut, "nobody may rebuy"},
		{"one who left cannot rebuy", four, bobOut + "; leave Cy; rebuy Cy", "refused | ~Cy has left"},
		{"one who is out cannot join instead", four, bobOut + "; join Bob", "refused | ~Only rebuy"},
		{"two survivors may be enough", "rumino Ann Bob Cy rebuy-min-players=2", "points Ann: 1 Bob: 100 Cy: 5; rebuy Bob", "1 1 5"},
		{"one who joined since is no survivor", "rumino Ann Bob Cy", "points Ann: 1 Bob: 100 Cy: 5; join Dee; leave Cy; rebuy Bob", "refused | ~two survivors"},
		{"and cannot be backdated by one who sat out", four, bobOut + "; Ann: gin Cy: 1 Dee: 1; rebuy Bob 1", "refused | ~too late"},
		{"those who rebuy are not survivors", four, "points Ann: 1 Bob: 100 Cy: 100 Dee: 2; rebuy Bob", "refused | ~rebuy-min-players=2"},
		{"rebuys may be limited", four + " rebuy-limit=1", bobOut + "; rebuy Bob; points Ann: 0 Bob: 90 Cy: 0 Dee: 0; rebuy Bob", "refused | ~rebuy-limit=2"},
		{"those out are placed by how long they lasted", four, bobOut + "; points Ann: 0 Cy: 90 Dee: 80", "wins Ann | places 1 4 3 2"},
		{"if all go out together the lowest wins", "rumino Ann Bob", "points Ann: 102 Bob: 101", "wins Bob"},
		{"a higher target lets them back in", four, bobOut + "; set target-score=150; Ann: gin Bob: 1 Cy: 1 Dee: 1", "0 101 71 26"},
		{"but only those whom the last round put out", four, bobOut + "; Ann: gin Cy: 1 Dee: 1; set target-score=150", "Bob out"},
		{"and one who is still over it stays out", four, "points Ann: 1 Bob: 200 Cy: 1 Dee: 1; set target-score=150", "Bob out"},
		{"a new target does not put out one who has rebought", four, bobOut + "; rebuy Bob; set target-score=99", "all in"},
		{"lasting longer beats a lower total", four, bobOut + "; points Ann: 0 Cy: 90 Dee: 1", "places 1 4 3 2"},
		{"but a Rumino stands", four, "Bob: rumino; set target-score=150", "wins Bob"},
	})
}
