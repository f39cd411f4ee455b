package backup

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
)

// ErrTooLarge says that a session is left out, because no import would read it.
var ErrTooLarge = errors.New("past " + sessionLimit + " in an export. To keep it, copy the score file.")

// Writer writes an export. It writes nothing until it is given a session, or closed.
type Writer struct {
	out     io.Writer
	presets []houserules.Preset
	begun   bool
}

// NewWriter starts an export that carries the presets.
func NewWriter(out io.Writer, presets []houserules.Preset) *Writer {
	return &Writer{out: out, presets: presets}
}

// Add writes a session, with an event on each line.
func (w *Writer) Add(s saved.Session, isCurrent bool) error {
	events, err := eventLines(s.Events())
	if err != nil {
		return err
	}
	heading := sessionJSON{ID: s.UID, Origin: s.Origin, Current: isCurrent}
	heading.Checksum = heading.checksum(events)
	fields, err := json.Marshal(heading)
	if err != nil {
		return err
	}
	text := slices.Concat([]byte("\n"), bytes.TrimSuffix(fields, []byte("}")), []byte(`,"events":[`), events, []byte("]}"))
	if len(text) >= maxSessionSize {
		return fmt.Errorf("Session %d is %w", s.Number, ErrTooLarge)
	}
	if w.begun {
		_, err = io.WriteString(w.out, ",")
	} else {
		err = w.begin()
	}
	if err != nil {
		return err
	}
	_, err = w.out.Write(text)
	return err
}

func (w *Writer) begin() error {
	w.begun = true
	text := fmt.Sprintf(`{"format":%d,`, latestFormat)
	if len(w.presets) > 0 {
		var presets []presetJSON
		for _, preset := range w.presets {
			presets = append(presets, storedPreset(preset))
		}
		list, err := json.Marshal(presets)
		if err != nil {
			return err
		}
		text += `"presets":` + string(list) + ",\n"
	}
	_, err := io.WriteString(w.out, text+`"sessions":[`)
	return err
}

// Close ends the export.
func (w *Writer) Close() error {
	if !w.begun {
		if err := w.begin(); err != nil {
			return err
		}
	}
	_, err := io.WriteString(w.out, "\n]}\n")
	return err
}
