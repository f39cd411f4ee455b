// Package referee says whether cards are a meld, whether they can be laid off or swapped, whether they make a contract,
// an opening or a show, and how a hand is best arranged. It knows the rules on melds and cards, and nothing of scoring.
//
// The files named search*.go try the ways that a hand could lie. The others give the rulings.
package referee

import (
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

	// The rest are for the games further from Rummy. Each is off at zero.
	Deck     card.Deck
	RedExtra [card.Joker + 1]int // how much more than Values a heart or a diamond is worth, by rank

	MinSet       int // the fewest cards in a set, if that is not three
	MinColour    int // so many cards of one colour are a meld
	Runs         Runs
	Threes       Threes
	IdenticalRun bool // three of one card are a pure run
	MeldsDiffer  bool // a contract's sets are of different ranks, and its runs of different suits

	SetNaturals    int  // the fewest natural cards in a set
	WildsApart     bool // no two wild cards stand side by side in a run
	WildMelds      bool // wild cards alone are a meld, whatever the limit
	AlwaysWild     bool // a card of a wild rank is never natural
	LayOffAnyWilds bool // WildLimit binds only a new meld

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
	ThirdWild  WildLimit = -4 // one wild card for every two natural ones
)

// allowedWith returns how many wild cards may join that many natural ones.
func (l WildLimit) allowedWith(naturals int) int {
	switch {
	case l == HalfWild:
		return naturals
	case l == ThirdWild:
		return naturals / 2
	case l == OneNatural && naturals == 0:
		return 0
	case l < 0:
		return unlimited
	}
	return int(l)
}
