package backup_test

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/example/rummy/houserules"
)

var friday = houserules.Preset{Name: "friday", Game: houserules.Gin, Settings: []houserules.Setting{{Key: "box-bonus", Value: "20"}}}

// latest is the small export of format 1, written again in the latest format, with a preset.
func latest(t *testing.T) string {
	t.Helper()
	sessions, err := readAll(strings.Replace(export, "Bob", "Zoë", 1))
	if err != nil {
		t.Fatal(err)
	}
	return written(t, sessions, friday)
}

func again(t *testing.T, text string) (string, error) {
	t.Helper()
	sessions, presets, err := readFrom(strings.NewReader(text))
	return written(t, sessions, presets...), err
}

func TestNoFlippedBitInAnExportChangesWhatComesIn(t *testing.T) {
	sound, refused := latest(t), 0
	for bit := range 8 * len(sound) {
		flipped := []byte(sound)
		flipped[bit/8] ^= 1 << (bit % 8)
		got, err := again(t, string(flipped))
		if err != nil {
			refused++
		} else if got != sound { // the capital in "Points" does no harm
			t.Fatalf("this came in:\n%s", flipped)
		}
	}
	if refused < 7*len(sound) {
		t.Errorf("only %d of %d flips were refused", refused, 8*len(sound))
	}
}

func TestAnExportCutShortAnywhereIsRefused(t *testing.T) {
	sound := strings.TrimSpace(latest(t))
	for size := range len(sound) {
		if _, err := readAll(sound[:size]); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Fatalf("cut at %d bytes: %v", size, err)
		}
	}
}

func TestChecksumsOutlastAnotherLayoutOrEncoding(t *testing.T) {
	sound := latest(t)
	var fields map[string]json.RawMessage
	if err := json.Unmarshal([]byte(sound), &fields); err != nil {
		t.Fatal(err)
	}
	var indented bytes.Buffer
	if err := json.Indent(&indented, []byte(sound), "", "\t"); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"indented":       indented.String(),
		"Windows' lines": strings.ReplaceAll(sound, "\n", "\r\n") + "\x1a",
		"Windows-1252":   strings.ReplaceAll(sound, "ë", "\xeb"),
		"escaped":        strings.ReplaceAll(sound, "ë", `\u00eb`),
		"in reverse":     `{"sessions":` + string(fields["sessions"]) + `,"presets":` + string(fields["presets"]) + `,"format":2}`,
	} {
		if got, err := again(t, text); err != nil || got != sound {
			t.Errorf("%s: %v\n%s", name, err, got)
		}
	}
}

func TestASessionChangedOnPurposeComesInWithoutItsChecksum(t *testing.T) {
	sessions, _ := readAll(export)
	changed := strings.Replace(written(t, sessions), `"points":6`, `"points":7`, 1)
	if _, err := readAll(changed); err == nil || !strings.Contains(err.Error(), "session 1: it does not match its checksum") {
		t.Errorf("with the checksum: %v", err)
	}
	at := strings.Index(changed, `"checksum"`)
	sessions, err := readAll(changed[:at] + changed[at+len(`"checksum":"01234567",`):])
	if err != nil || sessions[0].Standings().Players[0].Total != 7 {
		t.Errorf("without it: %v", err)
	}
}

func TestTheLimitIsOnEachSessionAndNotOnTheFile(t *testing.T) {
	const mebibyte = 1 << 20
	blank := strings.Repeat(" ", 33*mebibyte)
	events := `"events":[` + newEvent + `]}`
	joined := func(parts ...string) io.Reader {
		readers := make([]io.Reader, len(parts))
		for i, part := range parts {
			readers[i] = strings.NewReader(part)
		}
		return io.MultiReader(readers...)
	}
	sessions, _, err := readFrom(joined(`{"format":2,"sessions":[`, blank, `{"id":"a",`, events, ",", blank, `{"id":"b",`, events, `]}`))
	if err != nil || len(sessions) != 2 {
		t.Errorf("66 MiB in two sessions: %d read, %v", len(sessions), err)
	}
	_, _, err = readFrom(joined(`{"format":2,"sessions":[`, blank, blank, `{"id":"a",`, events, `]}`))
	if err == nil || !strings.Contains(err.Error(), "limit of 64 MiB") {
		t.Errorf("66 MiB in one: %v", err)
	}
}
