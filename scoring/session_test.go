package scoring_test

import (
	"strings"
	"testing"
)

const three = "rummy Ann Bob Cy"

func TestTheEndOfAGame(t *testing.T) {
	const level = "points Ann: 5 Bob: 5 Cy: 100"
	check(t, []rule{
		{"a penalty alone never ends it", three, "penalty Bob 200", "deals Ann"},
		{"level leaders share the win and the place", three, level, "wins Ann Bob | places 1 1 3"},
		{"or play on", three + " ties=play-on", level, "deals Bob"},
		{"a change of mind on ties ends it", three + " ties=play-on", level + "; set ties=share", "wins Ann Bob"},
		{"also when the totals have fallen back under the target", three + " ties=play-on", level + "; points Ann: 0 Bob: 0 Cy: -50; set ties=share", "wins Ann Bob"},
		{"a higher target calls the play-off off", three + " ties=play-on", level + "; set target-score=200; points Ann: 1 Bob: 0 Cy: 0", "deals Cy"},
		{"a new target before any round tests nothing", three + " rounds=1", "penalty Bob 60; set target-score=50", "deals Ann"},
		{"odd cents go to the earliest seat", three + " stake=0.05", level, "Cy pays Ann 0.03 | Cy pays Bob 0.02"},
		{"a number of rounds may end it", three + " rounds=2", "dead; Ann: out Bob: 1 Cy: 2", "wins Ann"},
		{"a finished game takes no more rounds", three, level + "; dead", "refused | ~over"},
		{"a higher target reopens it", three, level + "; set target-score=150", "deals Bob"},
		{"and takes Gin's bonuses off the sheet", "gin Ann Bob", "Ann: gin Bob: 75; set target-score=150", "100 0 | sheet 1 gin"},
		{"the refusal mentions that", three, level + "; dead", "refused | ~higher target-score"},
		{"unless it would not help", three, "Ann: out Bob: 1 Cy: 2; end; dead", "refused | ~or undo or edit to correct it."},
		{"as where there is no target", three + " target-score=none rounds=1", "dead; dead", "refused | ~or undo or edit to correct it."},
		{"bonuses go by the new rules once the game has really reopened", "gin Ann Bob shutout=none",
			"Ann: gin Bob: 75; set box-bonus=1 target-score=150; set target-score=100", "201 0"},
		{"a lower target ends it", three, "Ann: out Bob: 60 Cy: 2; set target-score=50", "wins Ann"},
		{"money that is settled stays so", three + " point-value=0.01", "points Ann: 0 Bob: 100 Cy: 0; set point-value=1", "Bob pays Ann 0.50"},
		{"and stays so under a lower target", three + " point-value=0.01", "points Ann: 0 Bob: 100 Cy: 0; set point-value=1; set target-score=99", "Bob pays Ann 0.50"},
		{"as do Gin's bonuses", "gin Ann Bob shutout=none", "Ann: gin Bob: 75; set box-bonus=99; set target-score=99", "225 0"},
		{"it moves if the game really reopens", three + " point-value=0.01",
			"points Ann: 0 Bob: 100 Cy: 0; set point-value=1 target-score=200; set target-score=99", "Bob pays Ann 50.00"},
		{"a game with nothing in it has no winner and no pool", three + " stake=5", "end", "wins  | pool 0.00"},
		{"nor has one that all but one left", "rummy Ann Bob stake=5", "leave Bob", "wins  | pool 0.00"},
		{"a penalty is something", three + " stake=5", "penalty Cy 5; end", "wins Ann Bob | pool 15.00"},
		{"and is on the sheet with its reason", three, "penalty Cy 5 peeking; bonus Cy 1", "sheet 0a penalty: peeking, 0b bonus"},
		{"an early end stands", three, "Ann: out Bob: 60 Cy: 2; end; set target-score=500", "wins Ann"},
		{"scoring cannot change after a round", three, "dead; set scoring=to-winner", "refused | ~cannot change"},
		{"one who left cannot win, and pays", three + " stake=1", "Ann: out Bob: 9 Cy: 5; leave Ann; end", "wins Cy | places 3 2 1 | Ann pays Cy 1.00"},
		{"the last one at the table wins", three, "Ann: out Bob: 9 Cy: 5; leave Ann; leave Cy", "wins Bob"},
	})
}

