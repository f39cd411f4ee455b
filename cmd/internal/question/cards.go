package question

import (
	"slices"
	"strings"
	"unicode"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
)

const smallestMeld = 3

// A stretch is words of a question that are all cards, each with its suit.
type stretch struct {
	start, end int
	cards      int
}

// Cards returns the meld that a question names, as check takes it, or nothing. It needs the suits, as in "is Qh Kh Ah a run".
// Cards that are named before it may be laid off on it, or swapped into it: "does 8h go on 5h 6h 7h".
func Cards(question string) string {
	words := strings.FieldsFunc(question, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;:?!."()`, r) })
	found := stretchesIn(words)
	text := func(s stretch) string {
		return strings.Join(pie.FilterNot(words[s.start:s.end], isAnd), " ")
	}
	if len(found) == 2 && found[1].cards >= smallestMeld {
		before, between := words[:found[1].start], words[found[0].end:found[1].start]
		switch {
		case hasAny(before, "swap", "replace", "exchange", "trade"):
			return text(found[0]) + " swap " + text(found[1])
		case hasAny(between, "on", "onto", "to", "into"):
			return text(found[0]) + " onto " + text(found[1])
		}
	}
	var melds []string
	for _, s := range found {
		if s.cards >= smallestMeld {
			melds = append(melds, text(s))
		}
	}
	return strings.Join(melds, " / ")
}

func hasAny(words []string, wanted ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(wanted, strings.ToLower(word)) })
}

func isAnd(word string) bool { return strings.EqualFold(word, "and") }

func stretchesIn(words []string) (found []stretch) {
	for start := 0; start < len(words); {
		s := stretchFrom(words, start)
		if s.cards > 0 {
			found = append(found, s)
		}
		start = max(s.end, start+1)
	}
	return found
}

// stretchFrom returns the longest stretch that begins at a word. It has no cards if there is none.
func stretchFrom(words []string, start int) (longest stretch) {
	const mostWords = 40
	if _, err := card.Parse(words[start], card.WithJokers); err != nil { // "of hearts" begins nothing
		return stretch{}
	}
	var taken []string
	for end := start; end < min(len(words), start+mostWords); end++ {
		word := words[end]
		if isEnglish(words, end, len(taken), longest.cards) {
			break
		}
		if isAnd(word) && end > start && !isFollowedByMeld(words, end, longest) {
			continue
		}
		if !couldBeCards(word) {
			break
		}
		taken = append(taken, word)
		cards, err := card.Parse(strings.Join(taken, " "), card.WithJokers)
		if err == nil && !slices.ContainsFunc(cards, card.Card.Bare) && slices.ContainsFunc(cards, hasSuit) {
			longest = stretch{start, end + 1, len(cards)}
		}
	}
	return longest
}

func hasSuit(c card.Card) bool { return c.Suit != card.NoSuit }

// isFollowedByMeld tells the "and" between two melds from the one in "7h, 8h and 9h".
func isFollowedByMeld(words []string, and int, before stretch) bool {
	next := words[and+1 : min(and+1+smallestMeld, len(words))]
	return before.cards >= smallestMeld && len(next) == smallestMeld && !slices.ContainsFunc(next, func(word string) bool {
		return word == "a" || !couldBeCards(word)
	})
}

// isEnglish reports whether a word that could be an ace is not, as in "a 4 5 6 of hearts", and "use 4h 5h 6h as a run".
func isEnglish(words []string, place, wordsBefore, cardsBefore int) bool {
	isLast := place+1 == len(words)
	switch strings.ToLower(words[place]) {
	case "a":
		return wordsBefore == 0 && !isLast && !hasAny(words[place+1:place+2], "2", "k")
	case "as":
		return words[place] == "as" && cardsBefore >= smallestMeld && !isLast
	}
	return false
}

// couldBeCards is true of "9h", "queen", "of" and "hearts", and not of "that" or "kings", though the parser could read those.
func couldBeCards(word string) bool {
	if strings.EqualFold(word, "of") {
		return true
	}
	cards, err := card.Parse(word, card.WithJokers)
	if err != nil {
		asSuit, err := card.Parse("7 "+word, card.WithJokers)
		return err == nil && len(asSuit) == 1
	}
	isAllLetters := !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) })
	isPlural := len(word) > len("10s") && strings.HasSuffix(word, "s")
	return !isAllLetters || len(cards) == 1 && !isPlural
}
