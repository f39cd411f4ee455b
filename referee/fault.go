package referee

import (
	"errors"
	"fmt"
)

// Fault is the referee's no, or its reason for giving no ruling.
type Fault struct {
	Kind   FaultKind
	reason string
}

// Error gives the reason as a sentence.
func (f *Fault) Error() string { return f.reason }

// FaultKind sorts the faults.
type FaultKind int

// The kinds of fault. The first four are rulings; the last two say that there can be none.
const (
	NotAMeld FaultKind = iota + 1
	NoLayOff
	ShortOfContract
	ImpossibleCards
	NeedsSuits
	TooManyCards
)

// IsRuling reports whether an error is the referee's no, as against a question that cannot be answered.
func IsRuling(err error) bool {
	var f *Fault
	return errors.As(err, &f) && f.Kind != NeedsSuits && f.Kind != TooManyCards
}

func fault(kind FaultKind, format string, args ...any) error {
	return &Fault{kind, fmt.Sprintf(format, args...)}
}
