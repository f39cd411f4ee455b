package scoring_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

func TestAMinusBetweenNumbers(t *testing.T) {
	const two = "500 Ann Bob"
	check(t, []rule{
		{"subtracts in 500", two, "Ann: 45-10 Bob: 85 - 25", "35 60"},
		{"in a longer sum, and after a call", two, "Ann: out 45+10-5 Bob: -20-5", "50 -25"},
		{"in what was melded too", two, "Ann: K m 45-10 Bob: 0", "25 0"},
		{"where both could be cards they are, with a warning", two, "Ann: 10-5 Bob: 10 - 5", "-15 5 | ~type 10 - 5 with its spaces; for the cards, 10 5"},
		{"three cards are cards", two, "Ann: 8-9-10 Bob: K-9-4", "-27 -23"},
		{"cards are never worth less than nothing", two, "Ann: 5 m 11-20 Bob: 0", "unclear | ~worth -9"},
		{"elsewhere it joins cards", "rummy Ann Bob", "Ann: out Bob: 9-4", "0 13"},
	})
}

func TestARowOfScores(t *testing.T) {
	check(t, []rule{
		{"is in seat order, and 0 went out", three, "15 0 40", "15 0 40"},
		{"a call or away may stand in a place", three, "rummy, away, 7", "0 0 14"},
		{"a call may have its count after it", "knock Ann Bob Cy", "12 knock 5 20", "-7 22 -15"},
		{"a call may be two words", "gin Ann Bob", "12 big gin", "0 43"},
		{"it must tell who went out", three, "4 5 6", "needs | ~Nobody went out"},
		{"or who knocked", "gin Ann Bob", "0 20", "needs | ~Nobody knocked"},
		{"in 500 it is net scores, and nobody need be out", "500 Ann Bob", "85 -20", "85 -20"},
		{"each may be one thing less another, and is never cards", "500 Ann Bob Cy", "45-10 10-5 -20-5", "35 5 -25 | no notes"},
		{"it has one for each player", three, "0 23", "unclear | ~for Ann, Bob and Cy"},
		{"but none for one who has left", three, "leave Bob; 0 23", "0 0 23"},
		{"cards are no row", three, "0 K 9", "unclear | ~colon"},
	})
}

func TestColonsMayBeLeftOut(t *testing.T) {
	check(t, []rule{
		{"where every name is whole", three, "ann out bob 12 cy k q", "0 12 20"},
		{"in any order, and with commas", three, "Cy k, q, Ann out, Bob, 12", "0 12 20"},
		{"with a call and a count", "gin Ann Bob", "ann knock 7 bob 23", "16 0"},
		{"and with melds", "500 Ann Bob", "ann out melded A A A bob k 3 m 45", "45 32"},
		{"a dash after a name is not taken for a minus", "500 Ann Bob", "Ann - 85, Bob - 20", "unclear | ~could be a minus"},
		{"unless it is against the number", "500 Ann Bob", "Ann 85, Bob -20", "85 -20"},
		{"but not after first letters", three, "a out b 12 c 5", "unclear | ~colon"},
		{"nor for a name that is a card", "rummy Ann Queen", "ann out queen 4", "unclear | ~colon"},
		{"or that spells cards", "rummy Ann Kat", "ann out kat 4", "unclear | ~colon"},
		{"or is a call", "rummy Ann Gin", "ann out gin 4", "unclear | ~colon"},
		{"or half of one", "gin Ann Big", "ann big gin big 4", "unclear | ~colon"},
		{"or a suit", "rummy Ann Bob Hearts", "ann out bob 5 hearts 4", "unclear | ~colon"},
		{"a line without that name is still read", "rummy Ann Bob Jack", "leave Jack; ann out bob 4", "0 4 0"},
	})
}

func TestTheLongestWholeNameIsTaken(t *testing.T) {
	rules, _ := houserules.New(houserules.Rummy)
	s, _ := scoring.New(stamp(), scoring.Setup{Rules: rules, Players: []string{"Mary", "Mary Ann", "Ann", "Zoë"}})
	entries, err := s.Entries("mary ann out mary 5 ann k 9 zoe 3")
	want := []scoring.Entry{{Player: "Mary Ann", Text: "out"}, {Player: "Mary", Text: "5"}, {Player: "Ann", Text: "k 9"}, {Player: "Zoë", Text: "3"}}
	if !slices.Equal(entries, want) {
		t.Errorf("got %v, %v", entries, err)
	}
}

