package phrase

import (
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/example/rummy/referee/card"
)

// This file tells the numbers that are cards from those that count something, and refuses slips.

// number returns what the word at a place would count, or 0.
func (r *reader) number(i int) int {
	t := r.at(i)
	if n, err := strconv.Atoi(strings.TrimSuffix(t.word, "x")); err == nil {
		return max(n, 0)
	}
	switch {
	case r.is(i, "two"):
		return 2
	case r.is(i, "three"):
		return 3
	case r.is(i, "four"):
		return 4
	}
	return t.count
}

// countedRank returns the place of the rank that a count is of, as in "a pair of black nines", or -1.
func (r *reader) countedRank(i int) int {
	if r.number(i) == 0 || r.is(i-1, "tens") {
		return -1
	}
	at := i + 1
	for r.is(at, "to-plural", "colour", "rank-rule") && r.at(at).kind != plural {
		at++
	}
	if r.at(at).kind == suit && !r.is(i+1, "to-suit") && r.at(at+1).kind == plural && !r.at(i-1).isCard() { // "two heart kings"
		at++
	}
	t, isNumber := r.at(at), r.at(i).count > 0 || hasDigit(r.at(i).word) && !strings.HasSuffix(r.at(i).word, "x")
	isBriefPlural := t.kind == coded && len(t.cards) == 1 && strings.HasSuffix(t.word, "s") && r.at(at+1).kind != coded
	switch {
	case t.kind == plural, isBriefPlural && (r.at(i).isSpelt() || at > i+1 || !isNumber):
		return at
	case at == i+1 && r.hasLostPlural(i):
		return at
	case t.kind == rank && (!isNumber && !hasDigit(r.at(i).word) && r.at(i).word != "both" && r.at(at+1).word != "and" || strings.HasSuffix(r.at(i).word, "x") && !r.at(i).isSpelt() || r.at(i+1).word == "x"):
		if r.at(at+1).kind != rank || r.at(at+1).isJoker() { // "a triple 7", but not "the trio 7 7 7"
			return at
		}
	}
	return -1
}

// hasLostPlural reports whether a number can only be the count of the rank after it: "two 8 of clubs", "is three king a set".
func (r *reader) hasLostPlural(i int) bool {
	n, t, next := r.at(i).count, r.at(i+1), r.at(i+2)
	goesOn := next.isCard() || next.word == "and" && r.at(i+3).kind == rank && !r.at(i+3).isJoker()
	if n == 0 || n > 4 || t.kind != rank || t.word == "a" || int(t.rank()) == n+1 || r.at(i-1).isCard() || r.is(i-1, "an") || goesOn {
		return false
	}
	isOfMelds := r.hasSaid(len(r.tokens), "meld")
	return t.isBriefRank() || t.isJoker() && r.at(r.skip(i+2, "lists")).count != n+2 && !r.at(i-2).isCard() || t.count == 0 && !t.isJoker() && isOfMelds && !r.at(i-2).isCard()
}

func (r *reader) startsCount(i int) bool { return r.countedRank(i) >= 0 }

// tellCardsFromNumbers makes ordinary words of the 3 in "a 3 card run", and of the aces in "aces are high".
func (r *reader) tellCardsFromNumbers() {
	for i, t := range r.tokens {
		if t.kind == rank && r.number(i) > 0 && r.isNoCard(i) || r.isRemarkOnRank(i) || r.isJackByName(i) {
			r.tokens[i].kind, r.tokens[i].cards = ordinary, nil
		}
	}
}

