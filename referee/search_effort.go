package referee

// Effort counts the steps that searches have taken. Some hands can lie in too many ways to try, under rules that
// few would play, and past a fixed number of steps the referee says so with a [TooHard] fault. Steps are counted and not
// time, so a question gets the same answer on every machine.
//
// Each question has an Effort of its own, unless [Rules.Effort] is set. Set it to new(Effort) to bound many questions
// together, and then use those rules from one goroutine.
type Effort struct{ steps int }

// A step is about the work of seeing whether two melds fit what is left of a hand. The other costs are in proportion.
const (
	maxSteps       = 220_000_000
	stepsToExplain = maxSteps / 50 // the most for the details of a no

	stepsToFit      = 3   // each card of a meld that does fit
	stepsToMatch    = 15  // one thing to another, such as a meld to a contract
	stepsToBound    = 25  // the cost of a state, for each card left
	stepsToRecall   = 50  // what is known of a state
	stepsToRemember = 250 // the same
	stepsToList     = 700 // a part, and to sort it among the others
	stepsToRead     = 900 // a group of cards as a meld
)

func (e *Effort) spend(steps int) {
	if e != nil && e.steps <= maxSteps {
		e.steps += steps
	}
}

func (e *Effort) isSpent() bool { return e != nil && e.steps > maxSteps }

// withEffort returns the rules with one Effort for all the searches that a question needs.
func (r *Rules) withEffort() *Rules {
	if r.Effort != nil {
		return r
	}
	bounded := *r
	bounded.Effort = new(Effort)
	return &bounded
}

// unlessTooHard returns a ruling, unless it rests on a search that was cut short.
func (r *Rules) unlessTooHard(ruling error) error {
	if r.Effort.isSpent() {
		return tooHard()
	}
	return ruling
}

func tooHard() error {
	return fault(TooHard, "These cards can lie in too many ways to try them all. "+
		"Group the cards, with / between the melds, or ask about fewer at a time.")
}
