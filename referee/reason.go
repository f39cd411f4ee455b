package referee

import (
	"fmt"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/referee/card"
)

// whyNoMeld explains a group that has no reading, as a failed set or a failed run, whichever it is nearer to.
func (r *Rules) whyNoMeld(cards []card.Card) error {
	if len(cards) == 0 {
		return fault(NotAMeld, "A meld needs at least %d cards.", r.minSet())
	}
	naturals := pie.FilterNot(cards, r.isWild)
	_, ofRank := commonest(naturals, func(c card.Card) card.Rank { return c.Rank })
	suit, ofSuit := commonest(naturals, func(c card.Card) card.Suit { return c.Suit })
	anyWilds := *r
	anyWilds.WildLimit, anyWilds.SetNaturals, anyWilds.WildsApart = AnyWilds, 0, false
	barred := slices.IndexFunc(naturals, func(c card.Card) bool {
		return !r.mayBeNatural(c) || !r.takesWilds(c.Rank) && len(naturals) < len(cards)
	})
	kind, reason := "meld", "the cards are neither of one rank nor in a row in one suit"
	switch {
	case barred >= 0:
		reason = whyNeverMelded(naturals[barred])
	case len(cards) < r.minSet():
		reason = fmt.Sprintf("a meld needs at least %d cards", r.minSet())
	case len(anyWilds.readings(cards)) > 0 || anyWilds.meldsInSomeSuits(cards):
		reason = r.whyTooWild(cards, len(naturals))
	case r.Runs == NoRuns && ofRank == 1 && len(naturals) > 1:
		reason = "there are no runs in this game, only sets of one rank"
	case ofRank == len(naturals) || r.Runs == NoRuns || ofRank > 1 && (ofRank >= ofSuit || (card.Card{Suit: suit}).Bare() && 2*ofRank > len(naturals)):
		kind, reason = "set", r.whyNoSet(cards, naturals)
	case r.MinColour > 0 && len(cards) >= r.MinColour && 2*ofSuit > len(naturals) && ofSuit < len(naturals):
		odd := pie.Filter(naturals, func(c card.Card) bool { return c.Suit != suit })
		reason = "it is no run, and but for " + card.Join(odd) + " it would be of one suit"
	case r.Runs == RunsInAnySuits:
		kind, reason = "run", r.whyNoRun(cards, pie.Map(naturals, func(c card.Card) card.Card { return r.Deck.Bare(c.Rank) }), card.NoSuit)
	case ofSuit > 1:
		kind, reason = "run", r.whyNoRun(cards, naturals, suit)
	}
	return r.fault(NotAMeld, "%s is not a %s: %s.", card.Join(cards), kind, reason)
}

// commonest returns the trait that most of the cards share, and how many do.
func commonest[T comparable](cards []card.Card, trait func(card.Card) T) (best T, most int) {
	counts := map[T]int{}
	for _, c := range cards {
		counts[trait(c)]++
		if counts[trait(c)] > most {
			best, most = trait(c), counts[trait(c)]
		}
	}
	return best, most
}

func whyNeverMelded(c card.Card) string {
	switch {
	case c.Rank != card.Three:
		return "a " + strings.ToLower(c.String()) + " is never melded"
	case isRed(c):
		return "red threes are never melded"
	case c.Bare():
		return "red threes are never melded, and black threes only in going out, with no wild card"
	}
	return "black threes are melded only in going out, and with no wild card"
}

func (r *Rules) whyTooWild(cards []card.Card, naturals int) string {
	withinLimit := *r
	withinLimit.WildLimit = AnyWilds
	switch {
	case len(withinLimit.readings(cards)) > 0 || withinLimit.meldsInSomeSuits(cards):
	case naturals < r.SetNaturals:
		return fmt.Sprintf("a set needs %s at this table", english.Plural(r.SetNaturals, "natural card", ""))
	default:
		return "no two wild cards may stand side by side at this table"
	}
	switch r.WildLimit {
	case ThirdWild:
		return "a meld needs two natural cards for each wild one at this table"
	case OneNatural:
		return "a meld needs a natural card at this table"
	case HalfWild:
		return "a meld may not hold more wild cards than natural ones at this table"
	}
	return fmt.Sprintf("a meld may hold at most %s at this table", english.Plural(int(r.WildLimit), "wild card", ""))
}

