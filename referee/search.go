package referee

import (
	"math"
	"slices"
)

// A search finds the parts that leave the least deadwood. It picks a card, and tries each part that takes it and
// then leaving it out. It gives up on a line as soon as that cannot beat the best layout so far.
//
// Lay-offs are parts like any other, so they are chosen together with the hand's own melds. They must be:
// 8♠ 8♣ 8♦ 9♠ 7♣ against 5♠ 6♠ 7♠ / 9♣ 10♣ J♣ leaves 16 if the eights are melded, and 8 if the set is broken up.
//
// The hand's list of parts is its stack: on top are those that still fit, at each depth.
type search struct {
	*hand
	path  []part // the parts taken so far
	best  []part
	limit int // only layouts that cost less than this are wanted

	// bounds is the least that each state met so far could cost. 3♥ 4♥ 5♥ with 6♥ 7♥ 8♥ leaves
	// the same cards as the one run of six, and those need not be searched twice.
	bounds map[state]int

	// visit, if it is set, is shown every layout within the limit, until it returns false.
	visit func([]part) bool
}

// A state is what remains to be arranged, and how many wild cards the parts taken must and may have.
type state struct {
	left                  pile
	wildsNeeded, wildRoom int8
	wantsRun              bool
}

// A goal says which layouts are wanted.
type goal struct {
	below   int  // this much deadwood
	withRun bool // among the melds
}

// impossible is more than any hand costs, with room to add to it.
const impossible = math.MaxInt32 / 4

// rememberFrom is the fewest things left for which it is quicker to remember a state than to search it again.
const rememberFrom = 8

// bestParts returns the cheapest choice of parts, if any choice meets the goal.
func (h *hand) bestParts(wanted goal) (best []part, found bool) {
	h.readyParts()
	s := search{hand: h, path: h.space.path[:0], best: h.space.best[:0], limit: wanted.below}
	s.from(state{left: h.all, wantsRun: wanted.withRun}, 0, 0)
	h.space.path, h.space.best = s.path, s.best
	return s.best, s.limit < wanted.below
}

// eachChoice visits every choice of parts that costs no more than this.
func (h *hand) eachChoice(cost int, visit func([]part) bool) {
	h.readyParts()
	s := search{hand: h, limit: cost + 1, visit: visit}
	s.from(state{left: h.all}, 0, 0)
}

// from searches on from a state, using the parts from first on. It returns a lower bound on what is still to be paid.
func (s *search) from(at state, first, paid int) (bound int) {
	s.effort.spend(stepsToMatch)
	if s.bounds != nil && at.left.size() >= rememberFrom {
		s.effort.spend(stepsToRecall)
		bound = s.bounds[at]
	}
	if paid+bound >= s.limit || s.effort.isSpent() {
		return bound
	}
	top := len(s.parts)
	meldable := s.pushFitting(at, first)
	deadwood := s.worth(at.left &^ meldable)
	rest := at
	rest.left &= meldable
	bound = max(bound, deadwood+s.lowerBound(rest, s.parts[top:]))
	switch {
	case paid+bound >= s.limit:
	case meldable == 0:
		s.reach(paid + bound)
	default:
		bound = max(bound, deadwood+s.branch(rest, top, paid+deadwood, bound-deadwood))
	}
	s.parts = s.parts[:top]
	s.remember(at, bound)
	return bound
}

// reach takes note of a whole layout, which the path holds.
func (s *search) reach(cost int) {
	switch {
	case s.visit == nil:
		s.best, s.limit = append(s.best[:0], s.path...), cost
	case !s.visit(slices.Clone(s.path)):
		s.limit = -1
	}
}

func (s *search) remember(at state, bound int) {
	if at.left.size() < rememberFrom || len(s.path) == 0 {
		return
	}
	if s.bounds == nil {
		s.bounds = map[state]int{}
	}
	s.bounds[at] = bound
	s.effort.spend(stepsToRemember)
}

// pushFitting pushes those of the parts from first on that still fit, and returns all that they could take.
// Any other card is deadwood: of 3♥ 4♥ 5♥ 5♠ 5♦ 9♣ K♠, only the first five are left to search.
func (s *search) pushFitting(at state, first int) (meldable pile) {
	parts, steps := s.parts, stepsToMatch+(len(s.parts)-first)/2
	for _, p := range parts[first:] {
		if p.takes&^at.left == 0 && int(at.wildsNeeded+p.wildsNeeded) <= s.wildsIn(at.left&^p.takes) {
			parts = append(parts, p)
			meldable |= p.takes
			steps += stepsToFit * p.takes.size()
		}
	}
	s.effort.spend(steps)
	s.parts = parts
	return s.withLaterCopies(meldable)
}

// branch tries each part that takes the most awkward thing left, and then leaving that thing out.
func (s *search) branch(at state, first, paid, bound int) int {
	awkward := s.mostAwkward(s.parts[first:])
	least := impossible
	for _, p := range s.parts[first:] {
		if p.takes&awkward == 0 {
			continue
		}
		s.path = append(s.path, p)
		least = min(least, s.from(s.after(at, p), first, paid))
		s.path = s.path[:len(s.path)-1]
		if paid+bound >= s.limit || s.effort.isSpent() {
			return bound
		}
	}
	cost := s.worth(awkward)
	at.left = s.without(at.left, awkward)
	return min(least, cost+s.from(at, first, paid+cost))
}

// after returns the state once a part is taken. Room for more wild cards than there are is not kept, so that more states are alike.
func (s *search) after(at state, p part) state {
	left := s.without(at.left, p.takes)
	return state{
		left:        left,
		wildsNeeded: at.wildsNeeded + p.wildsNeeded,
		wildRoom:    int8(min(int(at.wildRoom+p.wildRoom), s.wildsIn(left))),
		wantsRun:    at.wantsRun && p.kind != Run,
	}
}

// mostAwkward returns the card that the fewest parts take, or if they take no cards, some other thing.
// In 3♥ 4♥ 5♥ 6♥ 5♠ 5♦ it is the 5♦, which leaves just two things to try: the set, or no set.
func (s *search) mostAwkward(parts []part) pile {
	var takers [maxArranged]int32
	var taken pile
	for _, p := range parts {
		cards := s.firstCopies(p.takes & allCards)
		taken |= cards
		for ; cards != 0; cards &= cards - 1 {
			takers[cards.first()]++
		}
	}
	awkward, fewest := parts[0].takes.lowest(), int32(math.MaxInt32)
	for ; taken != 0; taken &= taken - 1 {
		if takers[taken.first()] < fewest {
			awkward, fewest = taken.lowest(), takers[taken.first()]
		}
	}
	return awkward
}
