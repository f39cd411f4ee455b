package cmd_test

import (
	"errors"
	"maps"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

const (
	fourPacks     = "--game gin --set packs=4 --set jokers=16 --set round-the-corner=yes "
	everyOther    = fourPacks + "--set max-set=3 --set wild=A,3,5,7,9,J,K --set wild-limit=one-natural "
	clubRuns      = " onto 4-7c / 10-Kc / Ac-4c / 5c x 4c 6c / 9-Qc / 8c x 6c 5c / Qc Tc x Jc / 2c 5c x 4c / 9-Qc / x 8c 9c 7c / 8c 7c 9c x"
	withLayOffs   = "deadwood " + fourPacks + "--set min-run=4 --set max-set=3 --set wild=2 --set wild-limit=1 "
	otherClubRuns = " onto 6-9c / 9c 8c Tc x / 6-9c / 6-9c / 4-7c / x 2-4c / x Qc Kc Tc / Ac-4c / 2c x 3c Ac / 10-Kc / 10-Kc"
)

// hardQuestions are within the limits, and are the worst of each kind that a seeded search has found.
var hardQuestions = map[string]string{
	"contract from one suit": "check --game contract --contract 1 --set wild=2 --set wild-limit=2 --set min-run=3 " +
		"--set contracts=3_runs_+_3_sets Ac Ac 2c 2c 3c 3c 4c 4c 5c 5c 6c 6c 7c 7c 8c 8c 9c 9c Tc Tc Jc Qc Qc Kc Kc",
	"eight runs": "check --game contract --contract 1 --set packs=4 --set jokers=16 --set min-run=3 --set contracts=8_runs " +
		"Ac-Kc 3-9c x x x x x",
	"lay-offs of wild cards": "check " + fourPacks + "--set min-run=4 --set wild=A,2,3,4,5,6,7 --set wild-limit=1 " +
		"x x x x x x x x Ac Ac 2c 2c 3c 3c 3c 6c 7c 8c" + clubRuns,
	"lay-offs of bare ranks": "check " + fourPacks + "--set min-run=4 --set wild=2 --set wild-limit=1 x x x x x x 3 3 A A K Ad 2d" + clubRuns,
	"deadwood with lay-offs": withLayOffs + "x x x x x x x x x x x x Ac Ac 2c 3c 4c 5c 5c 5c Jc Jc Qc Kc" + otherClubRuns,
	"the same in groups":     withLayOffs + "Ac 2c x 4c / x Jc Qc Kc / 5c 5c x x x x x x x x x x Ac 3c 5c Jc" + otherClubRuns,
	"discard":                "deadwood --discard " + everyOther + "--set min-run=13 Ah-Kh As-Qs",
	"opening": "check --opening --game romme --set packs=4 --set jokers=16 --set round-the-corner=yes --set opening=1000 " +
		"--set wild=2,3 Ah-Kh Ah-6h x x x x x x",
	"pure runs": "deadwood --game indian --cut 7 --set packs=4 --set jokers=16 --set round-the-corner=yes --set min-run=7 " +
		"--set wild-limit=one-natural --discard Ah-Kh Ah-6h 9s x x x x x",

	// These two are the worst that their games can deal.
	"dealt in five suits": "deadwood --game five-suits --round 11 --discard 8h 9h 4h 9d 3h joker 6d 7h Kd 5h Th 3c 6h Jh",
	"dealt in phases":     "check --game phases --contract 3 8b 6r 2b 7b 4b 7r wild 5r 6b 5b wild",
}

// shellWords splits a question as a shell would, taking _ for a space within a word.
func shellWords(question string) (args []string) {
	for word := range strings.FieldsSeq(question) {
		args = append(args, strings.ReplaceAll(word, "_", " "))
	}
	return args
}

func TestAHandThatIsTooHardIsAnsweredOnceItIsGrouped(t *testing.T) {
	tb := newTable(t)
	if code, out := tb.run("", hardQuestions["deadwood with lay-offs"]); code != 2 || !strings.Contains(out, "Group the cards") {
		t.Errorf("exit %d: %s", code, out)
	}
	if code, out := tb.run("", hardQuestions["the same in groups"]); code != 0 || !strings.Contains(out, "stand as you grouped them") {
		t.Errorf("exit %d: %s", code, out)
	}
}

// BenchmarkHardQuestionsAgainstVersion times each whole command, to its answer or its refusal, by turns with --version.
func BenchmarkHardQuestionsAgainstVersion(b *testing.B) {
	timed := func(b *testing.B, process *exec.Cmd) (milliseconds float64, code int) {
		began := time.Now()
		out, err := process.CombinedOutput()
		took := time.Since(began)
		exit, failed := errors.AsType[*exec.ExitError](err)
		if err != nil && (!failed || exit.ExitCode() != 1 && !strings.Contains(string(out), "Group the cards")) {
			b.Fatalf("%v: %s", err, out)
		}
		return took.Seconds() * 1000, process.ProcessState.ExitCode()
	}
	median := func(times []float64) float64 { return slices.Sorted(slices.Values(times))[len(times)/2] }
	for _, name := range slices.Sorted(maps.Keys(hardQuestions)) {
		b.Run(name, func(b *testing.B) {
			tb := newTable(b)
			var times, base []float64
			for b.Loop() {
				took, code := timed(b, exec.Command(binary, tb.args("", shellWords(hardQuestions[name])...)...))
				version, _ := timed(b, justVersion())
				times, base = append(times, took), append(base, version)
				b.ReportMetric(float64(code), "exit")
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(times), "ms")
			b.ReportMetric(median(times)/median(base), "ratio")
		})
	}
}
