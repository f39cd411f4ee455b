package question

import (
	"slices"
	"strings"
	"unicode"
)

// Many games are named for something that happens in them, so "in gin" names a game, and "he went gin" does not.
var (
	leadIns       = []string{"in", "playing", "play", "under", "for"}
	everydayWords = []string{
		"rummy", "rum", "gin", "knock", "contract", "rumino", "hollywood", "paplu", "hand and foot", "five suits", "phase 10", "phase ten",
	}

	// These are things in their own games too, as in "the bonus for canasta" or "when I play tiles".
	onlyAfterIn = []string{"pad", "score pad", "tiles", "phases", "tonk", "tunk", "canasta"}
)

// longestName is in words: "three to thirteen rummy".
const longestName = 4

// Game returns the game or preset that a question names, if any, and the question without it.
// lookUp returns the usual name for any spelling of a game or preset, or "", and whether it is the table's own.
func Game(question string, lookUp func(typed string) (name string, isOwn bool)) (name, rest string) {
	words := strings.Fields(question)
	for start := range words {
		for end := min(start+longestName, len(words)); end > start; end-- {
			m := mention{words: words, start: start, end: end}
			m.name, m.isOwn = lookUp(m.typed())
			if m.name != "" && m.isMeant() {
				return m.name, m.rest()
			}
		}
	}
	return "", question
}

// A mention is some words of a question that spell a game's name.
type mention struct {
	words      []string
	start, end int
	name       string
	isOwn      bool // it is the table's own preset, which may be named by any everyday word
}

func (m mention) typed() string { return bare(strings.Join(m.words[m.start:m.end], " ")) }

// word returns a word of the question without its punctuation, or nothing if there is none at that place.
func (m mention) word(place int) string {
	if place < 0 || place >= len(m.words) {
		return ""
	}
	return bare(m.words[place])
}

func bare(text string) string { return strings.ToLower(strings.TrimFunc(text, unicode.IsPunct)) }

func (m mention) isLedIn() bool { return slices.Contains(leadIns, m.word(m.start-1)) }

// isMeant tells a game's name from the same words in their everyday sense.
func (m mention) isMeant() bool {
	isHeading := m.start == 0 && strings.HasSuffix(m.words[m.end-1], ":")
	isSpeltOut := m.end-m.start > 1 && m.word(m.end-1) == "rummy"
	switch {
	case m.end-m.start == len(m.words): // a topic may have that name
		return false
	case isHeading, isSpeltOut:
		return true
	case m.name == "may-i", slices.Contains(onlyAfterIn, m.typed()): // "when I play may I buy" is not about May I
		return m.word(m.start-1) == "in" || m.word(m.start-1) == "playing"
	case m.word(m.start-1) == "for" && slices.Contains([]string{"rummy", "knock"}, m.name): // "a bonus for rummy"
		return false
	case m.name == "contract" && strings.ContainsFunc(m.word(m.end), unicode.IsDigit): // "what is in contract 3"
		return false
	case m.isOwn || slices.Contains(everydayWords, m.typed()) || m.name == "500" || m.name == "three-thirteen":
		return m.isLedIn()
	}
	return true
}

// rest is the question without the mention. "What is the bonus for gin" names the game, but is about gin too, and is kept whole.
func (m mention) rest() string {
	start := m.start
	if m.isLedIn() {
		start--
	}
	if m.word(start) == "for" && slices.Contains([]string{"gin", "rumino", "contract", "hollywood"}, m.typed()) {
		return strings.Join(m.words, " ")
	}
	return strings.Join(slices.Concat(m.words[:start], m.words[m.end:]), " ")
}
