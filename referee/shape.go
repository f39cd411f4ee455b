package referee

import (
	"cmp"
	"math"

	"github.com/example/rummy/referee/card"
)

// This file is the sizes and shapes that the rules allow a meld.

// Runs says what cards in a row must share. Zero is their suit.
type Runs uint8

// The unusual rules on runs.
const (
	RunsInAnySuits Runs = iota + 1
	NoRuns
)

// Threes says whether threes are melded. Zero is as any other rank.
type Threes uint8

// The rules of Canasta, where a red three is never melded.
const (
	NoThrees    Threes = iota + 1 // in the course of play
	BlackThrees                   // in going out, and with no wild card
)

const (
	usualMinSet = 3
	suitSize    = 13
	lowAce      = 1 // the positions of an ace in a run
	highAce     = 14
	unlimited   = math.MaxInt8
)

func (r *Rules) minSet() int { return max(cmp.Or(r.MinSet, usualMinSet), 2) }

// hasUsualShapes reports whether melds are the sets of three and the runs of one suit that a [grid] can show.
func (r *Rules) hasUsualShapes() bool {
	return r.Deck == card.Standard && r.minSet() == usualMinSet && r.MinRun >= 3 && r.MinColour == 0 && r.Runs == 0 && !r.IdenticalRun
}

// setLimit is the most cards in a set. With no suit repeated, that is one for each suit at most.
func (r *Rules) setLimit() int {
	limit := unlimited
	if r.MaxSet > 0 {
		limit = r.MaxSet
	}
	if !r.RepeatSuits {
		return min(limit, len(r.Deck.Suits()))
	}
	return limit
}

func (r *Rules) isWild(c card.Card) bool { return c.Rank == card.Joker || r.Wild[c.Rank] }

// mayBeNatural reports whether a card may stand for itself in a meld. A skip may not, nor a two in Canasta.
func (r *Rules) mayBeNatural(c card.Card) bool {
	_, highest := r.Deck.Ranks()
	switch {
	case c.Rank > highest, r.AlwaysWild && r.isWild(c):
		return false
	case c.Rank == card.Three && r.Threes != 0:
		return r.Threes == BlackThrees && !isRed(c)
	}
	return true
}

// mostWilds returns how many wild cards may join so many natural ones in a meld.
func (r *Rules) mostWilds(kind Kind, naturals int) int {
	switch {
	case naturals == 0 && r.WildMelds:
		return unlimited
	case kind == Set && naturals < r.SetNaturals, kind == Run && naturals == 0 && r.WildsApart:
		return 0
	}
	return r.WildLimit.allowedWith(naturals)
}

// limitsWilds reports whether it can matter that a wild 2♥ is melded as itself.
func (r *Rules) limitsWilds() bool {
	return r.WildLimit != AnyWilds || r.SetNaturals > 0 || r.WildsApart
}

// onTheTable returns the rules that a meld is held to once it is down.
func (r *Rules) onTheTable() *Rules {
	if !r.LayOffAnyWilds {
		return r
	}
	loose := *r
	loose.WildLimit = AnyWilds
	return &loose
}

// allowsRun reports whether a run may stretch from one position to another. Positions are ranks that
// go on counting past either end of the suit: 1 is the low ace, 14 the high ace, and 15 the two beyond it.
func (r *Rules) allowsRun(low, high int) bool {
	switch lowest, highest := r.Deck.Ranks(); {
	case high-low >= suitSize || r.Runs == NoRuns:
		return false
	case lowest > card.Ace || highest < card.King: // the deck's ranks do not meet at the ace
		return low >= int(lowest) && high <= int(highest)
	case r.RoundTheCorner:
		return true
	}
	return (low > lowAce || low == lowAce && r.AceLow) && (high < highAce || high == highAce && r.AceHigh)
}

// longestRun is the whole suit, or one card less where an ace may stand at neither end.
func (r *Rules) longestRun() int {
	lowest, highest := r.Deck.Ranks()
	if r.AceLow || r.AceHigh || r.RoundTheCorner {
		return int(highest-lowest) + 1
	}
	return min(int(highest-lowest)+1, suitSize-1)
}

func rankAt(position int) card.Rank { return card.Rank((position+2*suitSize-1)%suitSize + 1) }

// belongsAt reports whether a card is the one for a position in a run of a suit. A run in any suits has NoSuit.
func (r *Rules) belongsAt(c card.Card, position int, suit card.Suit) bool {
	return c.Rank == rankAt(position) && (c.Suit == suit || r.Runs == RunsInAnySuits) && r.mayBeNatural(c)
}

// runSuits returns the suits that a run may be of.
func (r *Rules) runSuits() []card.Suit {
	if r.Runs == RunsInAnySuits {
		return []card.Suit{card.NoSuit}
	}
	return r.Deck.Suits()
}
