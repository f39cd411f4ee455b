package cmd_test

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// These benchmarks time the whole process. Each runs two commands by turns, so that both meet the same
// noise, and reports the median of each and their ratio.

func compare(b *testing.B, measured, base func() *exec.Cmd) {
	var times [2][]time.Duration
	for b.Loop() {
		for i, command := range []func() *exec.Cmd{measured, base} {
			process := command()
			began := time.Now()
			if out, err := process.CombinedOutput(); err != nil {
				b.Fatalf("%v: %s", err, out)
			}
			times[i] = append(times[i], time.Since(began))
		}
	}
	median := func(i int) float64 { return slices.Sorted(slices.Values(times[i]))[len(times[i])/2].Seconds() * 1000 }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(0), "ms")
	b.ReportMetric(median(1), "base-ms")
	b.ReportMetric(median(0)/median(1), "ratio")
}

func justVersion() *exec.Cmd { return exec.Command(binary, "--version") }

// nextRound plays games of 20 rounds, as a table would, and starts each outside the timing.
func nextRound(t table) func() *exec.Cmd {
	played := 0
	return func() *exec.Cmd {
		if played++; played%20 == 1 {
			t.must("new rummy Ann Bob Cy --target 1000")
		}
		return t.process("round Ann: out Bob: K 9 4 Cy: Q Q A 3")
	}
}

func BenchmarkRoundAgainstVersion(b *testing.B) {
	compare(b, nextRound(newTable(b)), justVersion)
}

func BenchmarkRoundAfter1000SessionsAgainstAFreshFile(b *testing.B) {
	var sessions []string
	for i := range 1000 {
		sessions = append(sessions, fmt.Sprintf(`{"id":"%d","events":%s}`, i, playedEvents(b, fmt.Sprint(i), 10)))
	}
	full := newTable(b)
	full.importSessions(sessions...)
	compare(b, nextRound(full), nextRound(newTable(b)))
}

func BenchmarkStandingsAt10000RoundsAgainst1000(b *testing.B) {
	standingsAt := func(rounds int) func() *exec.Cmd {
		t := newTable(b)
		t.importSessions(fmt.Sprintf(`{"id":"long","events":%s}`, playedEvents(b, "long", rounds)))
		return func() *exec.Cmd { return t.process("standings") }
	}
	compare(b, standingsAt(10_000), standingsAt(1000))
}

func BenchmarkDeadwoodWithSixWildAgainstVersion(b *testing.B) {
	const hand = "x x x x x x 3h 4h 6h 7h 9h 3s 4s 6s 8s 9s Js 3d 6d 9d Jd Qd 4c Jc Kc"
	t := newTable(b)
	compare(b, func() *exec.Cmd { return t.process("deadwood --game contract --set packs=3 --set jokers=6 " + hand) }, justVersion)
}

func (t table) importSessions(sessions ...string) {
	t.must("import", write(t, t.path("export.json"), `{"format":1,"sessions":[`+strings.Join(sessions, ",")+"]}"))
}

// playedEvents returns a game of so many rounds, each entered as cards. One is judged, and the rest are its copies.
func playedEvents(b *testing.B, id string, rounds int) string {
	rules, err := houserules.New(houserules.Rummy, houserules.Setting{Key: "target-score", Value: "none"})
	if err != nil {
		b.Fatal(err)
	}
	s, err := scoring.New(scoring.Stamp{ID: id, Time: time.Now()}, scoring.Setup{Rules: rules, Players: []string{"Ann", "Bob", "Cy"}})
	if err != nil {
		b.Fatal(err)
	}
	s, err = s.Record(scoring.Stamp{ID: "ROUND", Time: time.Now()}, scoring.Play{Entries: []scoring.Entry{
		{Player: "Ann", Text: "out"}, {Player: "Bob", Text: "K 9 4"}, {Player: "Cy", Text: "Q Q A 3"},
	}})
	if err != nil {
		b.Fatal(err)
	}
	first, _ := json.Marshal(s.Events()[0])
	round, _ := json.Marshal(s.Events()[1])
	events := []string{string(first)}
	for i := range rounds {
		events = append(events, strings.Replace(string(round), "ROUND", fmt.Sprint(id, "-", i), 1))
	}
	return "[" + strings.Join(events, ",") + "]"
}
