//go:build unix

package cmd_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

const (
	viewers     = 20
	scriptPause = 300 * time.Millisecond // between a page's looks, as in board.js
)

// watch has the viewers follow the board until the benchmark ends. Each hands over every new page that it gets.
func watch(b *testing.B, url string, onPage func(page string)) {
	watching, stop := context.WithCancel(b.Context())
	var all sync.WaitGroup
	for range viewers {
		all.Go(func() {
			time.Sleep(rand.N(scriptPause))
			for v := newViewer(url); watching.Err() == nil; time.Sleep(scriptPause) {
				switch status, err := v.look(""); {
				case status == http.StatusOK:
					onPage(v.page)
				case status != http.StatusNotModified:
					b.Errorf("a viewer gets %d: %v", status, err)
				}
			}
		})
	}
	b.Cleanup(func() {
		stop()
		all.Wait()
	})
}

// The time is from the start of the command until the last of the viewers has the round.
func BenchmarkBoardDelayForTwentyViewers(b *testing.B) {
	tb, pages := newTable(b, endless), make(chan string, 10*viewers)
	url, _ := tb.board()
	watch(b, url, func(page string) { pages <- page })
	var times []time.Duration
	for n := 1; b.Loop(); n++ {
		time.Sleep(rand.N(scriptPause))
		began := time.Now()
		if out, err := tb.numberedRound(n).CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, out)
		}
		for shown := 0; shown < viewers; {
			if strings.Contains(<-pages, fmt.Sprintf("<span>Round %d</span>", n+1)) {
				shown++
			}
		}
		times = append(times, time.Since(began))
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(times[len(times)/2].Milliseconds()), "median-ms")
	b.ReportMetric(float64(slices.Max(times).Milliseconds()), "slowest-ms")
}

func BenchmarkRoundWithABoardOfTwentyViewersAgainstNone(b *testing.B) {
	watched := newTable(b)
	url, _ := watched.board()
	watch(b, url, func(string) {})
	compare(b, nextRound(watched), nextRound(newTable(b)))
}

// Of the requests, one in ten is a question, one a wrong path, and the rest are for the whole page.
func BenchmarkBoardPeakMemoryAfter10000Requests(b *testing.B) {
	tb := newTable(b)
	tb.importRounds(20)
	var peak float64
	for b.Loop() {
		url, process := tb.board()
		var all sync.WaitGroup
		for range viewers {
			all.Go(func() {
				v := newViewer(url)
				for i := range 10_000 / viewers {
					v.tag = ""
					if _, err := v.look(map[int]string{0: "?ask=can+I+lay+off+qh+kh+ah", 1: "/wrong"}[i%10]); err != nil {
						b.Error(err)
					}
				}
			})
		}
		all.Wait()
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.Process.Pid))
		megabytes, isShown := highWaterMark(status)
		if !isShown {
			b.Skip("only Linux shows the peak")
		}
		peak = max(peak, megabytes)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(peak, "MB")
}
