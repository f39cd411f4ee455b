// Package refusal is the rules' no to something that was understood.
package refusal

import (
	"fmt"
	"strings"
)

// Error is a refusal.
type Error struct {
	Reason string
	advice string // what to do instead
}

// Error gives the reason, and what to do instead.
func (e *Error) Error() string { return strings.TrimSpace(e.Reason + " " + e.advice) }

// New returns a refusal with its reason.
func New(format string, args ...any) *Error { return &Error{Reason: fmt.Sprintf(format, args...)} }

// Advise adds what to do instead.
func (e *Error) Advise(format string, args ...any) *Error {
	e.advice = fmt.Sprintf(format, args...)
	return e
}
