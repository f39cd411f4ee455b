package phrase

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/example/rummy/referee/card"
)

// This file settles the words that may or may not be cards, by the rules of senses.txt.

//go:embed senses.txt
var sensesFile string

// A rule gives a word its sense.
type rule struct {
	sense, word   string
	before, after []string // terms, from the word outward
	example       string
}

// passes returns the rules of each part of the file.
var passes = sync.OnceValue(func() (passes [][]rule) {
	for _, part := range strings.Split(sensesFile, "\n== ")[1:] {
		var rules []rule
		for line := range strings.SplitSeq(part, "\n") {
			if sense, pattern, isRule := strings.Cut(line, ": "); isRule {
				pattern, example, _ := strings.Cut(pattern, " ~ ")
				before, rest, _ := strings.Cut(pattern, "[")
				word, after, _ := strings.Cut(rest, "]")
				rules = append(rules, rule{sense, word, strings.Fields(before), strings.Fields(after), example})
				slices.Reverse(rules[len(rules)-1].before)
			}
		}
		passes = append(passes, rules)
	}
	return passes
})

// settle makes one pass over the words. It returns the index of each rule that it used, for the test of their examples.
func (r *reader) settle(rules []rule) (used []int) {
	for i := range r.tokens {
		n := slices.IndexFunc(rules, func(rule rule) bool {
			return r.fits(rule.word, i, i) && r.fitAll(rule.before, i-1, -1, i) && r.fitAll(rule.after, i+1, 1, i)
		})
		if n >= 0 {
			r.giveSense(i, rules[n].sense)
			used = append(used, n)
		}
	}
	return used
}

func (r *reader) giveSense(i int, sense string) {
	t := &r.tokens[i]
	switch sense {
	case "card":
		*t = r.asCard(*t)
	case "doubt":
		r.doubtOf(i, "could be read two ways there. Type a card in full, like ace of spades, and a count in words, like three eights.")
		fallthrough
	case "word":
		t.kind, t.cards, t.suit = ordinary, nil, card.NoSuit
	case "plural":
		t.kind, t.cards = plural, []card.Card{r.notation.Deck.Bare(t.rank())}
	case "ACE": // in capitals, the word is in no list, so no later rule takes it for an article
		t.kind, t.cards, t.word = rank, []card.Card{r.notation.Deck.Bare(card.Ace)}, "A"
	case "JOKER":
		t.kind, t.cards, t.word = rank, []card.Card{r.notation.Deck.Bare(card.Joker)}, "WILD"
	case "JOKERS":
		t.kind, t.cards, t.word = plural, []card.Card{r.notation.Deck.Bare(card.Joker)}, "WILD"
	default:
		*t = token{word: sense, typed: t.typed}
	}
}

// asCard returns the card or the suit that an ordinary word sounds like.
func (r *reader) asCard(t token) token {
	for _, list := range []string{"like-number", "like-plural", "like-suit"} {
		if heard := lists()[list][t.word]; heard != "" {
			as := r.classify(heard)
			as.typed = t.typed
			return as
		}
	}
	return t
}

// fitAll matches terms to the tokens from a place, going by steps of 1 or -1. The subject is the place of the word in question.
func (r *reader) fitAll(terms []string, at, step, subject int) bool {
	if len(terms) == 0 {
		return true
	}
	term, isInText := terms[0], at >= 0 && at < len(r.tokens)
	switch {
	case term == "…":
		return r.fitAll(terms[1:], at, step, subject) || isInText && r.fitAll(terms, at+step, step, subject)
	case strings.HasSuffix(term, "*"):
		return r.fitAll(terms[1:], at, step, subject) || isInText && r.fits(term[:len(term)-1], at, subject) && r.fitAll(terms, at+step, step, subject)
	case strings.HasSuffix(term, "?") && r.fitAll(terms[1:], at, step, subject):
		return true
	}
	return r.fits(strings.TrimSuffix(term, "?"), at, subject) && r.fitAll(terms[1:], at+step, step, subject)
}

func (r *reader) fits(term string, at, subject int) bool {
	for choice := range strings.SplitSeq(term, "|") {
		holds := true
		for test := range strings.SplitSeq(choice, "&") {
			name, isNegated := strings.CutPrefix(test, "!")
			if holds = r.isOf(name, at, subject) != isNegated; !holds {
				break
			}
		}
		if holds {
			return true
		}
	}
	return false
}

// isOf reports whether the token at a place is of a class, or is in a list, or is a word.
func (r *reader) isOf(name string, at, subject int) bool {
	t := r.at(at)
	switch name {
	case "END": // of the text, at either side
		return t.word == ""
	case "WORD":
		return t.kind == ordinary && t.word != ""
	case "CARD":
		return t.isCard()
	case "RANK":
		return t.kind == rank && !r.startsCount(at)
	case "BRIEF": // 7 or K
		return t.kind == rank && !t.isSpelt()
	case "SPELT":
		return t.isSpelt()
	case "ACE":
		return t.word == "A"
	case "JOKER":
		return t.isJoker()
	case "CODED":
		return t.kind == coded
	case "SURE": // coded, and not an English word too: 7h and Ah, but not "ah"
		return t.kind == coded && (!listed(t.word, "also-word") || t.typed != t.word)
	case "ENDS-IN-S": // 8s
		return t.kind == coded && len(t.cards) == 1 && strings.HasSuffix(t.word, "s")
	case "PLURAL":
		return t.kind == plural
	case "SUIT":
		return t.kind == suit
	case "LETTER":
		return len(t.word) == 1 && !strings.ContainsFunc(t.word, isNoLetter)
	case "NUMBER":
		return r.number(at) > 0
	case "COUNT": // the number in "three kings"
		return r.startsCount(at)
	case "TIMES": // the x of "3x 7" or "3 x 7"
		return strings.HasSuffix(t.word, "x") && !t.isSpelt() && r.number(at)+r.number(at-1) > 0
	case "CAPITAL": // As or A, in a text that is not all capitals
		return r.hasCase && t.typed != t.word
	case "NUMBERED": // the deck has no ace
		return r.notation.Deck.IsNumbered()
	case "BELOW", "ALIKE", "ABOVE": // one rank below the subject, of its rank, or one above
		step := map[string]int{"BELOW": -1, "ABOVE": 1}[name]
		return t.kind == rank && !r.startsCount(at) && int(t.rank()) == int(r.asCard(r.at(subject)).rank())+step
	case "FITS": // could be next to the subject, an ace, in a meld
		return r.isOf("SURE", at, subject) && fitsAce(t.cards[len(t.cards)-1], r.at(subject))
	}
	if list, isList := strings.CutPrefix(name, "<"); isList {
		return listed(t.word, strings.TrimSuffix(list, ">"))
	}
	return t.word == name
}

func fitsAce(c card.Card, ace token) bool {
	return ace.kind == coded && (c.Rank == card.Ace || c.Suit == ace.cards[0].Suit && (c.Rank == card.King || c.Rank == card.Two))
}
