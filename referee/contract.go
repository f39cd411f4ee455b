package referee

import (
	"fmt"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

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

// meets matches groups, each given as its readings, to the requirements. It returns nil if they fall short.
func (r *Rules) meets(contract Contract, groups [][]Meld) []Meld {
	return r.match(contract, r.joinRuns(groups), nil)
}

// match finds a meld for each requirement in turn, after those already chosen.
func (r *Rules) match(contract Contract, groups [][]Meld, chosen []Meld) []Meld {
	if len(contract) == 0 {
		return chosen
	}
	for _, readings := range groups {
		r.Effort.spend(stepsToMatch * (len(readings) + len(contract)))
	}
	if r.Effort.isSpent() || !contract.hasEnough(groups) {
		return nil
	}
	for i, readings := range groups {
		others := slices.Delete(slices.Clone(groups), i, i+1)
		for _, m := range readings {
			if !contract[0].metBy(m) || r.clashesWithAny(m, chosen) {
				continue
			}
			if melds := r.match(contract[1:], others, append(chosen, m)); melds != nil {
				return melds
			}
			if m.Kind == Set && !r.MeldsDiffer {
				break // one reading as a set is as good as another
			}
		}
	}
	return nil
}

// hasEnough reports whether there are as many groups of each kind and size as the contract asks for.
func (c Contract) hasEnough(groups [][]Meld) bool {
	for _, req := range c {
		wanted := len(pie.Filter(c, func(other Requirement) bool { return other.Kind == req.Kind && other.Size >= req.Size }))
		if len(pie.Filter(groups, func(readings []Meld) bool { return slices.ContainsFunc(readings, req.metBy) })) < wanted {
			return false
		}
	}
	return true
}

func (req Requirement) metBy(m Meld) bool { return m.Kind == req.Kind && len(m.Cards) >= req.Size }

// clashesWithAny reports whether a meld cannot count in a contract beside the others.
func (r *Rules) clashesWithAny(m Meld, others []Meld) bool {
	return slices.ContainsFunc(others, func(other Meld) bool {
		isAlike := m.Kind == other.Kind && (m.Kind == Set && m.Rank == other.Rank || m.suit != card.NoSuit && m.suit == other.suit)
		return r.MeldsDiffer && isAlike || r.leadsInto(other, m) || r.leadsInto(m, other)
	})
}

// leadsInto reports whether one run ends just where the other begins, and the two must count as one.
func (r *Rules) leadsInto(a, b Meld) bool {
	if r.TouchingRuns || a.Kind != Run || b.Kind != Run || a.suit != b.suit {
		return false
	}
	if r.RoundTheCorner {
		return rankAt(a.high()+1) == b.Rank && len(a.Cards)+len(b.Cards) <= suitSize
	}
	return a.high()+1 == b.low()
}

// joinRuns makes one run of any two that meet end to end however they are read.
func (r *Rules) joinRuns(groups [][]Meld) [][]Meld {
	for i, a := range groups {
		for j, b := range groups {
			if len(a) == 1 && len(b) == 1 && r.leadsInto(a[0], b[0]) && len(a[0].Cards)+len(b[0].Cards) <= suitSize {
				joined := a[0]
				joined.Cards = slices.Concat(joined.Cards, b[0].Cards)
				groups = slices.Clone(groups)
				groups[i] = []Meld{joined}
				return r.joinRuns(slices.Delete(groups, j, j+1))
			}
		}
	}
	return groups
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
