package scoring

import (
	"errors"
	"fmt"
	"strings"
)

// Refusal is the rules' no to something that was understood.
type Refusal struct {
	reason string
	advice string // what to do instead
}

// Error gives the reason, and what to do instead.
func (r *Refusal) Error() string { return strings.TrimSpace(r.reason + " " + r.advice) }

func refuse(format string, args ...any) *Refusal {
	return &Refusal{reason: fmt.Sprintf(format, args...)}
}

func (r *Refusal) advise(format string, args ...any) *Refusal {
	r.advice = fmt.Sprintf(format, args...)
	return r
}

// inHandOf says whose entry an error is about. A refusal names the player already.
func inHandOf(name string, err error) error {
	var refusal *Refusal
	var need *Need
	if err == nil || errors.As(err, &refusal) || errors.As(err, &need) {
		return err
	}
	return fmt.Errorf("%s: %w", name, err)
}
