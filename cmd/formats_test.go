package cmd_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/example/rummy/houserules"
)

// The files in testdata/format1 are never written again. If a test here fails, mend the code.

var format1 = []string{
	"rummy 10 31 72 77 [Ann] 1.00 [{Mary Ann Ann 0.25} {Bob Ann 0.25} {Zoey Ann 0.25}]",
	"rummy 0 1 2 3 [] 1.00 []",
	"gin 52 212 [Bob] 0.00 [{Ann Bob 1.60}]",
	"knock -10 -7 17 [] 0.00 []",
	"contract 12 31 [Ann] 0.00 []",
	"500 80 7 [] 0.00 []",
	"rumino -7 42 43 34 [Dee] 3.00 [{Bob Dee 1.00} {Cy Dee 1.00} {Ann Dee 0.50}]",
	"rummy 48 84 34 [] 0.75 []",
}

func (t table) wantFormat1() {
	t.Helper()
	for i, want := range format1 {
		s := t.standings("--session", fmt.Sprint(i+1))
		if got := fmt.Sprint(s.Game, " ", s.totals(), " ", s.Winners, " ", s.Pool, " ", s.Payments); got != want {
			t.Errorf("session %d is %s, want %s", i+1, got, want)
		}
	}
	log := t.must("log --json --session 1") + t.must("log --json --session 7")
	for kind := range strings.FieldsSeq("new round penalty bonus rebuy dealer end join leave rename rules edit strike undo redo") {
		if !strings.Contains(log, `"kind":"`+kind+`"`) {
			t.Errorf("the logs have no %s", kind)
		}
	}
	t.must("edit 1 Ann: knock 5s 6s 7s / 9c Tc Jc / Ks Kc Kd / 4d --session 3")
	if got := t.standings("--session", "3").totals(); got != "42 100" { // Bob's stored cards are laid off again, and leave 9
		t.Errorf("after an edit the totals are %s, want 42 100", got)
	}
}

func TestAScoreFileOfFormat1OpensWhole(t *testing.T) {
	tableOfFormat(t, "1").wantFormat1()
}

func TestAnExportOfFormat1ComesInWhole(t *testing.T) {
	newTable(t, "import testdata/format1/export.json").wantFormat1()
}

func TestARulesFileOfFormat1GivesTheRulesThatItGave(t *testing.T) {
	tb := newTable(t, "import testdata/format1/export.json")
	for session, game := range map[string]string{"3": "oklahoma", "4": "knock", "5": "contract", "6": "500", "7": "friday"} {
		was, now := tb.must("rules --json --session "+session), tb.must("rules --json --rules testdata/format1/rules.yaml --game "+game)
		if strings.ReplaceAll(now, "testdata/format1/", "") != was {
			t.Errorf("%s is now %s\nand was %s", game, now, was)
		}
	}
}

func TestAfterRandomCommandsTheTotalsTableIsTheReplayAndAnExportComesBackEqual(t *testing.T) {
	random, tb := rand.New(rand.NewPCG(5, 6)), newTable(t)
	commands := []string{
		"round --points A: # B: # C: #", "round --points A: # B: #", "round A: out B: # C: #", "round B: knock 3 A: # C: #", "round A: gin B: #",
		"round --dead", "penalty ? #", "bonus ? #", "rebuy ?", "undo", "redo", "edit 1 ?: #", "strike 2", "join ?", "leave ?", "dealer ?",
		"rules set target-score=#", "rematch",
	}
	accepted := 0
	for _, game := range houserules.Games() {
		tb.must("new " + string(game) + " A B --set stake=0.25")
		for range 40 {
			blanks := strings.NewReplacer("#", fmt.Sprint(random.IntN(60)+1), "?", string("ABC"[random.IntN(3)]))
			line := blanks.Replace(commands[random.IntN(len(commands))])
			if code, _ := tb.run("", line); code == 0 {
				accepted++
			}
			var replayed []string
			for _, p := range tb.standings().Players {
				replayed = append(replayed, fmt.Sprint(p.Name, " ", p.Total, " ", p.Place))
			}
			kept := tb.query(`SELECT group_concat(player || ' ' || total || ' ' || place ORDER BY seat) FROM totals JOIN current USING (session)`)
			if kept != strings.Join(replayed, ",") {
				t.Fatalf("after %s the table has %s, and the replay %v", line, kept, replayed)
			}
		}
	}
	if accepted < 80 {
		t.Errorf("only %d commands were accepted", accepted)
	}
	other := newTable(t)
	other.must("import", write(t, other.path("all.json"), tb.must("export")))
	for _, line := range []string{"export", "sessions --json", "stats --json", "standings --json"} {
		if diff := cmp.Diff(tb.must(line), other.must(line)); diff != "" {
			t.Errorf("%s differs after an import:\n%s", line, diff)
		}
	}
}

func tableOfFormat(t *testing.T, format string) table {
	tb := newTable(t)
	write(t, tb.db, read(t, "testdata/format"+format+"/scores.db"))
	return tb
}
