package phrase

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/example/rummy/referee/card"
)

// Hand reads a text that is nothing but cards, in notation or in words, with / between any groups.
// Where both can read it, groups has the notation's cards and inWords has the others: "a king" is A K, and in words K.
// A rank's plural is always a word: "jacks" is not J A♣ K♠.
func Hand(text string, n card.Notation) (groups [][]card.Written, inWords []card.Card, err error) {
	written, notNotation := n.ScanGroups(text)
	if !slices.ContainsFunc(strings.FieldsFunc(text, isNoLetter), func(word string) bool { return len(word) > 2 }) {
		return written, nil, notNotation
	}
	groups, err = groupsInWords(oneCard.ReplaceAllString(text, "${1}one $2"), n)
	inWords = card.Cards(slices.Concat(groups...))
	slip, isSlip := errors.AsType[*card.Error](notNotation)
	switch {
	case isSlip && err != nil && (errors.Is(err, errNoHand) || hasDigit(slip.Word) && !hasPlural(text, n)): // the notation has the better advice
		return nil, nil, notNotation
	case notNotation != nil || hasPlural(text, n):
		return groups, nil, err
	case err == nil && !slices.Equal(inWords, card.Cards(slices.Concat(written...))):
		return written, inWords, nil
	}
	return written, nil, nil
}

// oneCard matches "1 joker". In a hand in words its 1 is a count, as the 2 of "2 jokers" is.
var oneCard = regexp.MustCompile(`(?i)(^|[\s,])1 (joker|wild|skip|ace|king|queen|jack)\b`)

func hasPlural(text string, n card.Notation) bool {
	r := reader{notation: n}
	r.split(text)
	return slices.ContainsFunc(r.tokens, func(t token) bool { return t.kind == plural })
}

var errNoHand = errors.New("that is not only cards. Type them as in K 9 4, or two kings and a four.")

func groupsInWords(text string, n card.Notation) (groups [][]card.Written, err error) {
	count, most := 0, mostCards(n)
	for part := range strings.SplitSeq(card.Fold(text), "/") {
		phrases, err := Read(part, n)
		if err != nil {
			return nil, err
		}
		var group []card.Written
		for i, p := range phrases {
			allowed := []string{"lists", "in-hand"}
			if i == 0 {
				allowed = append(allowed, "starts-hand")
			}
			if p.Cards == nil {
				allowed = []string{"ends-hand"}
			}
			if slices.ContainsFunc(p.Before, func(word string) bool { return !listed(word, allowed...) }) || len(phrases) == 1 {
				return nil, errNoHand
			}
			for _, c := range p.Cards {
				group = append(group, card.Written{Card: c})
			}
		}
		if groups, count = append(groups, group), count+len(group); count > most {
			return nil, fmt.Errorf("%.24q takes the hand past the limit of %d cards.", strings.TrimSpace(part), most)
		}
	}
	return groups, nil
}
