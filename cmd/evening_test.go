package cmd_test

import (
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func TestSessionsAndEveningGiveAGameTheSameDayInEveryTimeZone(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("TZ does not set the zone")
	}
	played := newTable(t, "new rummy Ann Bob", "round 0 100").must("export")
	played = regexp.MustCompile(`"time":"[^"]*"`).ReplaceAllString(played, `"time":"2025-03-07T22:00:00Z"`)
	played = regexp.MustCompile(`"checksum":"\w+",`).ReplaceAllString(played, "")
	tb := newTable(t)
	in := func(zone, line string, more ...string) string {
		process := tb.process(line, more...)
		process.Env = append(os.Environ(), "TZ="+zone)
		out, err := process.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v: %s", line, err, out)
		}
		return string(out)
	}
	in("UTC", "import", write(t, tb.path("played.json"), played))
	for zone, day := range map[string]string{"UTC": "2025-03-07", "Pacific/Auckland": "2025-03-08"} {
		for _, line := range []string{"sessions --json", "evening --json"} {
			if out := in(zone, line); !strings.Contains(out, `"date":"`+day+`"`) {
				t.Errorf("in %s, %s does not give %s: %s", zone, line, day, out)
			}
		}
	}
}

func TestTheLastEveningIsNeverInTheFuture(t *testing.T) {
	tb := newTable(t)
	tb.must("import", write(t, tb.path("slip.csv"), "Date,Ann,Bob\n2025-03-07,10,0\n2152-03-07,0,5\n"))
	tb.must("import --games", write(t, tb.path("games.csv"), "Date,Cy,Dee\n2152-04-01,120,30\n"))
	if out := tb.must("evening --json"); !strings.Contains(out, `"date":"2025-03-07"`) {
		t.Errorf("the evening is %s", out)
	}
	if out := tb.must("evening 2152-04-01"); !strings.Contains(out, "Cy") {
		t.Errorf("asked for by its date, the evening is %s", out)
	}
}
