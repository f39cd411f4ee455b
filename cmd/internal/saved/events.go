package saved

import (
	"errors"
	"fmt"

	"github.com/example/rummy/scoring"
)

// ReadEvents decodes a session's events. If one cannot be read, it looks at the game before it blames the event:
// a later version's game may have cards that this one lacks, and that session is newer, and not damaged.
func ReadEvents(stored [][]byte) ([]scoring.Event, error) {
	events := make([]scoring.Event, len(stored))
	for i, data := range stored {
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
