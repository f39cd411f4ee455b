package backup_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/example/rummy/cmd/internal/backup"
	"github.com/example/rummy/scoring"
)

const (
	newEvent = `{"id":"a","time":"2026-05-01T20:00:00Z","kind":"new","game":"gin","players":["Ann","Bob"],"rules":{"box-bonus":"25"},"player":1}`
	round    = `{"id":"b","time":"2026-05-01T20:05:00Z","kind":"round","round":{"deal":1,"seated":2,"hands":[` +
		`{"player":1,"call":"knock","held":{"points":[3]},"count":3,"points":6},{"player":2,"held":{"groups":[{"cards":"9h"}]},"count":9,"points":0}]}}`
	export = `{"format":1,"sessions":[{"id":"s","events":[` + newEvent + "," + round + `]}]}`
)

func TestADamagedExportIsRefusedWithTheCause(t *testing.T) {
	if _, err := backup.ReadExport(export, func() {}); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ from, to, want string }{
		{`]}]}`, ``, "damaged"},
		{`"format":1`, `"format":2`, "newer version"},
		{export, `[]`, "no format number"},
		{`"id":"b"`, `"id":"a"`, "used twice"},
		{`"kind":"round"`, `"kind":"raid"`, "no known kind"},
		{`"player":2`, `"player":3`, "not in the session"},
		{`"count":3,"points":6`, `"count":3`, "no points"},
		{`"points":6`, `"points":6.5`, "cannot be a JSON number"},
		{`"points":6`, `"points":9999999999`, "limit of 1,000,000"},
		{`"9h"`, `"9z"`, "not a hand"},
		{`"deal"`, `"dael"`, "unknown field"},
		{`20:05:00Z`, `late`, "time is not written like"},
		{`"Bob"`, `"\u001b[2J"`, "control character"},
		{`"25"`, `"lots"`, "box-bonus takes"},
	} {
		if _, err := backup.ReadExport(strings.Replace(export, c.from, c.to, 1), func() {}); err == nil || !strings.Contains(err.Error(), c.want) {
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
	sessions, err := backup.ReadExport(string(kept), func() {})
	if err != nil {
		f.Fatal(err)
	}
	for i := range sessions {
		one, _ := backup.Export(sessions[i : i+1])
		f.Add(string(one))
	}
	f.Fuzz(func(t *testing.T, text string) {
		sessions, err := backup.ReadExport(text, func() {})
		if err != nil {
			return
		}
		for _, e := range sessions {
			use(e.Session)
		}
		again, err := backup.Export(sessions)
		if err == nil {
			_, err = backup.ReadExport(string(again), func() {})
		}
		if err != nil {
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
