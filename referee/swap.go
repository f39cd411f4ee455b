package referee

import (
	"slices"
	"strings"

	"github.com/example/rummy/referee/card"
)

// JokerSwap says in which melds on the table a wild card may be taken, for the card that it stands for. Zero is in none.
type JokerSwap uint8

// The melds that allow a swap.
const (
	SwapInRuns JokerSwap = iota + 1
	SwapInAnyMeld
	SwapInFullSets // in runs, and in a set only by making all its suits
)

// Swap is a card that takes a wild card's place in a meld on the table.
type Swap struct {
	Card, Wild card.Card
	Onto       int // which meld, counting from 0
}

// Place names the place that the card takes: "the joker's place", or "the place of 2♦".
func (s Swap) Place() string {
	if s.Wild.Rank == card.Joker {
		return "the " + strings.ToLower(s.Wild.String()) + "'s place"
	}
	return "the place of " + s.Wild.String()
}

// CheckSwap rules on whether the cards can take wild cards' places, for a player who has melded or not. In a set, any card that
// the wild one could be will do. So long as there is a swap, a card that is in none may be laid off: of 10♥ 10♣ put to 10♦ 10♠ Joker,
// one frees the joker, and the other goes beside it. The error is a [*Fault].
func (r *Rules) CheckSwap(cards []card.Card, melded bool, onto ...[]card.Card) ([]Swap, error) {
	r = r.withEffort()
	swapsAlone := *r
	swapsAlone.LayOffs = false
	play, err := swapsAlone.checkPlay(cards, melded, onto, mostSwaps)
	if !play.works && r.LayOffs && len(cards) > 1 && (err == nil || kindOf(err) == NoSwap) {
		play, err = r.checkPlay(cards, melded, onto, mostSwaps)
	}
	if err != nil || len(play.swaps) > 0 {
		return play.swaps, err
	}
	if len(cards) == 1 {
		return nil, r.whyNoSwap(cards, onto)
	}
	for i := range cards { // a rule that bars one of them is the better reason
		if _, barred := swapsAlone.checkPlay(cards[i:i+1], melded, onto, mostSwaps); kindOf(barred) == NoSwap {
			return nil, barred
		}
	}
	return nil, r.whyNoSwap(cards, onto)
}

// CheckLayOffOrSwap is [Rules.CheckLayOff], but a card that cannot be laid off may take a wild card's place instead.
func (r *Rules) CheckLayOffOrSwap(cards []card.Card, melded bool, onto ...[]card.Card) ([]LayOff, []Swap, error) {
	r = r.withEffort()
	layOffs, noLayOff := r.CheckLayOff(cards, melded, onto...)
	if kindOf(noLayOff) != NoLayOff || !r.LayOffs && r.JokerSwap == 0 {
		return layOffs, nil, noLayOff
	}
	play, err := r.checkPlay(cards, melded, onto, fewestSwaps)
	if err == nil && !play.works {
		return nil, nil, noLayOff
	}
	return play.layOffs, play.swaps, err
}

// checkPlay finds a play with a swap in it. If only a rule is in the way, the error says which.
// If no table would allow it, the play does not work.
func (r *Rules) checkPlay(cards []card.Card, melded bool, onto [][]card.Card, wanted preference) (play, error) {
	if melded && r.JokerSwap != 0 {
		allowed, err := r.findPlay(cards, onto, wanted)
		if allowed.works || err != nil || r.JokerSwap == SwapInAnyMeld {
			return allowed, err
		}
	}
	anywhere := *r
	anywhere.JokerSwap = SwapInAnyMeld
	barred, err := anywhere.findPlay(cards, onto, wanted)
	switch {
	case IsRuling(err) || kindOf(err) == TooManyCards:
		return play{}, err
	case len(barred.swaps) == 0:
		return play{}, nil
	}
	swap, reason := barred.swaps[0], "a wild card may be taken only from a run at this table"
	switch {
	case r.JokerSwap == 0:
		reason = "a wild card keeps its place at this table"
	case !melded:
		reason = "only a player who has melded may swap"
	case r.JokerSwap == SwapInFullSets:
		reason = "a wild card is taken from a set only by making all four suits at this table"
	}
	if !slices.Contains(cards, swap.Card) { // it was given with no suit, and the search lent it one
		swap.Card = r.Deck.Bare(swap.Card.Rank)
	}
	return play{}, fault(NoSwap, "%s cannot take %s in %s: %s.", swap.Card, swap.Place(), card.Join(onto[swap.Onto]), reason)
}

// whyNoSwap explains cards that no wild card on the table stands for.
func (r *Rules) whyNoSwap(cards []card.Card, onto [][]card.Card) error {
	table, _ := r.readTable(nil, onto) // it has been read once already
	var wanted []card.Card
	for _, m := range slices.Concat(table...) {
		wanted = append(wanted, r.stoodFor(m)...)
	}
	slices.SortFunc(wanted, byRank)
	wanted = slices.Compact(wanted)
	reason := "no wild card stands in there"
	if len(wanted) > 0 {
		reason = "the cards that could are " + card.Join(wanted)
	}
	if len(wanted) == 1 {
		reason = "only " + wanted[0].String() + " could"
	}
	if len(cards) > 1 {
		return fault(NoSwap, "%s cannot each take a wild card's place in %s: %s.", card.Join(cards), card.Join(onto...), reason)
	}
	return fault(NoSwap, "%s cannot take a wild card's place in %s: %s.", card.Join(cards), card.Join(onto...), reason)
}

// stoodFor returns the cards that a meld's wild cards could be.
func (r *Rules) stoodFor(m Meld) (cards []card.Card) {
	anywhere := *r
	anywhere.JokerSwap = SwapInAnyMeld
	for c := range r.everyCard {
		if _, _, fits := anywhere.swapInto(m, c); fits {
			cards = append(cards, c)
		}
	}
	return cards
}
