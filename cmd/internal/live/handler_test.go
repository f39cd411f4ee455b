package live

import (
	"errors"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestEveryOtherPathIsNotFoundAndEveryOtherMethodRefused(t *testing.T) {
	c := newClub(t).start("Annabel", "Bob").serve()
	before, root := must(os.ReadFile(c.app.Paths.Scores)), strings.TrimSuffix(c.url, c.board.path)
	for _, wrong := range []string{root, root + "/favicon.ico", root + "/?ask=undo", c.url + "/", c.url + "x", c.url[:len(c.url)-1], c.url + "/../scores.db"} {
		if got := get(wrong); got.status != http.StatusNotFound || strings.Contains(got.body, "Annabel") || strings.Contains(got.body, c.board.path) {
			t.Errorf("%s gives %d: %s", wrong, got.status, got.body)
		}
	}
	for _, method := range []string{"POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE"} {
		if got := request(method, c.url+"?ask=undo"); got.status != http.StatusMethodNotAllowed || strings.Contains(got.body, "Annabel") {
			t.Errorf("%s gives %d: %s", method, got.status, got.body)
		}
	}
	for _, asked := range []string{"undo", "--output page.html --all", "/end", "Annabel: out Bob: 20"} {
		get(c.url + "?ask=" + url.QueryEscape(asked))
	}
	if string(must(os.ReadFile(c.app.Paths.Scores))) != string(before) {
		t.Error("the score file has changed")
	}
}

func TestEachBoardHasALongPathOfItsOwnAndItsPageIsKeptPrivate(t *testing.T) {
	c, other := newClub(t).serve(), newClub(t).serve()
	if !strings.HasPrefix(c.url, "http://127.0.0.1:") || len(c.board.path) < 1+26 || c.board.path == other.board.path {
		t.Errorf("the boards are at %s and %s", c.url, other.url)
	}
	got := get(c.url)
	for name, want := range map[string]string{"Cache-Control": "no-store", "Referrer-Policy": "no-referrer", "Content-Security-Policy": "default-src 'none'"} {
		if !strings.HasPrefix(got.header.Get(name), want) {
			t.Errorf("%s is %q, want %q", name, got.header.Get(name), want)
		}
	}
}

func TestThePageIsSentAgainOnlyIfItHasChanged(t *testing.T) {
	c := newClub(t).start("Ann", "Bob").serve()
	tag := get(c.url).header.Get("ETag")
	status := func() int { return request(http.MethodGet, c.url, "If-None-Match", tag).status }
	if status() != http.StatusNotModified {
		t.Errorf("with no change it gives %d", status())
	}
	c.round("Ann: 0 Bob: 37").see(">37<")
	if status() != http.StatusOK {
		t.Errorf("after a round it gives %d", status())
	}
}

func TestNamesAndQuestionsStayText(t *testing.T) {
	c := newClub(t).start("<img>Ann", "<i>Bob</i>").round("<im: 0 <i>: 100").serve()
	for _, asked := range []string{`"><img src=x>`, "<i>can an ace be high</i>", "is <img> qh kh ah a run", "\xff\x00<i>"} {
		got := get(c.url + "?ask=" + url.QueryEscape(asked))
		if got.status != http.StatusOK || strings.Contains(got.body, "<img") || strings.Contains(got.body, "<i>") {
			t.Errorf("%q gives %d, or markup:\n%s", asked, got.status, got.body)
		}
		if !strings.Contains(got.body, "&lt;img&gt;Ann") || !strings.Contains(got.body, `id="answer"`) {
			t.Errorf("%q gives no name, or no answer:\n%s", asked, got.body)
		}
	}
}

func TestAQuestionGetsItsRulingWithOrWithoutAGame(t *testing.T) {
	for _, c := range []*club{newClub(t).serve(), newClub(t).start("Ann", "Bob").serve()} {
		_, answer, _ := strings.Cut(get(c.url+"?ask=is+qh+kh+ah+a+run;").body, `id="answer"`)
		if !strings.Contains(answer, "Q♥ K♥ A♥ is not a run") {
			t.Errorf("the answer is %.400s", answer)
		}
	}
}

func TestARequestPastALimitOfSizeIsRefused(t *testing.T) {
	c := newClub(t).start("Ann", "Bob").serve()
	if got := get(c.url + "?ask=" + strings.Repeat("a", 5000)); !strings.Contains(got.body, "past the limit of 4 KiB") {
		t.Errorf("a long question gives %d, and no word of the limit", got.status)
	}
	if got := get(c.url + "?ask=" + strings.Repeat("a", 2*longestRequest)); got.status != http.StatusRequestHeaderFieldsTooLarge {
		t.Errorf("a long address gives %d", got.status)
	}
	if got := get(c.url + "?ask=100%"); got.status != http.StatusBadRequest {
		t.Errorf("a broken address gives %d", got.status)
	}
}

func TestQuestionsWaitTheirTurnAndDelayNeitherThePageNorARound(t *testing.T) {
	c := newClub(t).start("Ann", "Bob").serve()
	h := c.board.server.Handler.(*handler)
	h.referee.Lock() // as a hard question would
	var askers sync.WaitGroup
	for range mostQuestions {
		askers.Go(func() {
			if got := get(c.url + "?ask=melds"); got.status != http.StatusOK {
				t.Errorf("a question that waited gives %d", got.status)
			}
		})
	}
	c.until("the questions", func() bool { return len(h.questions) == mostQuestions })
	if got := get(c.url + "?ask=melds"); got.status != http.StatusTooManyRequests {
		t.Errorf("one question too many gives %d", got.status)
	}
	c.round("Ann: 0 Bob: 37").see(">37<")
	h.referee.Unlock()
	askers.Wait()
}

func TestOneRequestTooManyIsTurnedAwayAtOnce(t *testing.T) {
	c := newClub(t).serve()
	requests := c.board.server.Handler.(*handler).requests
	for range mostRequests {
		requests.enter()
	}
	if got := get(c.url); got.status != http.StatusServiceUnavailable {
		t.Errorf("it gives %d", got.status)
	}
	requests.leave()
	c.see("No game is going on")
}

func TestConnectionsThatSendNothingAreLimitedAndThenClosedAndHoldUpNoRound(t *testing.T) {
	c := newClub(t).start("Ann", "Bob").serve()
	var silent []net.Conn
	for range mostConnections + 1 {
		conn := must(net.Dial("tcp", must(url.Parse(c.url)).Host))
		t.Cleanup(func() { _ = conn.Close() })
		silent = append(silent, conn)
	}
	isClosedWithin := func(conn net.Conn, wait time.Duration) bool {
		c.do(conn.SetReadDeadline(time.Now().Add(wait)))
		_, err := conn.Read(make([]byte, 1))
		return err != nil && !errors.Is(err, os.ErrDeadlineExceeded)
	}
	if !isClosedWithin(silent[mostConnections], time.Minute) || isClosedWithin(silent[mostConnections-1], time.Millisecond) {
		t.Error("it is not just the one too many that is closed at once")
	}
	c.round("Ann: 0 Bob: 37")
	if !isClosedWithin(silent[mostConnections-1], time.Minute) {
		t.Fatal("a silent connection is kept")
	}
	c.see(">37<")
}