func TestOneWordOfANameWillDoIfItIsNobodyElsesAndNoCard(t *testing.T) {
	rules, _ := houserules.New(houserules.Rummy)
	s, _ := scoring.New(stamp(), scoring.Setup{Rules: rules, Players: []string{"Grandma Jo", "Uncle Jack", "Uncle Tom"}})
	entries, err := s.Entries("jo out tom jack 4 uncle 5")
	if want := []scoring.Entry{{Player: "Grandma Jo", Text: "out"}, {Player: "Uncle Tom", Text: "jack 4 uncle 5"}}; !slices.Equal(entries, want) {
		t.Errorf("got %v, %v", entries, err)
	}
}

// converse answers each need in turn, as a person at the prompts would, and returns the questions and the outcome.
func converse(t *testing.T, table string, answers ...string) string {
	t.Helper()
	s, play := played(t, table, ""), scoring.Play{Ask: true}
	var asked []string
	for {
		next, err := s.Record(stamp(), play)
		need, isNeed := errors.AsType[*scoring.Need](err)
		if !isNeed || len(answers) == 0 {
			return strings.Join(asked, " ") + " " + outcome(next, err)
		}
		asked = append(asked, need.Question)
		if need.Choices != nil {
			asked = append(asked, fmt.Sprint(need.Choices))
		}
		play, answers = need.Answer(play, answers[0]), answers[1:]
	}
}

