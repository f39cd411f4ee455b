package referee

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/referee/card"
)

// Contract is the melds that a player must lay down first.
type Contract []Requirement

// Requirement is one meld of a contract.
type Requirement struct {
	Kind Kind
	Size int // the fewest cards; 0 for any meld of the kind
}

// String writes the contract as people say it: "2 sets + 1 run of 7", or "7 of a colour".
func (c Contract) String() string {
	var terms []string
	for len(c) > 0 {
		n := 1
		for n < len(c) && c[n] == c[0] {
			n++
		}
		term := english.Plural(n, c[0].Kind.String(), "")
		if c[0].Size > 0 {
			term += fmt.Sprintf(" of %d", c[0].Size)
		}
		if c[0].Kind == Colour && c[0].Size > 0 {
			term, n = fmt.Sprintf("%d of a colour", c[0].Size), 1
		}
		terms, c = append(terms, term), c[n:]
	}
	return strings.Join(terms, " + ")
}

// CheckContract rules on whether groups of cards meet a contract, and returns the melds that do.
// Longer melds and further melds are allowed. The error is a [*Fault].
func (r *Rules) CheckContract(contract Contract, groups ...[]card.Card) ([]Meld, error) {
	if len(groups) > maxOnTable {
		return nil, fault(TooManyCards, "%d melds are too many to check: the limit is %d.", len(groups), maxOnTable)
	}
	r = r.withEffort()
	readings, err := r.readAll(nil, groups)
	if err != nil {
		return nil, err
	}
	if melds := r.meets(contract, readings); melds != nil || len(contract) == 0 {
		return melds, nil
	}
	return nil, r.unlessTooHard(r.whyNoContract(contract, groups, readings))
}

func (r *Rules) whyNoContract(contract Contract, groups [][]card.Card, readings [][]Meld) error {
	mayTouch := *r
	mayTouch.TouchingRuns = true
	if mayTouch.meets(contract, readings) != nil {
		return fault(ShortOfContract, "%s does not meet %s: runs of one suit that meet end to end count as one.",
			card.Join(groups...), contract)
	}
	mayRepeat := *r
	mayRepeat.MeldsDiffer = false
	if r.MeldsDiffer && mayRepeat.meets(contract, readings) != nil {
		return fault(ShortOfContract, "%s does not meet %s: its sets must be of different ranks, and its runs of different suits.",
			card.Join(groups...), contract)
	}
	for _, group := range groups {
		suited := card.InSuit(group, r.exampleSuit())
		switch {
		case !anyBare(group):
		case contract.has(Run) && r.Runs == 0 && len(r.runs(suited)) > 0:
			return fault(NeedsSuits, "%s could be a run as well as a set. Type its suits.", card.Join(group))
		case contract.has(Colour) && len(r.colours(suited)) > 0:
			return r.dependsOnSuits("is of one colour", group)
		}
	}
	missing := contract.lacking(func(c Contract) bool { return r.meets(c, readings) != nil })
	return fault(ShortOfContract, "%s does not meet %s: it lacks %s.", card.Join(groups...), contract, missing)
}

func (c Contract) has(kind Kind) bool {
	return slices.ContainsFunc(c, func(req Requirement) bool { return req.Kind == kind })
}

// lacking takes the requirements in turn, and returns those that cannot be met beside the earlier ones.
func (c Contract) lacking(canMeet func(Contract) bool) (missing Contract) {
	var met Contract
	for _, req := range c {
		more := append(slices.Clone(met), req)
		if len(more) < len(c) && canMeet(more) {
			met = more
		} else {
			missing = append(missing, req)
		}
	}
	return missing
}

// FindContract rules on whether an ungrouped hand of up to 25 cards can meet a contract, and returns
// melds that do. The error is a [*Fault].
func (r *Rules) FindContract(contract Contract, hand []card.Card) ([]Meld, error) {
	if _, err := r.readTable(hand, nil); err != nil || len(contract) == 0 {
		return nil, err
	}
	needsSuits := func() error { return r.dependsOnSuits("meets "+contract.String(), hand) }
	if anyBare(hand) && (contract.has(Run) && r.Runs == 0 || contract.has(Colour)) {
		return nil, needsSuits()
	}
	if contract.has(Colour) && len(contract) > 1 {
		return nil, fault(TooHard, "A hand is searched for a colour only when that is the whole contract. Group the cards, with / between the melds.")
	}
	r = r.withEffort()
	suited := r.inMixedSuits(hand)
	melds := r.findContract(contract, suited)
	switch {
	case melds == nil:
		missing := contract.lacking(func(c Contract) bool { return r.findContract(c, suited) != nil })
		return nil, r.unlessTooHard(fault(ShortOfContract, "%s cannot meet %s: it lacks %s.", card.Join(hand), contract, missing))
	case anyBare(hand) && r.Packs > 1 && !r.RepeatSuits:
		return nil, needsSuits()
	}
	forgetSuits(hand, suited, Groups(melds))
	return melds, nil
}

// Shortest returns the fewest cards that meet a requirement.
func (r *Rules) Shortest(req Requirement) int {
	switch req.Kind {
	case Run:
		return max(req.Size, r.MinRun)
	case Colour:
		return max(req.Size, r.MinColour)
	}
	return max(req.Size, r.minSet())
}
