// Package backup writes and reads the JSON export of whole sessions.
package backup

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/example/rummy/scoring"
)

const exportFormat = 1

// Exported is one session in an export.
type Exported struct {
	ID      string
	Origin  string // the ID of the session that an import found it to differ from
	Current bool
	Session *scoring.Session
}

type exportedJSON struct {
	ID      string          `json:"id"`
	Origin  string          `json:"origin,omitempty"`
	Current bool            `json:"current,omitempty"`
	Events  []scoring.Event `json:"events"`
}

// Export writes sessions as JSON, with an event on each line.
func Export(sessions []Exported) ([]byte, error) {
	var text bytes.Buffer
	fmt.Fprintf(&text, `{"format":%d,"sessions":[`, exportFormat)
	for i, s := range sessions {
		data, err := json.Marshal(exportedJSON{s.ID, s.Origin, s.Current, s.Session.Events()})
		if err != nil {
			return nil, err
		}
		if i > 0 {
			text.WriteByte(',')
		}
		// Only sessions and events begin so, for in a string the quotes would be escaped.
		text.Write(bytes.ReplaceAll(data, []byte(`{"id":"`), []byte("\n"+`{"id":"`)))
	}
	text.WriteString("\n]}\n")
	return text.Bytes(), nil
}

// IsExport reports whether a text is JSON, and so meant for an export and not a sheet.
func IsExport(text string) bool {
	text = strings.TrimSpace(text)
	return strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") && json.Valid([]byte(text))
}

// ReadExport reads and checks an export. It calls done after each session.
func ReadExport(text string, done func()) ([]Exported, error) {
	var head struct {
		Format *int `json:"format"`
	}
	switch err := json.Unmarshal([]byte(text), &head); {
	case err != nil && !strings.HasPrefix(strings.TrimSpace(text), "["):
		return nil, explainJSON(text, err)
	case head.Format == nil || *head.Format < 1:
		return nil, errors.New(`this is JSON, but no export: it has no format number. "rummy export" writes one.`)
	case *head.Format > exportFormat:
		return nil, fmt.Errorf("this export is from a newer version of rummy (format %d; this one reads %d). Upgrade rummy to import it.", *head.Format, exportFormat)
	}
	whole := struct {
		Format   int           `json:"format"`
		Sessions sessionReader `json:"sessions"`
	}{Sessions: sessionReader{done: done}}
	if err := strict(strings.NewReader(text)).Decode(&whole); err != nil {
		return nil, explainJSON(text, err)
	}
	if whole.Sessions.read == nil {
		return nil, explainJSON(text, errors.New("it has no list of sessions"))
	}
	return whole.Sessions.read, nil
}

func strict(text io.Reader) *json.Decoder {
	decoder := json.NewDecoder(text)
	decoder.DisallowUnknownFields()
	return decoder
}

// A sessionReader checks each session as it comes, so that a damaged file is refused before it fills the memory.
type sessionReader struct {
	read []Exported
	done func()
}

func (r *sessionReader) UnmarshalJSON(data []byte) error {
	decoder := strict(bytes.NewReader(data))
	if open, err := decoder.Token(); err != nil || open != json.Delim('[') || r.read != nil {
		return errors.New("its sessions are not one list")
	}
	for r.read = []Exported{}; decoder.More(); r.done() {
		s, err := readSession(decoder)
		if err != nil {
			return fmt.Errorf("session %d: %w", len(r.read)+1, err)
		}
		r.read = append(r.read, s)
	}
	return nil
}

func readSession(decoder *json.Decoder) (Exported, error) {
	var s exportedJSON
	if err := decoder.Decode(&s); err != nil {
		return Exported{}, err
	}
	if s.ID == "" || len(s.ID) > 100 || len(s.Origin) > 100 {
		return Exported{}, errors.New("it needs an id of up to 100 characters")
	}
	session, err := scoring.Replay(s.Events)
	return Exported{s.ID, s.Origin, s.Current, session}, err
}

// explainJSON flattens the cause to text: damage is never a refusal by the rules, whatever the replay called it.
func explainJSON(text string, err error) error {
	cause := strings.ReplaceAll(strings.TrimSuffix(err.Error(), "."), "json: ", "")
	var syntax *json.SyntaxError
	var wrongType *json.UnmarshalTypeError
	switch {
	case errors.As(err, &syntax):
		cause = fmt.Sprintf("line %d: %v", 1+strings.Count(text[:min(int(syntax.Offset), len(text))], "\n"), syntax)
	case errors.As(err, &wrongType):
		cause = strings.Replace(cause, strings.TrimPrefix(wrongType.Error(), "json: "), fmt.Sprintf("%q cannot be a JSON %s", wrongType.Field, wrongType.Value), 1)
	}
	return fmt.Errorf("the export is damaged (%s). Nothing was imported. Mend it, or export it again.", cause)
}
