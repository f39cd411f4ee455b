package houserules

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// A wording is a pattern that gives a rule a value. If the value is other, it is read from the pattern's N or RANKS.
type wording struct {
	rule    Rule
	value   string
	pattern pattern
}

// wordings lists how each rule is heard, how it is said, and its key before a value.
var wordings = sync.OnceValue(func() (all []wording) {
	for _, rule := range declared {
		all = append(all, rule.wordings(rule.heard)...)
		if rule.parts != nil {
			continue
		}
		said := phrases{}
		for value, phrase := range rule.says {
			words := wordsIn(phrase)
			isTelling := func(word string) bool { return word != "%s" && !isSmall(word) }
			if slices.ContainsFunc(words, isTelling) { // a phrase with no telling word would match any bare number
				said[value] = strings.Replace(strings.Join(words, " "), "%s", valueSlot, 1)
			}
		}
		all = append(all, rule.wordings(said)...)
		all = append(all, rule.wordings(phrases{other: rule.Key() + " N | " + strings.ReplaceAll(rule.Key(), "-", " ") + " N"})...)
	}
	return all
})

func (rule Rule) wordings(byValue phrases) (all []wording) {
	for _, value := range slices.Sorted(maps.Keys(byValue)) {
		for text := range strings.SplitSeq(byValue[value], " | ") {
			all = append(all, wording{rule, value, strings.Fields(text)})
		}
	}
	return all
}

// competesWith reports whether two wordings would give one number to two rules, as in "jokers 10".
func (w wording) competesWith(earlier wording) bool {
	return w.value == other && earlier.value == other && w.rule.key != earlier.rule.key && !slices.Equal(w.pattern, earlier.pattern)
}

// read returns the settings that some words give by this wording.
// It returns an error if the words fit, but the rule does not take the number, or the game lacks the rule.
func (w wording) read(game Game, words []string) (settings []Setting, refusal error) {
	w.pattern.fit(words, slots{}, func(filled slots) {
		written := w.settings(filled)
		if settings != nil || written == nil {
			return
		}
		if w.value == twoAPack {
			settings = written
			return
		}
		read, err := Read(written[0])
		if _, isNumber := spokenNumber(filled.value); err != nil && !isNumber {
			return
		}
		if err == nil {
			err = game.Check(read[0])
		}
		if refusal = err; err == nil {
			settings = written
		}
	})
	return settings, refusal
}

func (w wording) settings(filled slots) (settings []Setting) {
	ranks, value := spokenRanks(filled.ranks), w.value
	_, isMoney := w.rule.key.(Amount)
	_, isNumber := spokenNumber(filled.value)
	_, ranksAreNumber := spokenNumber(filled.ranks)
	takesRanks := filled.ranks != nil && w.rule.parts == nil
	switch {
	case filled.ranks != nil && ranks == nil:
		return nil
	case filled.value != nil && !isNumber && (value != other || takesRanks): // the N is for another rule, and must be a number
		return nil
	case w.pattern[0] == ranksSlot && w.pattern[1] == valueSlot && (ranksAreNumber || filled.ranks[0] == "a"): // "two fifty" and "a 2" name no rank
		return nil
	case value != other:
	case takesRanks:
		value = strings.Join(ranks, ",")
	case isMoney:
		value = spokenMoney(filled.value)
	default:
		value = spokenValue(filled.value)
	}
	if w.rule.parts == nil {
		return []Setting{{Key: w.rule.Key(), Value: value}}
	}
	for _, rank := range ranks {
		settings = append(settings, Setting{Key: w.rule.Key() + "." + rank, Value: value})
	}
	return settings
}
