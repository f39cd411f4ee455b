package houserules

import (
	"fmt"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/referee/card"
)

// This file describes the packs, and where an ace may lie.

// describeCards gives the deck, the packs and what the cards are worth, in a game that has cards.
func (r Rules) describeCards(players int) []string {
	if !r.HasCards() {
		return nil
	}
	pack, ace := r.describePack(players), r.valueIn(red, card.Ace)
	switch hasRuns := r.Has(aceLow); {
	case r.deck() != card.Standard:
		return []string{r.phraseFor(ruleFor(deck)), pack, r.valuesInWords(isNoJoker)}
	case !hasRuns && !r.isTheTables(ruleFor(values)):
		return []string{pack}
	case !hasRuns:
		return []string{pack, r.valuesInWords(isNoJoker)}
	case r.dependsOnColour(card.Ace):
		return []string{"aces " + r.acePlaces(), pack, r.valuesInWords(isNoJoker)}
	}
	return append([]string{fmt.Sprintf("aces %s, worth %d", r.acePlaces(), ace), pack}, r.otherValues()...)
}

func isNoJoker(part string) bool { return part != rankName(card.Joker) }

func (r Rules) acePlaces() string {
	switch {
	case r.Yes(roundTheCorner):
		return "high, low or round the corner"
	case r.Yes(aceHigh) && r.Yes(aceLow):
		return "high or low"
	case r.Yes(aceHigh):
		return "high"
	}
	return "low"
}

func (r Rules) describePack(players int) string {
	pack := r.pack(players)
	if pack.jokers == 0 {
		return english.Plural(pack.packs, "pack", "") + ", no jokers"
	}
	return fmt.Sprintf("%s, %s worth %d", english.Plural(pack.packs, "pack", ""), english.Plural(pack.jokers, r.jokerName(), ""), r.value(card.Joker))
}

// otherValues describes the cards from 2 to king, and the wild ones, unless they are worth the usual.
func (r Rules) otherValues() (said []string) {
	for rank := card.Two; rank <= card.King && said == nil; rank++ {
		if r.valueIn(red, rank) != min(int(rank), 10) || r.valueIn(black, rank) != min(int(rank), 10) {
			said = []string{"values: " + r.describeValues(card.Two, card.King) + r.describeColours()}
		}
	}
	if value, isOwn := r.wildValue(); isOwn && r.Word(wild) != none {
		said = append(said, fmt.Sprintf("wild cards count %d", value))
	}
	return said
}

func (r Rules) aceRuns() string {
	switch {
	case r.Yes(roundTheCorner):
		return "A-2-3, Q-K-A and K-A-2 are runs"
	case r.Yes(aceHigh) && r.Yes(aceLow):
		return "Q-K-A and A-2-3 are runs"
	case r.Yes(aceHigh):
		return "Q-K-A is a run, and A-2-3 is not"
	}
	return "A-2-3 is a run, and Q-K-A is not"
}
