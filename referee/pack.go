package referee

import (
	"fmt"
	"slices"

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
	var copies [card.Joker + 1][card.Spades + 1]int
	var ranks [card.Joker + 1]int
	for _, holding := range holdings {
		for _, c := range holding.Cards {
			if c.Rank < card.Ace || c.Rank > card.Joker || c.Suit > card.Spades || c.Rank == card.Joker && c.Suit != card.NoSuit {
				return fault(ImpossibleCards, "No pack has a card of rank %d and suit %d.", c.Rank, c.Suit)
			}
			copies[c.Rank][c.Suit]++
			ranks[c.Rank]++
		}
	}
	for _, holding := range holdings {
		for _, c := range holding.Cards {
			switch {
			case c.Rank == card.Joker && ranks[c.Rank] > r.Jokers:
				return r.surplus(card.Card{Rank: c.Rank}, ranks[c.Rank], r.Jokers, holdings)
			case c.Suit != card.NoSuit && copies[c.Rank][c.Suit] > r.Packs:
				return r.surplus(c, copies[c.Rank][c.Suit], r.Packs, holdings)
			case c.Bare() && ranks[c.Rank] > 4*r.Packs:
				return r.surplus(c, ranks[c.Rank], 4*r.Packs, holdings)
			}
		}
	}
	return nil
}

// checkCards is CheckPack for cards that nobody is named as holding.
func (r *Rules) checkCards(cards []card.Card, table [][]card.Card) error {
	if _, distinct := gridOf(cards); distinct && len(table) == 0 && r.Packs > 0 {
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
			return held == c || c.Suit == card.NoSuit && held.Rank == c.Rank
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
		return fault(ImpossibleCards, "There is a joker%s, and %s %s.", where, packs, has)
	case c.Rank == card.Joker:
		return fault(ImpossibleCards, "There are %d jokers%s, and %s %s.", found, where, packs, has)
	case c.Bare():
		return fault(ImpossibleCards, "There are %d cards of rank %s%s, and %s %s.", found, c, where, packs, has)
	case found == 2 && len(holders) == 2:
		return fault(ImpossibleCards, "%s is in both %s and %s hands, and %s %s.", c, holders[0], holders[1], packs, has)
	}
	return fault(ImpossibleCards, "%s appears %d times%s, and %s %s.", c, found, where, packs, has)
}