func (r *reader) isNoCard(i int) bool {
	t, before, next := r.at(i), r.at(i-1), r.at(i+1)
	if r.is(i-1, "lists") {
		before = r.at(i - 2)
	}
	inRow := func(a, b token) bool {
		return a.kind == rank && b.kind == rank && (b.rank()-a.rank() <= 1 || a.isJoker() || b.isJoker())
	}
	suitFollows := r.at(r.skip(i+1, "to-suit")).kind == suit
	switch {
	case r.is(i-1, "tens"):
		return true
	case r.startsCount(i):
		return false
	case r.is(i+1, "unit"):
		if r.is(i+1, "points") {
			return r.at(i-1).kind != rank
		}
		return !inRow(before, t) || before.isJoker()
	case next.word == "of" && r.is(r.skip(i+2, "an"), "of-unit"):
		return true
	case r.is(i+1, "different", "same") && r.is(i+2, "suit", "ones"), next.word == "in" && r.at(i+3).word == "row":
		return before.kind != rank && !r.is(i-1, "article") && next.word != "same"
	case r.is(i-1, "label") && !r.is(i-2, "pronoun"), r.at(i-1).word == "of" && r.is(i-2, "meld"):
		return !(inRow(t, next) && !r.startsCount(i+1)) && !suitFollows && !r.is(i+1, "range") && next.word != "to" && !(next.word == "and" && r.at(i+2).isCard())
	case r.is(i+1, "colour") && next.kind == ordinary && !r.at(i+2).isCard(), next.word == "are" && before.kind != rank && !r.is(i-1, "article"):
		return before.kind != rank
	case r.is(i-1, "these"):
		return !inRow(t, next) && !suitFollows
	}
	return false
}

// isJackByName is for "Jack has three nines".
func (r *reader) isJackByName(i int) bool {
	return r.at(i).word == "jack" && r.is(i+1, "after-name") && !r.is(i-1, "article", "lists") && !r.at(i-1).isCard()
}

// isRemarkOnRank reports whether a rank is named only to say what the rules make of it.
func (r *reader) isRemarkOnRank(i int) bool {
	t, at := r.at(i), r.skip(i+1, "is")
	if !r.is(at, "rank-rule") || r.at(at).kind != ordinary || r.at(at+1).isCard() && at == i+1 && strings.HasPrefix(r.at(at).word, "wild") {
		return false
	}
	if t.kind == plural {
		return !r.startsCount(i-1) && !r.startsCount(i-2)
	}
	isNamedAgain := slices.ContainsFunc(slices.Concat(r.tokens[:i], r.tokens[i+1:]), func(other token) bool { return other.rank() == t.rank() })
	return t.kind == rank && isNamedAgain && (at > i+1 || t.rank() == card.Ace)
}

// refuseSlips doubts what looks like a card and is not one: 6y, "quen", and the 11 of "9 10 11".
func (r *reader) refuseSlips() {
	const advice = "is not a card. Type cards like Qh 10d As, or in words, like queen of hearts."
	for i, t := range r.tokens {
		if t.kind != ordinary || r.startsCount(i) {
			continue
		}
		beforeSuit := r.at(i+1).word == "of" && r.at(i+2).kind == suit
		besideCard := r.at(i-1).isCard() || r.at(i+1).isCard() && !r.startsCount(i+1)
		switch ending := strings.TrimLeft(t.word, "0123456789"); {
		case ending == "":
			isCounting := r.is(i+1, "unit") || r.is(i-1, "label") || r.number(i) > 19 && !r.at(i+1).isCard() || t.word == "1" || r.classify(t.word).kind == rank
			if beforeSuit || besideCard && !isCounting {
				r.doubtOf(i, advice)
			}
		case hasDigit(t.word) && !listed(ending, "after-number") && strings.Trim(t.word, "0123456789") != "x", r.is(i, "past-ten") && (besideCard || beforeSuit),
			isSlip(t.word, besideCard || beforeSuit || r.is(i-1, "article", "to-suit")):
			r.doubtOf(i, advice)
		}
	}
}

// isSlip reports whether a word is one letter from a card's name. Away from any cards, it has to begin as the name does.
func isSlip(word string, nearCards bool) bool {
	if len(word) < 3 || listed(word, "well-spelt", "misspelt") {
		return false
	}
	return slices.ContainsFunc(lists()["misspelt"], func(name string) bool {
		if max(len(name)-len(word), len(word)-len(name)) > 1 || name[0] != word[0] && !nearCards {
			return false
		}
		distance := levenshtein.ComputeDistance(word, name)
		return distance == 1 || distance == 2 && slices.Equal(slices.Sorted(strings.SplitSeq(word, "")), slices.Sorted(strings.SplitSeq(name, "")))
	})
}
