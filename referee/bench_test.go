package referee

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/example/rummy/referee/card"
)

const dealt = 4096

// ginHands deals the same ten-card hands every time.
func ginHands() [][]card.Card {
	random := rand.New(rand.NewPCG(1, 2))
	hands := make([][]card.Card, dealt)
	for h := range hands {
		for _, i := range random.Perm(52)[:10] {
			hands[h] = append(hands[h], card.Card{Rank: card.Ace + card.Rank(i%13), Suit: card.Clubs + card.Suit(i/13)})
		}
	}
	return hands
}

func BenchmarkArrangeGin(b *testing.B) {
	r, hands := Standard(), ginHands()
	for i := 0; b.Loop(); i++ {
		if _, err := r.Arrange(hands[i%dealt]); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkArrangeGinBySearch shows what the short way in search_short.go gains.
func BenchmarkArrangeGinBySearch(b *testing.B) {
	r, hands := Standard(), ginHands()
	for i := 0; b.Loop(); i++ {
		if _, err := r.arrangeBySearch(hands[i%dealt], nil); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkArrangeIndian counts random hands of thirteen cards, each with a rank wild.
func BenchmarkArrangeIndian(b *testing.B) {
	pack := slices.Repeat(append(slices.Collect(Standard().everyCard), joker), 2)
	random := rand.New(rand.NewPCG(5, 6))
	var rules [suitSize]*Rules
	for i := range rules {
		rules[i] = indianRules(card.Ace+card.Rank(i), ExemptNothing)
	}
	hands := make([][]card.Card, dealt)
	for h := range hands {
		for _, i := range random.Perm(len(pack))[:13] {
			hands[h] = append(hands[h], pack[i])
		}
	}
	for i := 0; b.Loop(); i++ {
		if _, err := rules[i%dealt%suitSize].Arrange(hands[i%dealt]); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkArrangeSixWild arranges random hands of 19 natural cards and six jokers, from Contract's three packs.
func BenchmarkArrangeSixWild(b *testing.B) {
	r := Standard()
	r.Packs, r.Jokers, r.MinRun, r.MaxSet, r.RepeatSuits, r.AceHigh = 3, 6, 4, 0, true, true
	random := rand.New(rand.NewPCG(3, 4))
	hands := make([][]card.Card, 256)
	for h := range hands {
		hands[h] = card.MustParse("x x x x x x")
		for _, i := range random.Perm(3 * 52)[:19] {
			hands[h] = append(hands[h], card.Card{Rank: card.Ace + card.Rank(i%13), Suit: card.Clubs + card.Suit(i/13%4)})
		}
	}
	for i := 0; b.Loop(); i++ {
		if _, err := r.Arrange(hands[i%len(hands)]); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkArrangeHardest arranges hands that were devised to be slow, under rules that nobody would play.
func BenchmarkArrangeHardest(b *testing.B) {
	for _, hard := range []struct {
		name, hand, wild string
		limit            WildLimit
		minRun           int
	}{
		{"two whole suits", "Ah-Kh As-Qs", "A 3 5 7 9 J K", OneNatural, 13},
		{"one suit twice", "Ah-Kh Ah-6h x x x x x x", "2", OneNatural, 13},
		{"every rank wild", "Ah-7h As-8s x x x x x x x x x x", "A23456789TQKJ", 1, 3},
	} {
		r := Standard()
		r.Packs, r.Jokers, r.MaxSet, r.RoundTheCorner, r.WildLimit, r.MinRun = 4, 16, 3, true, hard.limit, hard.minRun
		for _, c := range card.MustParse(hard.wild) {
			r.Wild[c.Rank] = true
		}
		b.Run(hard.name, func(b *testing.B) {
			for b.Loop() {
				if _, err := r.Arrange(card.MustParse(hard.hand)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
