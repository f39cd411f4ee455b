package backup

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
)

// ErrTooLarge says that a session is left out, because no import would read it.
var ErrTooLarge = errors.New("past " + sessionLimit + " in an export. To keep it, copy the score file.")

// Writer writes an export. It writes nothing until it is given a session, or closed.
type Writer struct {
	out     io.Writer
	opening string // all that comes before the first session, until it has been written
}

// NewWriter starts an export that carries the presets.
func NewWriter(out io.Writer, presets []houserules.Preset) *Writer {
	opening := fmt.Sprintf(`{"format":%d,`, latestFormat)
	if len(presets) > 0 {
		list, _ := json.Marshal(pie.Map(presets, storedPreset)) // it holds only strings
		opening += `"presets":` + string(list) + ",\n"
	}
	return &Writer{out, opening + `"sessions":[`}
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
	if w.opening == "" {
		text = slices.Insert(text, 0, ',')
	}
	return w.write(text)
}

func (w *Writer) write(text []byte) error {
	_, err := w.out.Write(append([]byte(w.opening), text...))
	w.opening = ""
	return err
}

// Close ends the export.
func (w *Writer) Close() error { return w.write([]byte("\n]}\n")) }
