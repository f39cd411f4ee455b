package referee

import (
	"slices"
	"strings"
	"testing"

	"github.com/elliotchance/pie/v2"
	"pgregory.net/rapid"

	"github.com/example/rummy/referee/card"
)

// This file holds the searches to brute force under the other decks, and the other shapes of meld.

func fiveSuits(wild card.Rank) *Rules {
	r := &Rules{Deck: card.FiveSuits, AceLow: true, MinRun: 3, RepeatSuits: true, WildLimit: AnyWilds, Packs: 2, Jokers: 6}
	for rank := card.Three; rank <= card.King; rank++ {
		r.Values[rank] = int(rank)
	}
	r.Wild[wild], r.Values[wild], r.Values[card.Joker] = true, 20, 50
	return r
}

func phases() *Rules {
	r := Standard()
	r.Deck, r.Packs, r.Jokers, r.WildLimit, r.MaxSet, r.RepeatSuits = card.Phases, 2, 8, OneNatural, 0, true
	r.MinSet, r.MinRun, r.MinColour, r.Runs, r.TouchingRuns = 2, 4, 7, RunsInAnySuits, true
	return r
}

func unusualRules(t *rapid.T) *Rules {
	r := randomRules(t)
	sometimes := func(name string) bool { return rapid.IntRange(0, 2).Draw(t, name) == 0 }
	r.Deck = rapid.SampledFrom([]card.Deck{card.Standard, card.Standard, card.FiveSuits, card.Phases, card.Tiles}).Draw(t, "deck")
	r.Runs = rapid.SampledFrom([]Runs{0, 0, RunsInAnySuits, NoRuns}).Draw(t, "runs")
	r.MinSet, r.MinColour = rapid.IntRange(2, 4).Draw(t, "min-set"), rapid.SampledFrom([]int{0, 0, 5}).Draw(t, "min-colour")
	r.SetNaturals, r.Threes = rapid.IntRange(0, 2).Draw(t, "set-naturals"), rapid.SampledFrom([]Threes{0, 0, NoThrees, BlackThrees}).Draw(t, "threes")
	r.WildsApart, r.AlwaysWild, r.WildMelds = sometimes("apart"), sometimes("always wild"), r.Runs == NoRuns && sometimes("wild melds")
	r.MeldsDiffer, r.LayOffAnyWilds = sometimes("differ"), sometimes("lay off any wilds")
	r.RedExtra[card.Ace] = rapid.IntRange(0, 1).Draw(t, "red ace") * 9
	if sometimes("third") {
		r.WildLimit = ThirdWild
	}
	return r
}

// thickPack shuffles a few neighbouring ranks of the deck, with its jokers and skips.
func thickPack(t *rapid.T, r *Rules) []card.Card {
	lowest, highest := r.Deck.Ranks()
	suits := r.Deck.Suits()[rapid.IntRange(0, len(r.Deck.Suits())-2).Draw(t, "suits left out"):]
	from := rapid.IntRange(int(lowest), int(highest)).Draw(t, "lowest rank")
	pack := slices.Repeat([]card.Card{r.Deck.Bare(card.Joker)}, r.Jokers)
	if skip := r.Deck.Bare(card.King); !skip.Bare() {
		pack = append(pack, skip)
	}
	for i := range rapid.IntRange(5, 9).Draw(t, "ranks") {
		for _, suit := range suits {
			c := card.Card{Rank: lowest + card.Rank(from+i)%(highest-lowest+1), Suit: suit}
			pack = append(pack, slices.Repeat([]card.Card{c}, r.Packs)...)
		}
	}
	return rapid.Permutation(pack).Draw(t, "pack")
}

func TestTheFiveSuitCountIsTheLeastOfAnySplit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := fiveSuits(card.Rank(rapid.IntRange(3, 13).Draw(t, "wild")))
		hand := thickPack(t, r)[:rapid.IntRange(3, 9).Draw(t, "size")]
		layout, err := r.Arrange(hand)
		if want := bruteDeadwood(r, hand, nil); err != nil || layout.Deadwood != want {
			t.Fatalf("%v: got %+v, %v; want %d", hand, layout, err, want)
		}
		checkLayout(t, r, hand, nil, layout)
	})
}

