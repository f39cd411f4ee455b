package scoring_test

import "testing"

func TestEveryScoreShowsItsWorking(t *testing.T) {
	const long = three + " target-score=500"
	check(t, []rule{
		{"a plain count needs none", long, "Ann: out Bob: 5 Cy: 6", "Ann: as counted | Bob: as counted"},
		{"nor does a rummy that doubles nothing", long + " rummy-multiplier=1", "Ann: rummy Bob: 5 Cy: 6", "Bob: as counted"},
		{"a cap and a doubling are both shown", long + " hand-cap=40", "Ann: rummy Bob: 55 Cy: 40",
			"Bob: 80 55, capped at 40, × 2 for the rummy | Cy: 80 40 × 2 for the rummy"},
		{"a winner sees who paid what", long + " scoring=to-winner hand-cap=40", "Ann: out Bob: 55 Cy: 6", "Ann: 40 from Bob: 55, capped at 40; 6 from Cy"},
		{"a bonus stands alone", long + " out-bonus=5", "Ann: out Bob: 5 Cy: 6", "Ann: -5 bonus for going out"},
		{"or after a net score", "500 Ann Bob out-bonus=25", "Ann: out 60 Bob: 5", "Ann: 60 as entered; 25 bonus for going out"},
		{"or after the melds", "500 Ann Bob out-bonus=25", "Ann: out m K K K Bob: 5", "Ann: 30 melded; 25 bonus for going out"},
		{"500 adds up several melds, and says what a low ace is", "500 Ann Bob", "Ann: out m A 2 3 / K K K Bob: 5",
			"Ann: 36 melded: 6 + 30, a low ace being 1 | Ann melds A 2 3 / K K K"},
		{"a knock with no deadwood is gin", "knock Ann Bob gin-bonus=25", "Ann: knock 0 Bob: 5",
			"Ann went gin | Ann: 5 from Bob: the difference, 5 - 0; 25 from Bob: gin bonus"},
		{"what is nothing is no step", "knock Ann Bob", "Ann: knock 6 Bob: 6", "Ann: -10 knock penalty | Bob: 10 from Ann: knock penalty"},
		{"a whole hand shows its melds", "gin Ann Bob", "Ann: knock 5s 6s 7s Ks Kc Kd 2h Bob: 12", "Ann melds K♣ K♦ K♠ / 5♠ 6♠ 7♠"},
		{"a refused knock shows them too", "gin Ann Bob", "Ann: knock 5s 6s 7s / Qh 2c Bob: 12", "refused | ~Melds 5♠ 6♠ 7♠, deadwood Q♥ 2♣."},
		{"or that it has none", "gin Ann Bob", "Ann: knock Kh 2c Bob: 12", "refused | ~No melds, deadwood K♥ 2♣."},
		{"and the limit that would allow it", "gin Ann Bob", "Ann: knock 100 Bob: 12", "refused | ~knock-limit=100"},
		{"which may be none", "gin Ann Bob", "Ann: knock 101 Bob: 12", "refused | ~knock-limit=none"},
		{"extra boxes are named", "gin Ann Bob gin-boxes=2 shutout=none", "Ann: gin Bob: 75", "sheet 1 gin, end game bonus, end boxes: (1 hand won + 2 extra) × 25"},
		{"and only where there are some", "gin Ann Bob shutout=none", "Ann: gin Bob: 75", "sheet 1 gin, end game bonus, end boxes: 1 hand won × 25"},
		{"a show keeps its melds", "indian A B", "cut 9 A: show 2h 3h 4h / 5s 6s 7s / Ks Kd Kc / 8s 8c 8d 8h B: 5", "~A melds 2♥ 3♥ 4♥ / 5♠ 6♠ 7♠"},
		{"a Rumino shows its seven", "rumino Ann Bob", "Ann: knock 2-8c", "-10 0 | Ann melds 2♣ 3♣ 4♣ 5♣ 6♣ 7♣ 8♣"},
	})
}

func TestAHandIsRemarkedOnOnlyWhenItMayBeASlip(t *testing.T) {
	const gin, melds = "gin Ann Bob", "5s 6s 7s / 9c Tc Jc / Ks Kc Kd"
	check(t, []rule{
		{"a loser with nothing", three, "Ann: out Bob: 0 Cy: 6", "~Only the player who went out"},
		{"but not one whose cards are worth nothing", three + " jokers=2 values.joker=0", "Ann: out Bob: joker Cy: 6", "no notes"},
		{"two whole hands", gin, "Ann: knock " + melds + " / 2h Bob: 2s 2c 2d 8c 8d 8h 9h Qh Ah 3d", "no notes"},
		{"nine unmelded cards are just deadwood", gin, "Ann: knock " + melds + " / 2h Bob: 2s 2c 4d 8d 8h 6h Qh Ah 3c", "no notes"},
		{"ten bare ranks that could hold a run", gin, "Ann: knock 2 Bob: A 2 3 5 7 9 9 J K K", "~With its suits this hand could hold a run"},
		{"but not ten bare ranks that could not", gin, "Ann: gin Bob: A A 3 3 5 7 9 J K K", "no notes"},
		{"nor a few, which are the deadwood", gin, "Ann: gin Bob: A 2 3", "no notes"},
		{"bare ranks that might have been laid off", gin, "Ann: knock " + melds + " / 2h Bob: 8 4", "~only when their suits are given"},
		{"suited cards with no melds to go on", gin, "Ann: knock 2 Bob: 8s 4d", "~No lay-offs were counted"},
		{"but not where nobody lays off", gin + " lay-offs=no", "Ann: knock 2 Bob: 8s 4d", "10 0 | no notes"},
		{"in 500, one who went out and lost points", "500 Ann Bob", "Ann: out -5 Bob: 5", "~cannot lose points"},
		{"but not anyone else", "500 Ann Bob", "Ann: out 0 Bob: -5", "no notes"},
		{"one who holds nothing and did not go out", "500 Ann Bob", "Ann: out 50 Bob: m 45", "~No cards were entered as held"},
		{"but not one who melded and holds a few", "500 Ann Bob", "Ann: out m 50 Bob: K 3 m 45", "no notes"},
		{"nor one who holds the whole deal", "500 Ann Bob hand-size=3", "Ann: out 50 Bob: K 3 4", "no notes"},
		{"an Indian hand with no pure run", "indian A B", "cut 9 A: show B: 2h 2d 2s 8s 8c 8d Ks Kd Kc 5s 7d 4c Ac", "~pure run"},
		{"but not one with both its runs", "indian A B", "cut 9 A: show B: 2h 3h 4h 5s 6s 7s Ks Kd Kc 5d 7d 2c Ac", "0 24 | no notes"},
		{"Indian groups that are not the whole hand", "indian A B", "cut 9 A: show B: 2h 3h 4h / Kd", "~as they stand"},
		{"thirteen Indian cards, one with no suit", "indian A B", "cut 9 A: show B: 2h 3h 4h 5s 6s 7s Ks Kd Kc 5d 7d 2c A", "0 80 | ~as they stand"},
		{"but not a few cards", "indian A B", "cut 9 A: show B: K 4", "no notes"},
	})
}
