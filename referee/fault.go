package referee

import (
	"errors"
	"fmt"
	"strings"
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

// The kinds of fault. NeedsSuits, TooManyCards and TooHard say that there can be no ruling. The others are rulings.
const (
	NotAMeld FaultKind = iota + 1
	NoLayOff
	ShortOfContract
	ImpossibleCards
	NeedsSuits
	TooManyCards
	TooHard // the search used up its [Effort]
	NoSwap
	ShortOfOpening
	NoShow
)

// IsRuling reports whether an error is the referee's no, as against a question that cannot be answered.
func IsRuling(err error) bool {
	kind := kindOf(err)
	return kind != 0 && kind != NeedsSuits && kind != TooManyCards && kind != TooHard
}

// kindOf returns 0 for anything but a fault.
func kindOf(err error) FaultKind {
	if f, ok := errors.AsType[*Fault](err); ok {
		return f.Kind
	}
	return 0
}

func fault(kind FaultKind, format string, args ...any) error {
	return &Fault{kind, fmt.Sprintf(format, args...)}
}

// fault words a reason that speaks of suits and ranks, which a numbered deck calls colours and numbers.
func (r *Rules) fault(kind FaultKind, format string, args ...any) error {
	reason := fmt.Sprintf(format, args...)
	if r.Deck.IsNumbered() {
		reason = strings.NewReplacer("suit", "colour", "rank", "number").Replace(reason)
	}
	return &Fault{kind, reason}
}
