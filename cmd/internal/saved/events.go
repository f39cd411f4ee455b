package saved

import (
	"errors"
	"fmt"

	"github.com/example/rummy/scoring"
)

// ReadEvents decodes a session's events. If one cannot be read, it looks at the game before it blames the event:
// a later version's game may have cards that this one lacks, and that session is newer, and not damaged.
func ReadEvents(stored []string) ([]scoring.Event, error) {
	events := make([]scoring.Event, len(stored))
	var data []byte // one buffer serves them all
	for i, text := range stored {
		data = append(data[:0], text...)
		err := events[i].UnmarshalJSON(data)
		if err == nil {
			continue
		}
		if _, before := scoring.Replay(events[:i]); errors.Is(before, scoring.ErrNewer) {
			return nil, before
		}
		return nil, fmt.Errorf("event %d: %w", i+1, err)
	}
	return events, nil
}
