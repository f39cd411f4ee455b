//go:build unix

package cmd_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

// board serves the table's board from the real binary, on loopback.
func (t table) board() (url string, process *exec.Cmd) {
	t.Helper()
	process = t.process("board --json")
	out, err := process.StdoutPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = process.Process.Kill(), process.Wait() })
	var said struct{ URL string }
	if err := json.NewDecoder(out).Decode(&said); err != nil {
		t.Fatal(err)
	}
	return said.URL, process
}

// A viewer asks for the board as its script does, over a connection of its own.
type viewer struct {
	client    http.Client
	url       string
	tag, page string
}

func newViewer(url string) *viewer {
	return &viewer{client: http.Client{Transport: &http.Transport{}}, url: url}
}

func (v *viewer) look(query string) (status int, err error) {
	request, err := http.NewRequest(http.MethodGet, v.url+query, nil)
	if err != nil {
		return 0, err
	}
	request.Header.Set("If-None-Match", v.tag)
	reply, err := v.client.Do(request)
	if err != nil {
		return 0, err
	}
	defer reply.Body.Close()
	page, err := io.ReadAll(reply.Body)
	if reply.StatusCode == http.StatusOK {
		v.tag, v.page = reply.Header.Get("ETag"), string(page)
	}
	return reply.StatusCode, err
}

func (v *viewer) sees(text string) bool {
	_, err := v.look("")
	return err == nil && strings.Contains(v.page, text)
}

func TestTheBoardOpensInTheBrowserAndStopsOnCtrlC(t *testing.T) {
	tb := newTable(t, endless)
	tm := tb.open(80, "board", "BROWSER=sh -c 'echo $0 > "+tb.path("opened")+"'")
	tm.see("Ctrl-C stops it")
	url := boardURL.FindString(tm.text())
	tm.until("the browser", func() bool {
		opened, _ := os.ReadFile(tb.path("opened"))
		return string(opened) == url+"\n"
	})
	if !newViewer(url).sees("Ann deals") {
		t.Errorf("there is no game at %q", url)
	}
	tm.press("\x03", "")
	tm.wantExit(0)
}

var boardURL = regexp.MustCompile(`http://127\.0\.0\.1:\d+/\w+`)

func TestRoundsAreSavedAtThePromptsWhileTheirOwnBoardIsRead(t *testing.T) {
	const rounds = 30
	tb := newTable(t, endless)
	tm := tb.open(80, "play", "BROWSER=true")
	tm.see("? Who went out?")
	tm.press("board\r", "It is there until you quit")
	url := boardURL.FindString(tm.text())

	var others sync.WaitGroup
	for i := range 4 {
		others.Go(func() {
			for v := newViewer(url); !v.sees(fmt.Sprintf("Round %d", rounds+1)) && t.Context().Err() == nil; time.Sleep(5 * time.Millisecond) {
				if i == 0 {
					_, _ = v.look("?ask=is+qh+kh+ah+a+run")
				}
			}
		})
	}
	t.Cleanup(others.Wait)
	var played []int
	for n := 1; n <= rounds; n++ {
		tm.press(fmt.Sprintf("round --points Ann: 0 Bob: %d Cy: %d\r", n, -n), fmt.Sprintf("Round %d ", n+1))
		played = append(played, n)
		time.Sleep(20 * time.Millisecond) // so that the board reads many times among them
	}
	tm.until("the last round on the board", func() bool { return newViewer(url).sees(fmt.Sprintf("Round %d", rounds+1)) })
	tm.press("board\r", "")
	tm.until("the same address again", func() bool { return strings.Count(tm.text(), url) == 2 })
	tm.press("quit\r", "Every finished round is saved")
	tm.wantExit(0)
	tb.wantRounds(played)
	if _, err := newViewer(url).look(""); err == nil {
		t.Error("the board has outlived the prompts")
	}
}
