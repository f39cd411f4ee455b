package cmd_test

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"
)

// These benchmarks are of ten years' play: 2,000 games of 20 rounds, four on each night, and the last four today.
// Those against an earlier release take its binary from $RUMMY_RELEASE, and are skipped without it.

const tenYears = 2000

// A club keeps its scores with one binary.
type club struct {
	table
	binary string
}

func (c club) command(line string) func() *exec.Cmd {
	return func() *exec.Cmd { return exec.Command(c.binary, c.args(line)...) }
}

func (c club) do(line string) []byte {
	c.Helper()
	out, err := c.command(line)().CombinedOutput()
	if err != nil {
		c.Fatalf("%s: %v: %s", line, err, out)
	}
	return out
}

func release(b *testing.B) string {
	path := os.Getenv("RUMMY_RELEASE")
	if path == "" {
		b.Skip("set RUMMY_RELEASE to the binary of an earlier release")
	}
	return path
}

// oneNight plays four games, and returns the events of each.
func oneNight(b *testing.B, binary string) (games []string) {
	c := club{newTable(b), binary}
	for _, game := range [][2]string{
		{"rummy Ann Bob Cy", "Ann: out Bob: K 9 4 Cy: Q Q A 3"},
		{"gin Bob Dee", "Bob: knock 5s 6s 7s 9c Tc Jc Kh Kc Kd 4d Dee: 2h 3h 4h 8s 8d Qs Jd 6c 5d Ac"},
		{"500 Ann Cy Dee", "Ann: 45 Cy: 80 Dee: 15"},
		{"rummy Ann Bob Cy Dee", "Dee: out Ann: 12 Bob: 31 Cy: 7"},
	} {
		c.do("new " + game[0] + " --target 5000 --set stake=1")
		for range 20 {
			c.do("round " + game[1])
		}
		c.do("end")
	}
	var export struct {
		Sessions []struct{ Events json.RawMessage }
	}
	if err := json.Unmarshal(c.do("export"), &export); err != nil {
		b.Fatal(err)
	}
	for _, s := range export.Sessions {
		games = append(games, string(s.Events))
	}
	return games
}

// history writes an export of so many games, in which that night comes round once a week.
func history(b *testing.B, binary string, games int) string {
	night, times := oneNight(b, binary), regexp.MustCompile(`"time":"[^"]*"`)
	file, err := os.Create(newTable(b).path("history.json"))
	if err != nil {
		b.Fatal(err)
	}
	out, before := bufio.NewWriter(file), `{"format":1,"sessions":[`
	for i := range games {
		weeksAgo := (games - 1 - i) / len(night)
		events := strings.ReplaceAll(night[i%len(night)], `{"id":"`, fmt.Sprintf(`{"id":"%d`, i))
		events = times.ReplaceAllString(events, `"time":"`+time.Now().AddDate(0, 0, -7*weeksAgo).Format(time.RFC3339)+`"`)
		fmt.Fprintf(out, `%s{"id":"%d","events":%s}`, before, i, events)
		before = ","
	}
	fmt.Fprint(out, "]}")
	if err := errors.Join(out.Flush(), file.Close()); err != nil {
		b.Fatal(err)
	}
	return file.Name()
}

func clubAfter(b *testing.B, binary string, games int) club {
	c := club{newTable(b), binary}
	c.do("import " + history(b, binary, games))
	return c
}

func BenchmarkTodayAfterTenYearsAgainst20Games(b *testing.B) {
	old, young := clubAfter(b, binary, tenYears), clubAfter(b, binary, 20)
	for name, line := range map[string]string{"stats": "stats --since today", "evening": "evening"} {
		b.Run(name, func(b *testing.B) { compare(b, old.command(line), young.command(line)) })
	}
}

func BenchmarkStatsOverTenYearsAgainstTheRelease(b *testing.B) {
	then := clubAfter(b, release(b), tenYears)
	compare(b, clubAfter(b, binary, tenYears).command("stats"), then.command("stats"))
}

func BenchmarkPeakMemoryOfStatsOverTenYearsAgainstTheRelease(b *testing.B) {
	now, then := clubAfter(b, binary, tenYears).command("stats"), clubAfter(b, release(b), tenYears).command("stats")
	var peak, basePeak float64
	for b.Loop() {
		peak, basePeak = max(peak, peakMegabytes(b, now())), max(basePeak, peakMegabytes(b, then()))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(peak, "MB")
	b.ReportMetric(basePeak, "base-MB")
}

func BenchmarkVersionAgainstTheRelease(b *testing.B) {
	then := release(b)
	compare(b, justVersion, func() *exec.Cmd { return exec.Command(then, "--version") })
}

// BenchmarkPeakMemoryForEachGameOfASheet leaves out what a sheet of one game takes.
func BenchmarkPeakMemoryForEachGameOfASheet(b *testing.B) {
	const games = 20_000
	rows := []string{"Date,Ann,Bob,Cy"}
	for n := range games {
		rows = append(rows, fmt.Sprintf("%d-%02d-%02d,%d,%d,%d", 2000+n/1000, 1+n/84%12, 1+n/3%28, n*n%151, n*7%149, n*13%139))
	}
	var first, again float64
	for b.Loop() {
		small, tb := newTable(b), newTable(b)
		base := peakMegabytes(b, small.process("import", "--games", write(b, small.path("one.csv"), strings.Join(rows[:2], "\n"))))
		sheet := write(b, tb.path("games.csv"), strings.Join(rows, "\n"))
		first = max(first, peakMegabytes(b, tb.process("import", "--games", sheet))-base)
		again = max(again, peakMegabytes(b, tb.process("import", "--games", sheet))-base)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*first/games, "KB/game")
	b.ReportMetric(1000*again/games, "again-KB/game")
}

func BenchmarkPeakMemoryToImportAndExportTenYears(b *testing.B) {
	export := history(b, binary, tenYears)
	var importing, exporting float64
	for b.Loop() {
		tb := newTable(b)
		importing = max(importing, peakMegabytes(b, tb.process("import", export)))
		exporting = max(exporting, peakMegabytes(b, tb.process("export --output", tb.path("all.json"))))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(importing, "import-MB")
	b.ReportMetric(exporting, "export-MB")
}

// peakMegabytes watches Linux's high-water mark. The one that a finished process reports includes its parent's.
func peakMegabytes(b *testing.B, process *exec.Cmd) (peak float64) {
	if err := process.Start(); err != nil {
		b.Fatal(err)
	}
	for {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.Process.Pid))
		megabytes, isShown := highWaterMark(status)
		if !isShown {
			break
		}
		peak = megabytes
		time.Sleep(2 * time.Millisecond)
	}
	if err := process.Wait(); err != nil {
		b.Fatal(err)
	}
	if peak == 0 {
		b.Skip("only Linux shows the peak")
	}
	return peak
}

func highWaterMark(status []byte) (megabytes float64, isShown bool) {
	_, mark, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, err := fmt.Sscan(mark, &kibibytes)
	return kibibytes * 1024 / 1e6, err == nil
}
