// Package backup writes and reads the JSON export, a session at a time. docs/formats.md describes it.
package backup

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

const (
	latestFormat = 3

	// The limit is on each session. An export may have any number of them.
	maxSessionSize = 64 << 20
	sessionLimit   = "the limit of 64 MiB for one session"
)

// IsExport reports whether a file that begins so is JSON, and so meant for an export and not a sheet.
func IsExport(beginning string) bool {
	text := strings.TrimSpace(beginning)
	return strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[") && json.Valid([]byte(text))
}

type sessionJSON struct {
	ID       string            `json:"id"`
	Origin   string            `json:"origin,omitempty"` // the id of the session that an import found it to differ from
	Current  bool              `json:"current,omitempty"`
	Checksum string            `json:"checksum,omitempty"` // since format 2
	Events   []json.RawMessage `json:"events,omitempty"`
}

// eventLines writes events as an export has them, with a line for each.
func eventLines(events []scoring.Event) (lines []byte, err error) {
	for i, event := range events {
		data, err := event.MarshalJSON()
		if err != nil {
			return nil, err
		}
		if i > 0 {
			lines = append(lines, ',')
		}
		lines = append(append(lines, '\n'), data...)
	}
	return lines, nil
}

// checksum covers the IDs and the events as rummy writes them, so it still matches after an editor changes the file's layout or encoding.
func (s sessionJSON) checksum(eventLines []byte) string {
	ids := crc32.ChecksumIEEE([]byte(s.ID + " " + s.Origin))
	return fmt.Sprintf("%08x", crc32.Update(ids, crc32.IEEETable, eventLines))
}

type presetJSON struct {
	Name     string            `json:"name"`
	Game     houserules.Game   `json:"game"`
	Rules    map[string]string `json:"rules"`
	Checksum string            `json:"checksum,omitempty"`
}

func storedPreset(preset houserules.Preset) presetJSON {
	p := presetJSON{Name: preset.Name, Game: preset.Game, Rules: map[string]string{}}
	for _, s := range preset.Settings {
		p.Rules[s.Key] = s.Value
	}
	p.Checksum = p.checksum()
	return p
}

func (p presetJSON) preset() houserules.Preset {
	preset := houserules.Preset{Name: p.Name, Game: p.Game}
	for _, key := range slices.Sorted(maps.Keys(p.Rules)) {
		preset.Settings = append(preset.Settings, houserules.Setting{Key: key, Value: p.Rules[key]})
	}
	return preset
}

func (p presetJSON) checksum() string {
	text := p.Name + " " + string(p.Game)
	for _, s := range p.preset().Settings {
		text += "\n" + s.Key + "=" + s.Value
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(text)))
}