func TestSeats(t *testing.T) {
	const round = "Cy: out Ann: 30 Bob: 10"
	check(t, []rule{
		{"the winner may deal next", three + " next-dealer=winner", round, "deals Cy"},
		{"or the loser", three + " next-dealer=loser", round, "deals Ann"},
		{"from any seat", three + " next-dealer=loser", "Bob: out Ann: 10 Cy: 30", "deals Cy"},
		{"who is never one that sat out", three + " next-dealer=loser scoring=to-winner", "Ann: out Bob: away Cy: 30", "deals Cy"},
		{"if all are level the deal passes to the next who played", three + " next-dealer=loser", "points Ann: 5 Bob: away Cy: 5", "deals Cy"},
		{"the player on the dealer's left starts", three, "dead; leave Cy", "deals Bob | starts Ann"},
		{"level losers deal from the dealer's left", three + " next-dealer=loser", "Cy: out Ann: 10 Bob: 10", "deals Bob"},
		{"the deal can be given", three, "dealer Cy; dead", "deals Ann"},
		{"a newcomer is level with the last, and pays in", three + " stake=1", round + "; join Dee", "30 10 0 30 | pool 4.00"},
		{"a newcomer may choose a seat", three, round + "; join Dee Bob", "30 10 30 0 | sides Ann, Bob, Dee, Cy"},
		{"and a total", three, round + "; join Dee 7", "30 10 0 7 | ~at 7"},
		{"the packs go by the most who have sat down", three, "join Dee; leave Cy; leave Dee; join Cy", "seated 4"},
		{"a table that the pack cannot deal to takes no more", "rummy Ann Bob hand-size=20 packs=1", "join Cy", "refused | ~pack"},
		{"the last seat may be taken", "gin Ann Bob", "join Cy", "0 0 0"},
		{"nobody leaves twice", three, "leave Bob; leave Bob", "refused | ~Bob has left"},
		{"one who left cannot deal", three, "leave Bob; dealer Bob", "refused | ~Bob has left"},
		{"or have a penalty", three, "leave Bob; penalty Bob 5", "refused | ~Bob has left"},
		{"one who comes back has their total, and pays once", three + " stake=1", round + "; leave Bob; join bob", "30 10 0 | pool 3.00"},
		{"one who comes back is known without their accents", "rummy José Bob Cy", "Bob: out Jose: 30 Cy: 3; leave Jose; join jose", "30 0 3"},
		{"one who leaves before any hand has their stake back", three + " stake=1 point-value=1", "leave Cy; Ann: out Bob: 5; end", "pool 2.00 | Bob pays Ann 6.00"},
		{"and pays in again on coming back", three + " stake=1", "leave Cy; join Cy", "pool 3.00"},
		{"one who leaves after a penalty has played", three + " stake=1", "penalty Cy 5; leave Cy", "pool 3.00"},
		{"names that only look alike are refused at the start", "rummy Ann A\u200bnn", "", "unclear | ~invisible"},
		{"and on joining", three, "join Bo\u00adb", "unclear | ~invisible"},
		{"and on renaming", three, "rename Cy Ann\u2060", "unclear | ~invisible"},
		{"nobody joins twice", three, "join ann", "refused | ~already"},
		{"a full table takes no more", "gin Ann Bob Cy", "join Dee", "refused | ~3 players"},
		{"one who left has no hand", three, "leave Bob;" + round, "refused | ~Bob has left"},
		{"a new name holds in every round", three, round + "; rename Bob Rob; edit 1 Rob: 12", "30 12 0"},
		{"two names must differ by more than case", three, "rename Bob ANN", "unclear | ~one name"},
		{"a name matches without its accents", "rummy Zoë Åsa", "zoe: out as: 5", "0 5"},
		{"a whole name beats first letters", "rummy Ann Anna", "ann: 5 anna: out", "5 0"},
		{"first letters must fit one player", "rummy Ann Anna", "an: 5 anna: out", "unclear | ~Ann or Anna"},
		{"a number is no name", "rummy Ann 12", "", "unclear | ~points"},
		{"a name has at most 40 characters", "rummy Ann " + strings.Repeat("é", 41), "", "unclear | ~40 characters"},
	})
}

