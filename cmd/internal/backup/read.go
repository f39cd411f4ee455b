package backup

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/textfile"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// Reader reads and checks an export of any format up to the latest.
type Reader struct {
	name    string // of the file, for errors
	source  *source
	decoder *json.Decoder

	format   int
	presets  []houserules.Preset
	hasList  bool // of sessions
	sessions int  // read so far
}

// NewReader reads as far as the first session, so that most files that are no export are refused at once.
func NewReader(in io.Reader, name string) (*Reader, error) {
	r := &Reader{name: name, source: &source{in: in, stopAt: maxSessionSize}}
	r.decoder = json.NewDecoder(r.source)
	r.decoder.DisallowUnknownFields()
	opening, err := r.decoder.Token()
	if err == nil && opening != json.Delim('{') {
		err = errNoExport
	}
	if err == nil {
		err = r.readFields()
	}
	if err != nil {
		return nil, r.explain(err)
	}
	return r, nil
}

// Presets returns the table's own presets, once all has been read.
func (r *Reader) Presets() []houserules.Preset { return r.presets }

// Next returns the next session, which has no number yet. After the last it checks the rest of the file, and returns io.EOF.
func (r *Reader) Next() (s saved.Session, isCurrent bool, err error) {
	r.source.stopAt = r.decoder.InputOffset() + maxSessionSize
	if !r.decoder.More() {
		if err := r.readEnd(); err != nil {
			return s, false, r.explain(err)
		}
		return s, false, io.EOF
	}
	r.sessions++
	s, isCurrent, err = r.readSession()
	if err != nil {
		return s, false, r.explain(fmt.Errorf("session %d: %w", r.sessions, err))
	}
	return s, isCurrent, nil
}

// readFields stops inside the list of sessions, or at the end of the export. The fields may come in any order.
func (r *Reader) readFields() error {
	for r.decoder.More() {
		key, err := r.decoder.Token()
		if err != nil {
			return err
		}
		switch key {
		case "format":
			err = r.readFormat()
		case "presets":
			err = r.readPresets()
		case "sessions":
			return r.openList()
		default:
			err = r.unknownField(key)
		}
		if err != nil {
			return err
		}
	}
	_, err := r.decoder.Token()
	switch {
	case err != nil:
		return err
	case r.format == 0:
		return errNoExport
	case !r.hasList:
		return errors.New("it has no list of sessions")
	}
	return nil
}

func (r *Reader) unknownField(key json.Token) error {
	if r.format == 0 {
		return errNoExport
	}
	return fmt.Errorf("unknown field %.40q", key)
}

func (r *Reader) readFormat() error {
	err := r.decoder.Decode(&r.format)
	switch {
	case err != nil:
		return err
	case r.format < 1:
		return errNoExport
	case r.format > latestFormat:
		return newer(fmt.Sprintf("format %d; this one reads %d", r.format, latestFormat))
	}
	return nil
}

func (r *Reader) readPresets() error {
	var presets []presetJSON
	if err := r.decoder.Decode(&presets); err != nil {
		return err
	}
	for _, p := range presets {
		if p.Checksum != "" && p.Checksum != p.checksum() {
			return fmt.Errorf("the preset %.40q: %w", p.Name, errChecksum)
		}
		r.presets = append(r.presets, p.preset())
	}
	return nil
}

func (r *Reader) openList() error {
	opening, err := r.decoder.Token()
	if err == nil && (opening != json.Delim('[') || r.hasList) {
		return errors.New("its sessions are not one list")
	}
	r.hasList = true
	return err
}

func (r *Reader) readSession() (s saved.Session, isCurrent bool, err error) {
	var stored sessionJSON
	if err := r.decoder.Decode(&stored); err != nil {
		return s, false, err
	}
	if stored.ID == "" || len(stored.ID) > 100 || len(stored.Origin) > 100 {
		return s, false, errors.New("it needs an id of up to 100 characters")
	}
	// An event may be in Windows-1252, if an editor has saved the export so.
	events, err := saved.ReadEvents(pie.Map(stored.Events, func(e json.RawMessage) string { return textfile.Decode(e) }))
	if err != nil {
		return s, false, err
	}
	if stored.Checksum != "" {
		lines, err := eventLines(events)
		if err != nil || stored.Checksum != stored.checksum(lines) {
			return s, false, errChecksum
		}
	}
	session, err := scoring.Replay(events)
	return saved.Session{Session: session, UID: stored.ID, Origin: stored.Origin}, stored.Current, err
}

func (r *Reader) readEnd() error {
	if _, err := r.decoder.Token(); err != nil { // the ] after the last session
		return err
	}
	if err := r.readFields(); err != nil {
		return err
	}
	rest, err := io.ReadAll(io.MultiReader(r.decoder.Buffered(), r.source))
	if err == nil && strings.Trim(string(rest), " \t\r\n\x1a") != "" {
		return errors.New("there is more after its end")
	}
	return err
}