func TestAPersonIsAskedWhatIsInDoubt(t *testing.T) {
	for _, c := range []struct{ name, table, answers, want string }{
		{"a count that no hand could hold may be cards", "rummy Ann Bob", "Ann;2345;1", "[the cards 2 3 4 5 = 14 2345 points, though no hand is worth that] | 0 14 |"},
		{"or points after all", "rummy Ann Bob", "Ann;2345;2", "| 0 2345 |"},
		{"or be typed again", "rummy Ann Bob", "Ann;211;21", "[211 points, though no hand is worth that] | 0 21 |"},
		{"where there is one reading, yes confirms it", "rummy Ann Bob", "Ann;211;n;y", "Is that what Bob has? [211 points, though no hand is worth that] | 0 211 |"},
		{"but it chooses neither of two", "rummy Ann Bob", "Ann;2345;y", "needs: Which does Bob have?"},
		{"a choice that there is not is no answer", "rummy Ann Bob", "Ann;2345;3", "needs: Which does Bob have?"},
		{"a run beside a card with no suit", "gin Ann Bob", "Ann;3;5s 6s 7s K;1", "[5♠ 6♠ 7♠ melded, and K = 10 nothing melded = 28] | 7 0 |"},
		{"a knocker's run beside a card with no suit", "gin Ann Bob", "Ann;5s 6s 7s 2;1;9", "[5♠ 6♠ 7♠ melded, and 2 = 2 nothing melded = 20] Bob's deadwood: | 7 0 |"},
		{"a whole hand that is a card short", "gin Ann Bob", "Ann;3;2s 2c 2d 2h 8s 8c 8d 9s 7c;y", "[2♠ 2♣ 2♦ 2♥ 8♠ 8♣ 8♦ 9♠ 7♣: 9 cards, and 10 were dealt] | 13 0 |"},
		{"may be typed again", "gin Ann Bob", "Ann;3;2s 2c 2d 2h 8s 8c 8d 9s 7c;2s 2c 2d 2h 8s 8c 8d 9s 7c Kd", "| 23 0 |"},
		{"a few leftover cards are not asked about", "gin Ann Bob", "Ann;3;9s 7c", "Bob's deadwood: | 13 0 |"},
		{"a lone number that no hand is worth is the card", "contract Ann Bob Cy values.2-9=5", "Ann;9;5", "| 0 5 5 |"},
		{"but one that could be either is not guessed", "rummy Ann Bob values.9=4", "Ann;9", "9 could be 9 points"},
		{"a likely count is not asked about", "rummy Ann Bob", "Ann;23", "Bob's cards: | 0 23 |"},
		{"nor is a likely net score, but a wild one is", "500 Ann Bob", "Ann;300;2345;1;", "What did Bob meld? | 300 -14 |"},
		{"10-5 may be a score", "500 Ann Bob", "Ann;60;10-5;1", "[a score of 10 - 5 = 5 holding the cards 10 5] | 60 5 |"},
		{"or two cards", "500 Ann Bob", "Ann;60;10-5;2;45", "| 60 30 |"},
		{"cards that are held ask for what was melded", "500 Ann Bob", "Ann;A A A;k 9 4;m 4 5 6", "What did Bob meld? | 45 -8 |"},
		{"and no answer is nothing", "500 Ann Bob", "Ann;45-10;k 9 4;", "| 35 -23 |"},
		{"an answer may make the call more exact", "gin Ann Bob", "Ann;gin;12", "| 37 0 |"},
		{"a layout is chosen by its number", "gin Ann Bob", "Ann;4s 5s 6s 7s 7h 7d 7c Ah 2d 3h;8s Kd;1", "Which is on the table? [knock "},
		{"when the one who was waiting knocks, either other may have played", "gin A B C", "C;3;away;20", "A's deadwood, or away if it was B: B's deadwood: | 0 0 17 |"},
		{"the cut is asked for straight after the first cards", "indian A B C", "A;K 4 5;5;20", "B's count: Wild rank: C's count: | 0 14 20 |"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := converse(t, c.table, strings.Split(c.answers, ";")...); !strings.Contains(got, c.want) {
				t.Errorf("got %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestTheHintOnTwoCardsIsForAHighCountAndIsGivenOnceADay(t *testing.T) {
	hints := func(s *scoring.Session) (all []string) {
		for _, h := range s.Last().Ruling.Hands {
			all = append(all, h.Hint)
		}
		return all
	}
	s := played(t, three, "Ann: out Bob: 35 Cy: 64")
	if got := fmt.Sprintf("%q", hints(s)); got != `["" "" "for two cards type 6 4"]` {
		t.Errorf("the first round's hints are %s", got)
	}
	if got := strings.Join(hints(goOn(t, s, "Ann: out Bob: 54 Cy: 25")), ""); got != "" {
		t.Errorf("the second round has the hint %q", got)
	}
	tomorrow := scoring.Stamp{ID: "tomorrow", Time: s.About().Changed.AddDate(0, 0, 1)}
	entries, _ := s.Entries("0 64 25")
	if next, err := s.Record(tomorrow, scoring.Play{Entries: entries}); err != nil || hints(next)[1] == "" {
		t.Errorf("the next day has no hint (%v)", err)
	}
}

func TestAnEntryMayBeSaidAsAtTheTable(t *testing.T) {
	const rummy, gin = "rummy Ann Bob", "gin Ann Bob knock-limit=15"
	check(t, []rule{
		{"to have won is to be out", rummy, "Ann: won Bob: 20", "0 20"},
		{"a call may follow is or has", rummy, "Ann: is out Bob: 20", "0 20"},
		{"out in one go is going rummy", rummy, "Ann: went out in one go Bob: 20", "0 40"},
		{"a call may be with a count", gin, "Ann: knocked with 14 Bob: 20", "6 0"},
		{"or on it", gin, "Ann: knocks on 14 Bob: 20", "6 0"},
		{"or for it", gin, "Ann: knock for 14 Bob: 20", "6 0"},
		{"a is no ace after them", gin, "Ann: knocked on a 4 Bob: 20", "16 0"},
		{"nor after nothing but", rummy, "Ann: out Bob: nothing but a 3", "0 3"},
		{"nor after just", rummy, "Ann: out Bob: just a 3", "0 3"},
		{"which may come before points", rummy, "Ann: out Bob: just 25", "0 25"},
		{"a player has a count", gin, "ann knocked with 8, bob has 6", "0 27"},
		{"or had cards", rummy, "ann out bob had a king and a 3", "0 13"},
		{"points may be called so", gin, "Ann: knocked on 4 points Bob: 15 pts", "11 0"},
		{"but cards may not", rummy, "Ann: out Bob: K 5 points", "unclear"},
		{"nor may two numbers", rummy, "Ann: out Bob: 4 5 points", "unclear"},
		{"a call may follow was", "tonk Ann Bob", "bob was dealt 50", "-2 2"},
		{"to declare is to show, and to pack is to drop", "indian Ann Bob Cy", "ann declared, bob packed, cy 35", "0 20 35"},
		{"a stranger is blamed, and not the points before", rummy, "Ann: out Bob: 30 sue 5 5", `unclear | ~"sue" is neither a player nor a card`},
		{"a comma in points is named", rummy, "Ann: out Bob: 1,250", "unclear | ~no comma"},
	})
}
