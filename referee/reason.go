package referee

import (
	"fmt"
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/referee/card"
)

// whyNoMeld explains a group that has no reading, as a failed set or a failed run, whichever it is nearer to.
func (r *Rules) whyNoMeld(cards []card.Card) error {
	if len(cards) == 0 {
		return fault(NotAMeld, "A meld needs at least %d cards.", minSet)
	}
	naturals := pie.FilterNot(cards, r.isWild)
	_, ofRank := commonest(naturals, func(c card.Card) card.Rank { return c.Rank })
	suit, ofSuit := commonest(naturals, func(c card.Card) card.Suit { return c.Suit })
	anyWilds := *r
	anyWilds.WildLimit = AnyWilds
	kind, reason := "meld", "the cards are neither of one rank nor in a row in one suit"
	switch {
	case len(cards) < minSet:
		reason = fmt.Sprintf("a meld needs at least %d cards", minSet)
	case len(anyWilds.readings(cards)) > 0 || anyWilds.meldsInSomeSuits(cards):
		reason = r.whyTooWild()
	case ofRank == len(naturals) || ofRank > 1 && (ofRank >= ofSuit || suit == card.NoSuit && 2*ofRank > len(naturals)):
		kind, reason = "set", r.whyNoSet(cards, naturals)
	case ofSuit > 1:
		kind, reason = "run", r.whyNoRun(cards, naturals, suit)
	}
	return fault(NotAMeld, "%s is not a %s: %s.", card.Join(cards), kind, reason)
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

func (r *Rules) whyTooWild() string {
	switch r.WildLimit {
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
			return fmt.Sprintf("%s is not of rank %s", c, rank)
		}
		if !r.RepeatSuits && !c.Bare() && slices.Contains(naturals[:i], c) {
			return fmt.Sprintf("%s is there twice, and the suits in a set must differ", c)
		}
	}
	if r.MaxSet > 0 && len(cards) > r.MaxSet {
		return fmt.Sprintf("a set holds at most %d cards at this table", r.MaxSet)
	}
	return "the suits in a set must differ, so it holds at most 4 cards"
}

func (r *Rules) whyNoRun(cards, naturals []card.Card, suit card.Suit) string {
	for i, c := range naturals {
		if suit == card.NoSuit {
			suit = c.Suit
		}
		if !c.Bare() && c.Suit != suit {
			return fmt.Sprintf("%s is the odd suit, and a run is all of one suit", c)
		}
		if slices.ContainsFunc(naturals[:i], func(other card.Card) bool { return other.Rank == c.Rank }) {
			return fmt.Sprintf("%s is there twice", c)
		}
	}
	if len(cards) > suitSize {
		return fmt.Sprintf("a run holds at most %d cards", suitSize)
	}
	wilds := len(cards) - len(naturals)
	corner := Rules{RoundTheCorner: true}
	gaps := r.gaps(naturals, suit)
	switch {
	case len(gaps) > wilds && len(corner.gaps(naturals, suit)) <= wilds:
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
	switch {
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
