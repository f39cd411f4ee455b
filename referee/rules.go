// Package referee says whether cards are a meld, whether they can be laid off or swapped, whether they make a contract,
// an opening or a show, and how a hand is best arranged. It knows the rules on melds and cards, and nothing of scoring.
//
// The files named search*.go try the ways that a hand could lie. The others give the rulings.
package referee

import (
	"math"

	"github.com/example/rummy/referee/card"
)

// Rules are a table's rules on melds and cards. Start from [Standard], or from a table's house rules.
type Rules struct {
	AceLow         bool // A-2-3 is a run
	AceHigh        bool // Q-K-A is a run
	RoundTheCorner bool // K-A-2 is a run, and so are the other two
	MinRun         int  // the fewest cards in a run
	MaxSet         int  // the most cards in a set; 0 for no limit
	RepeatSuits    bool // a set may hold two cards of one suit

	Wild      [card.Joker + 1]bool // by rank; jokers are wild whatever this says
	WildLimit WildLimit

	Packs  int
	Jokers int
	Values [card.Joker + 1]int // in the hand, by rank; none may be negative

	LayOffs           bool // cards may be laid off at all
	LayOffRestriction bool // but only by a player who has melded
	TouchingRuns      bool // in a contract, runs that meet end to end count as two

	JokerSwap JokerSwap
	Opening   Opening
	PureRun   PureRun

	Effort *Effort // if it is set, all questions share it; if not, each has its own
}

// Standard returns the rules of plain Rummy and Gin: one pack, no jokers, aces low.
func Standard() *Rules {
	r := &Rules{AceLow: true, MinRun: 3, MaxSet: 4, WildLimit: AnyWilds, Packs: 1, LayOffs: true}
	for rank := card.Ace; rank <= card.Joker; rank++ {
		r.Values[rank] = min(int(rank), 10)
	}
	r.Opening = Opening{Values: r.Values, LowAce: r.Values[card.Ace]}
	return r
}

// WildLimit is the most wild cards that a meld may hold: a number, or one of the constants.
type WildLimit int

// The limits that are not a plain number.
const (
	AnyWilds   WildLimit = -1 // no limit
	OneNatural WildLimit = -2 // a meld needs a natural card
	HalfWild   WildLimit = -3 // no more wild cards than natural ones
)

const (
	minSet    = 3
	suitSize  = 13
	lowAce    = 1 // the positions of an ace in a run
	highAce   = 14
	unlimited = math.MaxInt8
)

// allowedWith returns how many wild cards may join that many natural ones.
func (l WildLimit) allowedWith(naturals int) int {
	switch {
	case l == HalfWild:
		return naturals
	case l == OneNatural && naturals == 0:
		return 0
	case l < 0:
		return unlimited
	}
	return int(l)
}

// Pack says how to read cards that come from this table's pack.
func (r *Rules) Pack() card.Pack { return r.Jokers > 0 }

// Count adds up the cards' values.
func (r *Rules) Count(cards []card.Card) int {
	total := 0
	for _, c := range cards {
		total += r.Values[c.Rank]
	}
	return total
}

func (r *Rules) isWild(c card.Card) bool { return c.Rank == card.Joker || r.Wild[c.Rank] }

// setLimit is the most cards in a set. With no suit repeated there are only four to be had.
func (r *Rules) setLimit() int {
	limit := unlimited
	if r.MaxSet > 0 {
		limit = r.MaxSet
	}
	if !r.RepeatSuits {
		return min(limit, 4)
	}
	return limit
}

// allowsRun reports whether a run may stretch from one position to another. Positions are ranks that
// go on counting past either end of the suit: 1 is the low ace, 14 the high ace, and 15 the two beyond it.
func (r *Rules) allowsRun(low, high int) bool {
	switch {
	case high-low >= suitSize:
		return false
	case r.RoundTheCorner:
		return true
	}
	return (low > lowAce || low == lowAce && r.AceLow) && (high < highAce || high == highAce && r.AceHigh)
}

// longestRun is the whole suit, or one card less where an ace may stand at neither end.
func (r *Rules) longestRun() int {
	if r.AceLow || r.AceHigh || r.RoundTheCorner {
		return suitSize
	}
	return suitSize - 1
}

func rankAt(position int) card.Rank { return card.Rank((position+2*suitSize-1)%suitSize + 1) }
