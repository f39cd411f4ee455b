package ledger

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// A file is a real score file, and the notices that it has given.
type file struct {
	*Ledger
	t       *testing.T
	notices []string
}

func newFile(t *testing.T) *file {
	f := &file{Ledger: At(filepath.Join(t.TempDir(), "scores.db")), t: t}
	f.Notify = func(notice string) { f.notices = append(f.notices, notice) }
	return f
}

func fileOfFormat1(t *testing.T) *file { return fileOfFormat(t, "format1") }

func fileOfFormat(t *testing.T, format string) *file {
	f := newFile(t)
	f.overwrite(contents(t, "../../testdata/"+format+"/scores.db"))
	return f
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func (f *file) bytes() string { return contents(f.t, f.path) }

func (f *file) overwrite(data string) { must(f.t, os.WriteFile(f.path, []byte(data), 0o600)) }

// neighbours returns the names of the other files in its folder.
func (f *file) neighbours() (names []string) {
	entries, err := os.ReadDir(filepath.Dir(f.path))
	must(f.t, err)
	for _, entry := range entries {
		if entry.Name() != filepath.Base(f.path) {
			names = append(names, entry.Name())
		}
	}
	return names
}

func (f *file) query(statement string) (result string) {
	f.t.Helper()
	db, err := sql.Open("sqlite", f.path)
	must(f.t, err)
	defer db.Close()
	if err := db.QueryRow(statement).Scan(&result); !errors.Is(err, sql.ErrNoRows) {
		must(f.t, err)
	}
	return result
}

// eveningOf stamps an event at eight in the evening.
func eveningOf(day string) scoring.Stamp {
	at, err := time.ParseInLocation(time.DateTime, day+" 20:00:00", time.Local)
	if err != nil {
		panic(err)
	}
	return scoring.Stamp{ID: rand.Text(), Time: at}
}

const someDay = "2026-05-01"

// withRound adds a round in which Ann goes out, and Bob has the points.
func withRound(s *scoring.Session, day string, points int) (*scoring.Session, error) {
	entries := []scoring.Entry{{Player: "Ann", Text: "out"}, {Player: "Bob", Text: fmt.Sprint(points)}}
	return s.Record(eveningOf(day), scoring.Play{Entries: entries})
}

// game is Rummy to 100, with a round for each of Bob's scores.
func game(t *testing.T, day string, points ...int) *scoring.Session {
	t.Helper()
	rules, err := houserules.New(houserules.Rummy)
	must(t, err)
	s, err := scoring.New(eveningOf(day), scoring.Setup{Rules: rules, Players: []string{"Ann", "Bob"}})
	must(t, err)
	for _, n := range points {
		s, err = withRound(s, day, n)
		must(t, err)
	}
	return s
}

func (f *file) create(session *scoring.Session) saved.Session {
	f.t.Helper()
	s, err := f.Create(session)
	must(f.t, err)
	return s
}

func (f *file) addRound(number int, day string, points int) saved.Session {
	f.t.Helper()
	_, after, err := f.Change(number, func(s saved.Session) (*scoring.Session, error) { return withRound(s.Session, day, points) })
	must(f.t, err)
	return after
}

// totals gives each session's number and Bob's total: "1:19 2:40".
func totals(sessions ...saved.Session) string {
	var all []string
	for _, s := range sessions {
		all = append(all, fmt.Sprint(s.Number, ":", s.Standings().Players[1].Total))
	}
	return strings.Join(all, " ")
}

func (f *file) all() []saved.Session {
	f.t.Helper()
	all, err := f.between("", "")
	must(f.t, err)
	return all
}

func (f *file) between(from, until scoring.Day) (sessions []saved.Session, err error) {
	err = f.EachGame(from, until, func(copies []saved.Session) { sessions = append(sessions, copies...) })
	return sessions, err
}

func (f *file) wantTotals(want string) {
	f.t.Helper()
	if got := totals(f.all()...); got != want {
		f.t.Errorf("the file has %q, want %q", got, want)
	}
}

// wantError holds that an error is the score file's, and so exit 3.
func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if !errors.As(err, new(*Error)) || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want the file's error with %q", err, text)
	}
}