func TestCorrections(t *testing.T) {
	const two, rounds = "rummy Ann Bob target-score=50", "Ann: out Bob: 5; Bob: out Ann: 20; Bob: out Ann: 20"
	const rumino, rebought = "rumino A B C D", "points A: 5 B: 100 C: 20 D: 20; rebuy B; points A: 1 B: 2 C: 3 D: 4"
	check(t, []rule{
		{"an edit keeps the other entries and the call", three, "Ann: rummy Bob: 23 Cy: 24; edit 1 Bob: K 9", "0 38 48"},
		{"an edit goes by the rules of its round", two, "Ann: out Bob: A 2; set values.A=15; edit 1 Bob: A 3", "0 4"},
		{"a round can be made dead", two, rounds + "; edit 2 dead", "20 5"},
		{"final points are edited as final points", two, "points Ann: 4 Bob: 5; edit 1 Bob: -3", "4 -3"},
		{"rounds after a new end are set aside", two, rounds + "; edit 1 Bob: 55", "0 55 | wins Ann | aside 2"},
		{"and count again when they can", two, rounds + "; edit 1 Bob: 55; edit 1 Bob: 15", "40 15 | aside 0"},
		{"also after a higher target", two, rounds + "; edit 1 Bob: 55; set target-score=100", "40 55 | aside 0"},
		{"a rebuy's total is worked out again", rumino, rebought + "; edit 1 A: 9", "10 11 23 24"},
		{"a rebuy by one who is not out is set aside", rumino, rebought + "; edit 1 B: 50", "6 52 23 24 | pool 4.00 | aside 1"},
		{"the hand of one now out is set aside", rumino, rebought + "; strike 1a", "6 100 23 24 | B out | aside 1"},
		{"a late rebuy brings that hand back", rumino, rebought + "; strike 1a; rebuy B 1", "6 7 23 24 | aside 0"},
		{"a round left with one hand is set aside whole", rumino, "points A: 5 B: 50 C: 20 D: 20; points A: 1 B: 2 C: away D: away; edit 1 B: 100",
			"5 100 20 20 | sheet 1"},
		{"a join's total is worked out again", two, "Ann: out Bob: 30; join Cy; edit 1 Bob: 20", "0 20 20"},
		{"striking leaves a gap in the labels", two, rounds + "; strike 1; edit 3 Ann: 1", "21 0"},
		{"a struck round cannot be edited", two, rounds + "; strike 1; edit 1 Bob: 1", "unclear | ~struck"},
		{"undo goes back as far as the start", two, "dead; undo; undo", "refused | ~nothing to undo"},
		{"redo restores in order", two, rounds + "; undo; undo; redo", "20 5"},
		{"a new change leaves nothing to redo", two, "dead; undo; dead; redo", "refused | ~nothing to redo"},
	})
}

func TestAStrikeQuotesTheRoundAsItWasCorrected(t *testing.T) {
	s, err := playOut(t, "rummy Ann Bob", "Ann: out Bob: 5; edit 1 Bob: 50; strike 1")
	if want := "Strike of round 1: Ann 0, Bob 50"; err != nil || s.Last().Text != want {
		t.Errorf("got %q (%v), want %q", s.Last().Text, err, want)
	}
}

func TestLeadersAreLevelOnlyWhileTheyAre(t *testing.T) {
	if s := played(t, three+" ties=play-on", "points Ann: 5 Bob: 5 Cy: 99").Standings(); s.PlayingOn || s.LastRound {
		t.Errorf("short of the target the standings are %+v", s)
	}
	level := played(t, three+" ties=play-on", "points Ann: 5 Bob: 5 Cy: 100")
	if s := level.Standings(); !s.PlayingOn || s.LastRound {
		t.Errorf("with two on 5 the standings are %+v", s)
	}
	for _, change := range []string{"leave Bob", "penalty Bob 1"} {
		if s := goOn(t, level, change).Standings(); s.PlayingOn || !s.LastRound || s.Finished {
			t.Errorf("after %s the standings are %+v", change, s)
		}
	}
}
