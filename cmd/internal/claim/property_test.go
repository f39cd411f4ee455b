package claim_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/claim"
	"github.com/example/rummy/referee/card"
)

// A speaker words cards at random.
type speaker struct{ *rand.Rand }

func (s speaker) oneOf(choices ...string) string { return choices[s.IntN(len(choices))] }

func (s speaker) card() card.Card {
	return card.Card{Rank: card.Ace + card.Rank(s.IntN(13)), Suit: card.Clubs + card.Suit(s.IntN(4))}
}

// meld returns a set or a run, which may have a joker or a wrong card in it, and a card that may go on it.
func (s speaker) meld() (cards []card.Card, next card.Card) {
	next, isRun := s.card(), s.IntN(3) > 0
	for range 3 + s.IntN(2) {
		cards = append(cards, next)
		if isRun {
			next.Rank = next.Rank%card.King + 1
		} else {
			next.Suit = next.Suit%card.Spades + 1
		}
	}
	switch s.IntN(6) {
	case 0:
		cards[s.IntN(len(cards))] = card.Card{Rank: card.Joker}
	case 1:
		cards[s.IntN(len(cards))] = s.card()
	case 2:
		next = s.card()
	}
	return cards, next
}

var (
	rankNames = strings.Fields("- ace two three four five six seven eight nine ten jack queen king joker")
	suitNames = strings.Fields("- club diamond heart spade")
)

func (s speaker) list(items []string) string {
	if len(items) == 1 {
		return items[0]
	}
	return strings.Join(items[:len(items)-1], s.oneOf(" ", ", ")) + s.oneOf(" ", ", ", " and ") + items[len(items)-1]
}

func (s speaker) say(cards ...card.Card) string {
	inDigits, article := s.IntN(2) == 0, s.oneOf("", "", "the ")
	rank := func(c card.Card) string {
		if inDigits && c.Rank > card.Ace && c.Rank < card.Jack {
			return c.Rank.String()
		}
		return rankNames[c.Rank]
	}
	first, last := cards[0], cards[len(cards)-1]
	suit := suitNames[last.Suit] + "s"
	isOneSuit := last.Rank != card.Joker && pie.All(cards, func(c card.Card) bool { return c.Suit == last.Suit || c.Rank == card.Joker })
	isRange := isOneSuit && len(cards) > 2 && pie.All(pie.Sequence([]int{}, len(cards)), func(i int) bool { return int(cards[i].Rank) == int(first.Rank)+i })
	switch style := s.IntN(6); {
	case style == 0 && isRange:
		return rank(first) + s.oneOf(" to ", " through ") + rank(last) + " of " + suit
	case style < 3 && isOneSuit:
		return s.list(pie.Map(cards, func(c card.Card) string { return article + rank(c) })) + s.oneOf(" of ", " in ", " all ", " ") + suit
	case style < 3 && len(cards) > 1 && pie.All(cards, func(c card.Card) bool { return c.Rank == first.Rank }):
		plural := strings.Replace(rankNames[first.Rank]+"s", "xs", "xes", 1)
		return s.oneOf("", rankNames[len(cards)]+" ") + plural + " of " + s.list(pie.Map(cards, func(c card.Card) string { return suitNames[c.Suit] + "s" }))
	case style == 3:
		return s.list(pie.Map(cards, func(c card.Card) string { return strings.Replace(c.Code(), "JK", "joker", 1) }))
	}
	isSuitFirst := s.IntN(3) == 0
	return s.list(pie.Map(cards, func(c card.Card) string {
		switch {
		case c.Rank == card.Joker:
			return article + "joker"
		case isSuitFirst:
			return suitNames[c.Suit] + " " + rank(c)
		}
		return article + rank(c) + " of " + suitNames[c.Suit] + "s"
	}))
}

// claim returns the same claim in notation and in words.
func (s speaker) claim() (notation, words string) {
	meld, next := s.meld()
	if s.IntN(2) == 0 {
		frame := s.oneOf("%s", "is %s a meld", "Grandad has %s. Is that in order?", "I am having %s, it is valid na", "would you kindly rule whether %s will do")
		return card.Join(meld), fmt.Sprintf(frame, s.say(meld...))
	}
	frame := s.oneOf("%s on %s", "can I add %s to %s", "may Priya lay off %s on Tom's %s, please?", "%[2]s is down, so um can I play %[1]s there",
		"with %[2]s on the table, would %[1]s fit")
	return next.String() + " onto " + card.Join(meld), fmt.Sprintf(frame, s.say(next), s.say(meld...))
}

func TestWordsGetTheVerdictOfTheirNotationOrAQuestion(t *testing.T) {
	const claims = 120
	for i, game := range []string{"rummy", "500", "kalooki", "contract", "rumino"} {
		s, rules, asked := speaker{rand.New(rand.NewPCG(18, uint64(i)))}, rulesOf(t, game), 0
		for range claims {
			notation, words := s.claim()
			want, _ := claim.Claim{Text: notation, Rules: rules}.Verdict()
			got, err := claim.Claim{Text: words, Rules: rules}.Verdict()
			if err != nil {
				asked++
			} else if got.Valid != want.Valid || !slices.Equal(pie.Sort(got.Cards), pie.Sort(want.Cards)) {
				t.Errorf("%s, %q: got %v %v, want %v %v", game, words, got.Valid, got.Cards, want.Valid, want.Cards)
			}
		}
		if asked > claims/20 {
			t.Errorf("%s: %d of %d claims got a question", game, asked, claims)
		}
	}
}
