package referee

import (
	"math"
	"math/bits"
	"slices"
)

// A search finds the parts that leave the least deadwood: branch and bound over an exact cover.
//
// Lay-offs are parts like any other, so they are chosen together with the hand's own melds. They must be:
// 8♠ 8♣ 8♦ 9♠ 7♣ against 5♠ 6♠ 7♠ / 9♣ 10♣ J♣ leaves 16 if the eights are melded, and 8 if the set is broken up.
type search struct {
	*hand
	parts []part         // a stack: the parts that still fit, at each depth
	path  []part         // the parts taken so far
	floor map[state]int  // the least that each state met so far could cost
	limit int            // only layouts that cost less than this are wanted
	found func(cost int) // called with each, while path holds it; it may lower the limit
}

// A state is what remains to be arranged, and how many wild cards the parts taken must and may have.
type state struct {
	left       pile
	need, room int8
}

const impossible = math.MaxInt32

// rememberFrom is the fewest things left for which it is quicker to remember a state than to search it again.
const rememberFrom = 8

// best returns the cheapest choice of parts.
func (h *hand) best(parts []part) []part {
	var best []part
	s := search{hand: h, parts: parts, limit: impossible}
	s.found = func(cost int) { best, s.limit = append(best[:0], s.path...), cost }
	s.from(state{left: h.all}, 0, 0)
	return best
}

// each yields every choice of parts that costs no more than this.
func (h *hand) each(parts []part, cost int, yield func([]part) bool) {
	s := search{hand: h, parts: parts, limit: cost + 1}
	s.found = func(int) {
		if !yield(slices.Clone(s.path)) {
			s.limit = -1
		}
	}
	s.from(state{left: h.all}, 0, 0)
}

// from searches on from a state, using parts[first:]. It returns a lower bound on what is still to be paid.
func (s *search) from(at state, first, spent int) int {
	floor := s.floor[at]
	if spent+floor >= s.limit {
		return floor
	}
	top := len(s.parts)
	live := s.keepFitting(at, first)
	dead := s.worth(at.left &^ live)
	rest := state{at.left & live, at.need, at.room}
	floor = max(floor, dead+s.atLeast(rest, s.parts[top:]))
	switch {
	case spent+floor >= s.limit:
	case live == 0:
		s.found(spent + floor)
	default:
		floor = max(floor, dead+s.branch(rest, top, spent+dead, floor-dead))
	}
	s.parts = s.parts[:top]
	if at.left.size() >= rememberFrom && len(s.path) > 0 {
		if s.floor == nil {
			s.floor = map[state]int{}
		}
		s.floor[at] = floor
	}
	return floor
}

// keepFitting pushes those of parts[first:] that fit, and returns all that they could take.
// Any other card can join no meld, which in most hands leaves little to search.
func (s *search) keepFitting(at state, first int) (live pile) {
	for _, p := range s.parts[first:] {
		if p.takes&^at.left == 0 && int(at.need+p.least) <= s.wildsIn(at.left&^p.takes) {
			s.parts = append(s.parts, p)
			live |= p.takes
		}
	}
	for range 7 {
		live |= (live & s.twins) << 1
	}
	return live
}

// branch tries each part that takes the most awkward thing left, and then leaving that thing out.
func (s *search) branch(at state, first, spent, floor int) int {
	pivot := s.pivot(s.parts[first:])
	least := impossible
	for _, p := range s.parts[first:] {
		if p.takes&pivot == 0 {
			continue
		}
		left := s.without(at.left, p.takes)
		s.path = append(s.path, p)
		least = min(least, s.from(state{left, at.need + p.least, int8(min(int(at.room+p.most), s.wildsIn(left)))}, first, spent))
		s.path = s.path[:len(s.path)-1]
		if spent+floor >= s.limit {
			return floor
		}
	}
	cost := s.worth(pivot)
	at.left = s.without(at.left, pivot)
	return min(least, cost+s.from(at, first, spent+cost))
}

// pivot returns the card that the fewest parts take, or if they take no cards, some other thing.
func (s *search) pivot(parts []part) pile {
	var takers [maxArranged]int32
	firstCopies := allCards &^ (s.twins << 1)
	for _, p := range parts {
		for cards := p.takes & firstCopies; cards != 0; cards &= cards - 1 {
			takers[cards.first()]++
		}
	}
	pivot, fewest := parts[0].takes.lowest(), int32(math.MaxInt32)
	for i, n := range takers {
		if n > 0 && n < fewest {
			pivot, fewest = 1<<i, n
		}
	}
	return pivot
}

// atLeast returns a lower bound on the cost of a state, which is exact once no part fits.
func (s *search) atLeast(at state, parts []part) int {
	switch {
	case int(at.need) > s.wildsIn(at.left), len(parts) == 0 && at.room < 0:
		return impossible
	case len(parts) == 0:
		return s.Count(s.pool[min(int(at.room), len(s.pool)):])
	}
	return s.cheapest(at.left, s.oddCards(at, parts))
}

// oddCards counts the cards that must be over because of the sizes that melds come in:
// where all melds are of three, a hand of 23 leaves two.
func (s *search) oddCards(at state, parts []part) int {
	var sizes uint64
	for _, p := range parts {
		sizes |= (1<<(p.most-p.least+1) - 1) << (int(p.least) + (p.takes & allCards).size())
	}
	cards := (at.left & allCards).size() + len(s.pool) - int(at.need)
	totals := uint64(1)<<(max(at.room-at.need, 0)+1) - 1
	for total := range cards {
		totals |= (totals >> total & 1) * sizes << total
	}
	return cards + 1 - bits.Len64(totals&(2<<cards-1))
}

// cheapest returns the least that so many of the cards left could be worth.
func (s *search) cheapest(left pile, n int) int {
	if n <= 0 {
		return 0
	}
	values := make([]int, 0, maxArranged)
	for _, c := range s.pool {
		values = append(values, s.Values[c.Rank])
	}
	for left &= allCards; left != 0; left &= left - 1 {
		values = append(values, s.worth(left.lowest()))
	}
	slices.Sort(values)
	total := 0
	for _, value := range values[:min(n, len(values))] {
		total += value
	}
	return total
}
