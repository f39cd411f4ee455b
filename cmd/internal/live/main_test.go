package live

import (
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A club has a real score file, and maybe its board, on loopback.
type club struct {
	*testing.T
	app   *app.App
	board *Board
	url   string
}

func newClub(t *testing.T) *club {
	folder := t.TempDir()
	return &club{T: t, app: app.Open(config.Paths{Scores: filepath.Join(folder, "scores.db"), Rules: filepath.Join(folder, "rules.yaml")})}
}

func (c *club) serve() *club {
	c.board = New(c.app, ledger.Current)
	c.url = must(c.board.Listen(ThisMachine))
	c.Cleanup(c.board.Close)
	return c
}

// start begins Rummy for a stake of 1, by a rule that came from the rules file.
func (c *club) start(players ...string) *club {
	rules := must(houserules.New(houserules.Rummy, houserules.Setting{Key: "stake", Value: "1", Origin: c.app.Paths.Rules + ":1"}))
	must(c.app.Start(must(scoring.New(app.Stamp(), scoring.Setup{Rules: rules, Players: players}))))
	return c
}

func (c *club) round(points string) *club {
	c.Helper()
	_, _, err := c.app.Commit(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) {
		return s.Record(at, scoring.Play{Entries: must(s.Entries(points)), Final: true})
	})
	if err != nil {
		c.Fatal(err)
	}
	return c
}

type reply struct {
	status int
	header http.Header
	body   string
}

func request(method, url string, headers ...string) reply {
	r := must(http.NewRequest(method, url, nil))
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	got := must(http.DefaultClient.Do(r))
	defer got.Body.Close()
	return reply{got.StatusCode, got.Header, string(must(io.ReadAll(got.Body)))}
}

func get(url string) reply { return request(http.MethodGet, url) }

// until waits for something to be so. The time is only to end a test that would hang.
func (c *club) until(what string, isSo func() bool) {
	c.Helper()
	for began := time.Now(); !isSo(); time.Sleep(10 * time.Millisecond) {
		if time.Since(began) > 30*time.Second {
			c.Fatalf("still waiting for %s", what)
		}
	}
}

// see waits for the page to have a text, and holds that it shows no path on the disk.
func (c *club) see(text string) (page string) {
	c.Helper()
	c.until(text, func() bool {
		page = get(c.url).body
		return strings.Contains(page, text)
	})
	if strings.Contains(page, filepath.Base(filepath.Dir(filepath.Dir(c.app.Paths.Scores)))) {
		c.Errorf("the page with %q shows a path on the disk", text)
	}
	return page
}
