package backup_test

import (
	"errors"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/example/rummy/cmd/internal/backup"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

const (
	newEvent = `{"id":"a","time":"2026-05-01T20:00:00Z","kind":"new","game":"gin","players":["Ann","Bob"],"rules":{"box-bonus":"25"},"player":1}`
	round    = `{"id":"b","time":"2026-05-01T20:05:00Z","kind":"round","round":{"deal":1,"seated":2,"hands":[` +
		`{"player":1,"call":"knock","held":{"points":[3]},"count":3,"points":6},` +
		`{"player":2,"held":{"groups":[{"cards":"9h"}]},"count":9,"points":0}]}}`
	export = `{"format":1,"sessions":[{"id":"s","events":[` + newEvent + "," + round + `]}]}`
)

func readAll(text string) (sessions []saved.Session, err error) {
	sessions, _, err = readFrom(strings.NewReader(text))
	return sessions, err
}

func readFrom(in io.Reader) (sessions []saved.Session, presets []houserules.Preset, err error) {
	reader, err := backup.NewReader(in, "all.json")
	if err != nil {
		return nil, nil, err
	}
	for {
		s, _, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return sessions, reader.Presets(), nil
		}
		if err != nil {
			return nil, nil, err
		}
		sessions = append(sessions, s)
	}
}

func written(t testing.TB, sessions []saved.Session, presets ...houserules.Preset) string {
	t.Helper()
	var text strings.Builder
	writer := backup.NewWriter(&text, presets)
	for _, s := range sessions {
		if err := writer.Add(s, false); err != nil {
			t.Fatal(err)
		}
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestADamagedExportIsRefusedWithTheCause(t *testing.T) {
	if _, err := readAll(export); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ from, to, want string }{
		{`]}]}`, ``, "cut short"},
		{`"kind":"round",`, "\n\n\"kind\" \"round\",\n", "line 3"},
		{export, export + export, "more after its end"},
		{export, `{"format":1}`, "no list of sessions"},
		{export, `{"name":"rummy"}`, "no format number"},
		{`"format":1,`, ``, "no format number"},
		{`"format":1`, `"format":4`, "newer version"},
		{export, `[]`, "no format number"},
		{`"id":"b"`, `"id":"a"`, "used twice"},
		{`"kind":"round"`, `"kind":"raid"`, "no known kind"},
		{`"player":2`, `"player":3`, "not in the session"},
		{`"count":3,"points":6`, `"count":3`, "no points"},
		{`"points":6`, `"points":6.5`, "/round/hands/0/points"},
		{`"points":6`, `"points":9999999999`, "limit of 1,000,000"},
		{`"9h"`, `"9z"`, "not a hand"},
		{`"deal"`, `"dael"`, `name "dael"`},
		{`20:05:00Z`, `late`, "time is not written like"},
		{`"Bob"`, `"\u001b[2J"`, "control character"},
		{`"box-bonus"`, `"moon-bonus"`, "newer version"},
		{`"gin"`, `"mahjong"`, "Upgrade rummy"},
		{`"25"`, `"-25"`, "box-bonus takes"},
	} {
		if _, err := readAll(strings.Replace(export, c.from, c.to, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: got %v, want %s", c.to, err, c.want)
		}
	}
}

// FuzzExport holds that whatever is let in can be shown, corrected and exported again.
func FuzzExport(f *testing.F) {
	f.Add(export)
	f.Add(strings.Replace(export, `[3]`, `[-3]`, 1))
	kept, err := os.ReadFile("../../testdata/format1/export.json")
	if err != nil {
		f.Fatal(err)
	}
	sessions, err := readAll(string(kept))
	if err != nil {
		f.Fatal(err)
	}
	for i := range sessions {
		f.Add(written(f, sessions[i:i+1]))
	}
	f.Fuzz(func(t *testing.T, text string) {
		sessions, err := readAll(text)
		if err != nil {
			return
		}
		for _, e := range sessions {
			use(e.Session)
		}
		if _, err := readAll(written(t, sessions)); err != nil {
			t.Errorf("it came in, and cannot go out and back: %v", err)
		}
	})
}

// use does to a session what might panic. Any of it may be refused.
func use(s *scoring.Session) {
	at := scoring.Stamp{ID: "fuzz", Time: time.Unix(1, 0)}
	_, _ = scoring.Stats([]*scoring.Session{s}, time.Time{})
	_, _, _ = s.Log(), s.Rows(), s.Rules().Summary(2)
	_, _ = s.Record(at, scoring.Play{Dead: true})
	_, _ = s.Undo(at)
	for _, p := range s.Standings().Players {
		for round := 1; round <= 3; round++ {
			_, _ = s.Edit(at, round, scoring.Play{Entries: []scoring.Entry{{Player: p.Name, Text: "5"}}})
		}
	}
}
