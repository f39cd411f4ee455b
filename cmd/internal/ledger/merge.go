package ledger

import (
	"bytes"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

// Merge adds what the file lacks of a session from another file, by comparing it with those that began with the same event.
func (in *Intake) Merge(s saved.Session) (saved.Imported, error) {
	if in.tx == nil {
		return saved.Imported{Stored: s, Outcome: saved.Added}, nil
	}
	copies, err := in.tx.loadWhere(`root = ?`, s.About().ID)
	if err != nil {
		return saved.Imported{}, err
	}
	var beginning *saved.Session // a stored copy that the session continues
	for _, stored := range copies {
		shared := sharedEvents(stored.Events(), s.Events())
		if shared == len(s.Events()) {
			return saved.Imported{Stored: stored, Outcome: saved.Skipped, From: another(copies, stored)}, nil
		}
		if shared == len(stored.Events()) {
			beginning = &stored
		}
	}
	if beginning != nil {
		grown, err := in.Extend(*beginning, s.Session)
		return saved.Imported{Stored: grown, Outcome: saved.Extended, From: another(copies, grown)}, err
	}
	result := saved.Imported{Outcome: saved.Added}
	if len(copies) > 0 {
		result = saved.Imported{Outcome: saved.Forked, From: copies[0].Number}
		s.Origin = copies[0].UID
	}
	result.Stored, err = in.insert(s)
	return result, err
}

// another returns the number of another copy of the same game, or 0.
func another(copies []saved.Session, s saved.Session) int {
	for _, other := range copies {
		if other.Number != s.Number {
			return other.Number
		}
	}
	return 0
}

// sharedEvents counts the events that two sessions have in common before they first differ.
func sharedEvents(a, b []scoring.Event) (n int) {
	for ; n < min(len(a), len(b)); n++ {
		one, errOne := a[n].MarshalJSON()
		other, errOther := b[n].MarshalJSON()
		if errOne != nil || errOther != nil || !bytes.Equal(one, other) {
			break
		}
	}
	return n
}
