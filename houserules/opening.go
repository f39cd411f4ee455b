package houserules

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/elliotchance/pie/v2"
)

// This file is what a first meld must be worth, which may go by the round or by the side's total.

// An openingStep is one item of the rule's list: "50", or "90 from 1500".
type openingStep struct {
	points, from int
	isByTotal    bool
}

func (step openingStep) String() string {
	if step.isByTotal {
		return fmt.Sprintf("%d from %d", step.points, step.from)
	}
	return strconv.Itoa(step.points)
}

func openings() domain {
	d := between(1, 1000, none)
	readOne := d.read
	d.describe = "1 to 1000, a list by round such as 50, 90, 120, a list by total such as 15, 50 from 0, 90 from 1500, or none"
	d.isList = true
	d.read = func(text string) (string, bool) {
		if standard, isOne := readOne(text); isOne {
			return standard, true
		}
		written := pie.Map(readOpenings(text), openingStep.String)
		return strings.Join(written, ", "), len(written) > 1
	}
	return d
}

// readOpenings reads a list by round, "50, 90, 120", or by rising totals, "15, 50 from 0, 90 from 1500". Any other gives nil.
func readOpenings(text string) (steps []openingStep) {
	for item := range strings.SplitSeq(strings.ToLower(text), ",") {
		points, from, isByTotal := strings.Cut(item, "from")
		step := openingStep{isByTotal: isByTotal}
		var hasPoints, hasFrom bool
		step.points, hasPoints = wholeNumber(points)
		step.from, hasFrom = wholeNumber(from)
		switch last := len(steps) - 1; {
		case !hasPoints || step.points < 1 || step.points > 1000 || isByTotal && (!hasFrom || last < 0):
			return nil
		case last > 0 && (isByTotal != steps[last].isByTotal || isByTotal && step.from <= steps[last].from):
			return nil
		}
		steps = append(steps, step)
	}
	return steps
}

// ForTotal returns the rules for a side that has this total, on which its opening may depend.
func (r Rules) ForTotal(total int) Rules {
	r.total = total
	return r
}

// Opening returns the least that a first meld must be worth, or 0 if any meld will do. It is for the first round
// and a total of 0, unless [Rules.ForRound] or [Rules.ForTotal] gave another.
func (r Rules) Opening() int {
	steps := readOpenings(r.text(opening))
	if len(steps) == 0 {
		return 0
	}
	if !steps[len(steps)-1].isByTotal {
		return steps[min(max(r.round, 1), len(steps))-1].points
	}
	reached := pie.Filter(steps, func(step openingStep) bool { return !step.isByTotal || step.from <= r.total })
	return reached[len(reached)-1].points
}
