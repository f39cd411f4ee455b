package phrase

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/example/rummy/referee/card"
)

// refuseSlips doubts what looks like a card and is not one: 6y, "quen", and the 11 of "9 10 11".
func (r *reader) refuseSlips() {
	for i, t := range r.tokens {
		if t.kind != ordinary || r.startsCount(i) || !r.isSlip(i) {
			continue
		}
		if isRankLetters(t.word) { // the notation has the better advice on qjk
			_, err := r.notation.Parse(t.typed)
			r.doubt = cmp.Or(r.doubt, err)
		}
		r.doubtOf(i, "is not a card. Type cards like %s.", r.notation.Deck.Example())
	}
}

// isSlip reports whether an ordinary word was most likely meant as a card.
func (r *reader) isSlip(i int) bool {
	word := r.at(i).word
	beforeSuit := r.at(i+1).word == "of" && r.at(i+2).kind == suit
	besideCard := r.at(i-1).isCard() || r.at(i+1).isCard() && !r.startsCount(i+1) || r.at(i-1).word == "plus" && r.at(i-2).isCard()
	switch ending := strings.TrimLeft(word, "0123456789"); {
	case ending == "":
		isPoints := r.number(i) >= 20 && !r.at(i+1).isCard()
		isExplained := isPoints || r.is(i+1, "unit", "points") || r.is(i-1, "label") || r.classify(word).kind == rank
		return beforeSuit || besideCard && !isExplained
	case hasDigit(word):
		return !listed(ending, "after-number") && strings.Trim(word, "0123456789") != "x"
	case besideCard && r.isBriefSlip(word), isRankLetters(word) && (besideCard || strings.Contains(word, "jk")):
		return true
	case r.notation.Deck.IsNumbered() && isOfAnotherDeck(word), strings.ContainsFunc(word, isPictureOfCard):
		return true
	case r.is(i, "past-ten"):
		return beforeSuit || besideCard
	case beforeSuit && r.at(i-1).isCard(): // "five six heaven of clubs"
		return !r.is(i, "to-suit", "then-suit", "meld", "unit")
	}
	return isMisspelt(word, beforeSuit || besideCard || r.is(i-1, "article", "to-suit"))
}

// isBriefSlip is true of a stray letter, and of Qy, Zh and Khh, which are one letter from a card in the notation.
func (r *reader) isBriefSlip(word string) bool {
	if word == "" || len(word) > 3 || strings.ContainsFunc(word, isNoLetter) || listed(word, "brief") {
		return false
	}
	first, last := r.parse(word[:1]), r.suitNamed(word[len(word)-1:])
	if len(word) == 3 {
		return len(first) == 1 && first[0].Rank > card.Ten && r.suitNamed(word[1:2]) != card.NoSuit
	}
	return len(word) == 1 || len(first) == 1 || last != card.NoSuit && !r.notation.Deck.IsNumbered()
}

// isOfAnotherDeck is true of Kh, which no numbered deck can read.
func isOfAnotherDeck(word string) bool {
	cards, _ := card.Parse(word, card.NoJokers)
	return len(cards) == 1 && !cards[0].Bare() && !listed(word, "brief", "also-word")
}

func isPictureOfCard(r rune) bool { return r >= '🂠' && r <= '🃿' }

// isRankLetters is true of qjk and aak, which are surely cards, though not surely which.
func isRankLetters(word string) bool { return len(word) > 2 && strings.Trim(word, "akqjtx") == "" }

// isMisspelt reports whether a word is one letter from a card's name. Away from any cards, it has to begin as the name does.
func isMisspelt(word string, nearCards bool) bool {
	if len(word) < 3 || listed(word, "well-spelt", "misspelt") {
		return false
	}
	letters := func(word string) []string { return slices.Sorted(strings.SplitSeq(word, "")) }
	for name := range lists()["misspelt"] {
		if max(len(name)-len(word), len(word)-len(name)) > 1 || name[0] != word[0] && !nearCards {
			continue
		}
		if distance := levenshtein.ComputeDistance(word, name); distance == 1 || distance == 2 && slices.Equal(letters(word), letters(name)) {
			return true
		}
	}
	return false
}