func (r *Rules) whyNoSet(cards, naturals []card.Card) string {
	rank, _ := commonest(naturals, func(c card.Card) card.Rank { return c.Rank })
	for i, c := range naturals {
		if c.Rank != rank {
			return fmt.Sprintf("%s is not of rank %s", c, r.Deck.Bare(rank))
		}
		if !r.RepeatSuits && !c.Bare() && slices.Contains(naturals[:i], c) {
			return fmt.Sprintf("%s is there twice, and the suits in a set must differ", c)
		}
	}
	if r.MaxSet > 0 && len(cards) > r.MaxSet {
		return fmt.Sprintf("a set holds at most %d cards at this table", r.MaxSet)
	}
	return fmt.Sprintf("the suits in a set must differ, so it holds at most %d cards", r.setLimit())
}

func (r *Rules) whyNoRun(cards, naturals []card.Card, suit card.Suit) string {
	for i, c := range naturals {
		if (card.Card{Suit: suit}).Bare() {
			suit = c.Suit
		}
		if !c.Bare() && c.Suit != suit {
			return fmt.Sprintf("%s is the odd suit, and a run is all of one suit", c)
		}
		if slices.ContainsFunc(naturals[:i], func(other card.Card) bool { return other.Rank == c.Rank }) {
			return fmt.Sprintf("%s is there twice", c)
		}
	}
	if lowest, highest := r.Deck.Ranks(); len(cards) > int(highest-lowest)+1 {
		return fmt.Sprintf("a run holds at most %d cards", highest-lowest+1)
	}
	wilds := len(cards) - len(naturals)
	corner := Rules{RoundTheCorner: true}
	gapsRoundTheCorner := pie.Filter(corner.gaps(naturals, suit), func(c card.Card) bool { return r.Deck.Copies(r.Deck.Bare(c.Rank)) > 0 && r.mayBeNatural(c) })
	gaps := r.gaps(naturals, suit)
	switch {
	case len(gaps) > wilds && len(gapsRoundTheCorner) <= wilds:
		return r.whyNoAce(naturals, suit, wilds)
	case len(gaps) > wilds && wilds > 0:
		return fmt.Sprintf("it lacks %s, with only %s to fill in", card.Join(gaps), english.Plural(wilds, "wild card", ""))
	case len(gaps) == 1 && wilds == 0:
		return fmt.Sprintf("%s is missing", gaps[0])
	case len(gaps) > wilds:
		return fmt.Sprintf("%s are missing", card.Join(gaps))
	case len(cards) < r.MinRun:
		return fmt.Sprintf("a run needs at least %d cards at this table", r.MinRun)
	}
	return "an ace has no place in a run at this table"
}

func (r *Rules) whyNoAce(naturals []card.Card, suit card.Suit, wilds int) string {
	eitherEnd := Rules{AceLow: true, AceHigh: true}
	switch lowest, highest := r.Deck.Ranks(); {
	case r.Deck != card.Standard:
		return fmt.Sprintf("a run does not go round from %s to %s", r.Deck.Bare(highest), r.Deck.Bare(lowest))
	case len(eitherEnd.gaps(naturals, suit)) > wilds:
		return "a run may not turn the corner from king through ace to two at this table"
	case r.AceLow:
		return "aces are low at this table"
	}
	return "aces are high at this table"
}

// gaps returns the cards missing from the shortest stretch of the suit that takes in these ranks.
func (r *Rules) gaps(naturals []card.Card, suit card.Suit) []card.Card {
	for length := len(naturals); length <= suitSize; length++ {
		for low := 1; low <= suitSize; low++ {
			var missing []card.Card
			for position := low; position < low+length; position++ {
				if !slices.ContainsFunc(naturals, func(c card.Card) bool { return c.Rank == rankAt(position) }) {
					missing = append(missing, card.Card{Rank: rankAt(position), Suit: suit})
				}
			}
			if r.allowsRun(low, low+length-1) && len(missing) == length-len(naturals) {
				return missing
			}
		}
	}
	return nil
}
