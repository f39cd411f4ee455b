package claim

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/textfile"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/referee/card/phrase"
)

// This file finds the wild rank in a sentence, for a game in which it is cut: "sevens wild", "the cut joker is a ten".

// longestRemark is how many words such a remark may have on either side of its rank.
const longestRemark = 5

// withStatedCut returns the claim under the wild rank that its text states, unless another is known, and without that remark.
func (c Claim) withStatedCut() Claim {
	if !c.Rules.NeedsCut() || len(c.Text) > textfile.MaxLine {
		return c
	}
	switch cut, rest := statedCut(c.Text, c.Rules.Referee(c.Rules.Table.Seated).Notation()); {
	case cut == c.Rules.RoundsWild():
		c.Text = rest
	case lacksCut(c.Rules):
		c.Text, c.Rules = rest, c.Rules.WithCut(cut)
	}
	return c
}

// checkStatedWild refuses a text that supposes another wild rank than the round's, as the verdict would not go by it.
func (c Claim) checkStatedWild(r *referee.Rules) error {
	if c.Rules.RoundsWild() == 0 || len(c.Text) > textfile.MaxLine {
		return nil
	}
	stated, _ := statedCut(c.Text, r.Notation())
	if stated == 0 || r.Wild[stated] {
		return nil
	}
	return fmt.Errorf("The wild rank here is %s, and not %s. For another round's, add --round or --cut.",
		card.Card{Rank: c.Rules.RoundsWild()}, card.Card{Rank: stated})
}

// statedCut returns the rank that a text says is wild, and the text without that remark. With no such remark the rank is 0.
func statedCut(text string, n card.Notation) (cut card.Rank, rest string) {
	typed := strings.Fields(text)
	words := pie.Map(typed, func(word string) string { return strings.ToLower(strings.TrimFunc(word, unicode.IsPunct)) })
	isFirstCard := true // in "2c 3c and nine is the joker", the nine is not, and so is played too
	for at, word := range words {
		rank, isPlural := rankNamed(word, n)
		if rank == 0 {
			isFirstCard = isFirstCard && !namesCards(word, n)
			continue
		}
		if from, to := remarkAround(words, at, isPlural, isFirstCard); from < to {
			if !says("uses-the-cut", words) { // "nine is the joker, can I put it with 4 5 of hearts" plays a nine too
				word = "it"
			}
			return rank, strings.Join(slices.Replace(typed, from, to, word), " ")
		}
		isFirstCard = false
	}
	return 0, text
}

// remarkAround returns the ends of the remark that the word at a place is the wild rank. If there is none, they are equal.
func remarkAround(words []string, at int, isPlural, isFirstCard bool) (from, to int) {
	isCounted := at > 0 && says("counts-a-rank", words[at-1:at])
	for length := longestRemark; length > 0; length-- {
		from, to = max(at-length, 0), min(at+1+length, len(words))
		before, after := words[from:at], words[at+1:to]
		switch {
		case says("cut-has-suit", after):
		case says("before-the-cut", before), from == 0 && says("begins-with-cut", before):
			return from, at + 1
		case isPlural && !isCounted && says("after-wild-ranks", after), isFirstCard && says("after-the-cut", after):
			return at, to
		}
	}
	return at, at
}

// rankNamed returns the rank of a word such as 7, seven or sevens, or 0.
func rankNamed(word string, n card.Notation) (rank card.Rank, isPlural bool) {
	if cards, _ := n.Parse(word); len(cards) == 1 && cards[0].Bare() && word != "a" {
		return cards[0].Rank, false
	}
	if c, isPlural := Singular(word, n); isPlural && c.Bare() {
		return c.Rank, true
	}
	return 0, false
}

// Singular returns the card of which a word is the plural. Package phrase reads a plural only with a count, so it is given one.
func Singular(word string, n card.Notation) (c card.Card, isPlural bool) {
	if pair, _ := phrase.Read("two "+word, n); pair[0].Suits == phrase.Counted {
		return pair[0].Cards[0], true
	}
	return card.Card{}, false
}

func namesCards(word string, n card.Notation) bool {
	phrases, _ := phrase.Read(word, n)
	return len(phrases) > 1
}
