package referee

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/referee/card"
)

// Holding is some cards, and the name of whoever holds them.
type Holding struct {
	Holder string
	Cards  []card.Card
}

// CheckPack refuses cards that the table's packs could not supply all at once, and names who holds them.
func (r *Rules) CheckPack(holdings ...Holding) error {
	found := map[card.Card]int{} // of each card, and under its bare rank too
	for _, holding := range holdings {
		for _, c := range holding.Cards {
			if c.Rank < card.Ace || c.Rank > card.Joker || c.Suit.String() == "?" || c.Rank == card.Joker && c != r.Deck.Bare(c.Rank) {
				return fault(ImpossibleCards, "No pack has a card of rank %d and suit %d.", c.Rank, c.Suit)
			}
			found[c]++
			if bare := r.Deck.Bare(c.Rank); bare != c && bare.Bare() {
				found[bare]++
			}
		}
	}
	for _, holding := range holdings {
		for _, c := range holding.Cards {
			switch {
			case c.Rank != card.Joker && r.Deck.Copies(c) == 0:
				return fault(ImpossibleCards, "This deck has no %s. Its cards are like %s.", c, r.Deck.Example())
			case found[c] > r.Supply(c):
				return r.surplus(c, found[c], r.Supply(c), holdings)
			}
		}
	}
	return nil
}

// checkCards is CheckPack for cards that nobody is named as holding.
func (r *Rules) checkCards(cards []card.Card, table [][]card.Card) error {
	if _, distinct := gridOf(cards); distinct && len(table) == 0 && r.Packs > 0 && r.Deck == card.Standard {
		return nil
	}
	holdings := append(make([]Holding, 0, 8), Holding{Cards: cards})
	for _, meld := range table {
		holdings = append(holdings, Holding{Cards: meld})
	}
	return r.CheckPack(holdings...)
}

// surplus words the fault of too many copies of a card, or of a rank if the card has no suit.
func (r *Rules) surplus(c card.Card, found, supply int, holdings []Holding) error {
	var holders []string
	for _, holding := range holdings {
		holds := slices.ContainsFunc(holding.Cards, func(held card.Card) bool {
			return held == c || c.Bare() && held.Rank == c.Rank
		})
		if holds && holding.Holder != "" {
			holders = append(holders, holding.Holder+"'s")
		}
	}
	packs := "the pack has"
	if r.Packs > 1 {
		packs = fmt.Sprintf("the %d packs have", r.Packs)
	}
	has := fmt.Sprint(supply)
	if supply < 2 {
		has = [...]string{"none", "one"}[max(supply, 0)]
	}
	where := ""
	if holders != nil {
		where = " in " + english.WordSeries(holders, "and") + " " + english.PluralWord(len(holders), "hand", "")
	}
	switch {
	case c.Rank == card.Joker && found == 1:
		return fault(ImpossibleCards, "There is a %s%s, and %s %s.", strings.ToLower(c.String()), where, packs, has)
	case c.Rank == card.Joker:
		return fault(ImpossibleCards, "There are %d %ss%s, and %s %s.", found, strings.ToLower(c.String()), where, packs, has)
	case c.Bare():
		return fault(ImpossibleCards, "There are %d cards of rank %s%s, and %s %s.", found, c, where, packs, has)
	case found == 2 && len(holders) == 2:
		return fault(ImpossibleCards, "%s is in both %s and %s hands, and %s %s.", c, holders[0], holders[1], packs, has)
	}
	return fault(ImpossibleCards, "%s appears %d times%s, and %s %s.", c, found, where, packs, has)
}
