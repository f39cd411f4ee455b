package scoring

import (
	"errors"
	"fmt"

	"github.com/example/rummy/scoring/internal/board"
	"github.com/example/rummy/scoring/internal/refusal"
)

// Refusal is the rules' no to something that was understood.
type Refusal struct{ no refusal.Error }

// Error gives the reason, and what to do instead.
func (r *Refusal) Error() string { return r.no.Error() }

// ErrNewer is wrapped by [Replay] when a session has a game, a house rule, a call or a count that this version lacks.
var ErrNewer = errors.New("the session is from a newer version")

// exported turns an inner package's error into the one that callers know.
func exported(err error) error {
	if no, isRefusal := errors.AsType[*refusal.Error](err); isRefusal {
		return &Refusal{*no}
	}
	if inEvent, isSo := errors.AsType[*board.EventError](err); isSo && errors.As(inEvent.Err, new(*board.NewerError)) {
		return fmt.Errorf("%w: %w", ErrNewer, inEvent.Err)
	}
	return err
}