func TestArrangeIsExactForEveryDeckAndShape(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := unusualRules(t)
		table, pack := randomTable(t, r, thickPack(t, r))
		hand := pack[:min(len(pack), rapid.IntRange(2, 8).Draw(t, "size"))]
		layout, err := r.Arrange(hand, table...)
		if want := bruteDeadwood(r, hand, table); err != nil || layout.Deadwood != want {
			t.Fatalf("%v onto %v under %+v: got %+v, %v; want %d", hand, table, r, layout, err, want)
		}
		checkLayout(t, r, hand, table, layout)
	})
}

// isPhasePart says, with none of the referee's code, whether the cards are one part of a phase.
func isPhasePart(cards []card.Card, part Requirement) bool {
	naturals := pie.Filter(cards, func(c card.Card) bool { return c.Rank != card.Joker })
	numbers := pie.Sort(pie.Map(naturals, func(c card.Card) int { return int(c.Rank) }))
	switch {
	case len(cards) != part.Size || len(naturals) == 0 || pie.Last(numbers) > 12:
		return false
	case part.Kind == Set:
		return numbers[0] == pie.Last(numbers)
	case part.Kind == Run:
		return pie.AreUnique(numbers) && pie.Last(numbers)-numbers[0] < len(cards)
	}
	return pie.All(naturals, func(c card.Card) bool { return c.Suit == naturals[0].Suit })
}

func holdsPhase(hand []card.Card, phase Contract) bool {
	for mask := 0; len(phase) > 0 && mask < 1<<len(hand); mask++ {
		if part := subset(hand, mask); isPhasePart(part, phase[0]) && holdsPhase(subset(hand, ^mask), phase[1:]) {
			return true
		}
	}
	return len(phase) == 0
}

var tenPhases = []Contract{
	{{Set, 3}, {Set, 3}}, {{Set, 3}, {Run, 4}}, {{Set, 4}, {Run, 4}}, {{Run, 7}}, {{Run, 8}}, {{Run, 9}},
	{{Set, 4}, {Set, 4}}, {{Colour, 7}}, {{Set, 5}, {Set, 2}}, {{Set, 5}, {Set, 3}},
}

func TestAPhaseIsFoundIfAnyGroupingMakesIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, phase := phases(), rapid.SampledFrom(tenPhases).Draw(t, "phase")
		hand := thickPack(t, r)[:10]
		if melds, err := r.FindContract(phase, hand); (err == nil) != holdsPhase(hand, phase) {
			t.Fatalf("%v for %v: got %v, %v", hand, phase, melds, err)
		}
	})
}

func TestAContractIsFoundUnderEveryShape(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := unusualRules(t)
		hand := thickPack(t, r)[:8]
		contract := Contract{{Kind(rapid.IntRange(1, 2).Draw(t, "kind")), 0}, {Kind(rapid.IntRange(1, 2).Draw(t, "other kind")), 0}}
		if melds, err := r.FindContract(contract, hand); (err == nil) != anyTwoGroupsMeet(r, contract, hand) {
			t.Fatalf("%v for %v under %+v: got %v, %v", hand, contract, r, melds, err)
		}
	})
}

func TestThreeIdenticalCardsAreAPureRunInTheSearchToo(t *testing.T) {
	r := indianRules(card.Seven, ExemptNothing)
	r.Packs, r.IdenticalRun = 3, true
	if layout, err := r.Arrange(card.MustParse("Qd Qd Qd 5s 5s 5s 9c 9d 9h 2c")); err != nil || layout.Deadwood != 2 {
		t.Errorf("got %+v, %v; want only the two left", layout, err)
	}
}

func TestANoGivesItsReasonInTheDecksOwnTerms(t *testing.T) {
	for _, c := range []struct {
		rules       *Rules
		cards, want string
	}{
		{phases(), "11r 12b 1g 2y", "does not go round from 12 to 1"},
		{phases(), "1r 3r 5r 7r 9r 11r 12b", "but for 12b it would be of one colour"},
		{phases(), "9r 9b skip", "a skip is never melded"},
		{phases(), "13r 12r 11r 10r", "This deck has no 13r"},
		{fiveSuits(card.Seven), "Q* K* 3*", "does not go round from K to 3"},
	} {
		cards, _ := c.rules.Notation().Parse(c.cards)
		if _, err := c.rules.Check(cards); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.cards, err, c.want)
		}
	}
}
