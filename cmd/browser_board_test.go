//go:build browser && unix

package cmd_test

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"
)

// A tab is a page in Chromium, which is driven by its DevTools protocol over a pair of pipes.
type tab struct {
	table
	orders  *os.File
	replies *bufio.Reader
	session string
	lastID  int
}

func (t table) openTab(url string, width int) *tab {
	t.Helper()
	theirIn, orders, errIn := os.Pipe()
	replies, theirOut, errOut := os.Pipe()
	chromium := t.chromium("--remote-debugging-pipe")
	chromium.ExtraFiles = []*os.File{theirIn, theirOut}
	if err := cmp.Or(errIn, errOut, chromium.Start(), theirIn.Close(), theirOut.Close()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _, _ = orders.Close(), chromium.Wait(), replies.Close() }) // it leaves when its orders end
	tb := &tab{table: t, orders: orders, replies: bufio.NewReader(replies)}
	target := tb.call("Target.createTarget", `{"url":"about:blank"}`).TargetID
	tb.session = tb.call("Target.attachToTarget", fmt.Sprintf(`{"targetId":%q,"flatten":true}`, target)).SessionID
	tb.call("Emulation.setDeviceMetricsOverride", fmt.Sprintf(`{"width":%d,"height":700,"deviceScaleFactor":1,"mobile":false}`, width))
	tb.call("Page.navigate", fmt.Sprintf(`{"url":%q}`, url))
	return tb
}

type tabResult struct {
	TargetID, SessionID string
	Result              struct{ Value string }
}

func (tb *tab) call(method, params string) tabResult {
	tb.Helper()
	tb.lastID++
	fmt.Fprintf(tb.orders, `{"id":%d,"sessionId":%q,"method":%q,"params":%s}`+"\x00", tb.lastID, tb.session, method, params)
	for {
		var reply struct {
			ID     int
			Result tabResult
		}
		message, err := tb.replies.ReadString(0)
		if err := cmp.Or(err, json.Unmarshal([]byte(strings.TrimSuffix(message, "\x00")), &reply)); err != nil {
			tb.Fatal(err)
		}
		if reply.ID == tb.lastID {
			return reply.Result
		}
	}
}

func (tb *tab) evaluate(script string) string {
	tb.Helper()
	return tb.call("Runtime.evaluate", fmt.Sprintf(`{"expression":%q}`, "String(("+script+"))")).Result.Value
}

// see waits for an element to show a text. The time is only to end a test that would hang.
func (tb *tab) see(selector, text string) {
	tb.Helper()
	shown := func() string {
		return strings.Join(strings.Fields(tb.evaluate("document.querySelector('"+selector+"').innerText")), " ")
	}
	for began := time.Now(); !strings.Contains(shown(), text); time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			tb.Fatalf("%s has %q, and not %q", selector, shown(), text)
		}
	}
}

func (tb *tab) want(script, want string) {
	tb.Helper()
	if got := tb.evaluate(script); got != want {
		tb.Errorf("%s is %q, want %q", script, got, want)
	}
}

func (t table) inAnotherProcess(line string) {
	t.Helper()
	if out, err := t.process(line).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v: %s", line, err, out)
	}
}

func TestTheBoardFollowsTheGameWithNoReloadAndTakesAQuestion(t *testing.T) {
	tb := newTable(t, "new rummy Ann <b>Bob")
	url, server := tb.board()
	phone := tb.openTab(url, 390)
	phone.see("#standings", "1 Ann 0 1 <b>Bob 0")
	phone.evaluate(`window.loaded = 'once', ask.value = 'is qh kh ah', document.querySelector('details').open = true, rulebook.scrollIntoView()`)
	const place = `Math.round(rulebook.getBoundingClientRect().top / 3)`
	reading := phone.evaluate(place)

	tb.inAnotherProcess("round 0 23")
	phone.see("#standings", "2 <b>Bob 77 short of 100 23")
	phone.want(place, reading)
	tb.inAnotherProcess("undo")
	phone.see("#standings", "1 <b>Bob 0")
	tb.inAnotherProcess("new gin Cy Dee")
	phone.see("#table", "Cy deals 10 each")
	phone.want(`[loaded, ask.value, document.querySelector('details').open, document.title]`, "once,is qh kh ah,true,Gin")

	phone.evaluate(`ask.value += ' a run <b>', document.querySelector('button').click()`)
	phone.see("#answer", "is not a run")
	tb.inAnotherProcess("round Cy: gin Dee: 12")
	phone.see("#standings", "37")
	phone.want(`[answer.innerText.includes('is not a run'), document.querySelectorAll('b').length, lost.hidden]`, "true,0,true")

	if err := server.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	phone.see("#lost:not([hidden])", "Out of touch")
}

func TestTheBoardFitsAPhoneAndATelevision(t *testing.T) {
	twelve := newTable(t)
	twelve.must("import", write(t, twelve.path("twelve.csv"), strings.Repeat("W", 40)+",B,C,D,E,F,G,H,I,J,K,L\n1,2,3,4,5,6,7,8,9,10,11,12\n"))
	for _, tb := range []table{twelve, example(t, "hollywood")} {
		url, _ := tb.board()
		screen := tb.openTab(url, 360)
		screen.see("#standings", "1")
		screen.want(`document.documentElement.scrollWidth <= 360`, "true")
		screen.call("Emulation.setDeviceMetricsOverride", `{"width":1920,"height":1080,"deviceScaleFactor":1,"mobile":false}`)
		screen.want(`[document.documentElement.scrollWidth <= 1920, standings.getBoundingClientRect().bottom <= 1080]`, "true,true")
	}
}
