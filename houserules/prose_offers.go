package houserules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/example/rummy/houserules/internal/rulebook"
)

// nearestPhrases returns a few phrases that the game takes: those that share most with some words, and then its usual ones.
func (r Rules) nearestPhrases(words []string) (phrases []string) {
	const mostOffered = 3
	type offer struct {
		key, phrase string
		likeness    int
	}
	var offers []offer
	words = strings.Fields(strings.ReplaceAll(strings.Join(words, " "), "-", " "))
	for _, rule := range slices.Concat(r.game.Often(), declared) {
		for _, w := range rule.wordings(rule.heard) {
			phrase := w.pattern.example(r.sampleFor(rule, words), pick(rule.key == wild, "twos", "aces"))
			if read, _ := w.read(r.game, wordsIn(phrase)); read != nil && !r.isIdle(rule) {
				like := likeness(words, strings.Fields(phrase))
				offers = append(offers, offer{rule.Key() + pick(like > 0, w.value, ""), phrase, like})
			}
		}
	}
	slices.SortStableFunc(offers, func(a, b offer) int { return b.likeness - a.likeness })
	offered := map[string]bool{}
	for _, o := range offers {
		isNew, isNear := !offered[o.key] && !offered[o.phrase], 2*o.likeness >= offers[0].likeness
		if isNew && isNear && len(phrases) < mostOffered {
			phrases = append(phrases, o.phrase)
			offered[o.key], offered[o.phrase] = true, true
		}
	}
	return phrases
}

// sampleFor returns a number that the rule takes: one that was typed, or else the one in force.
func (r Rules) sampleFor(rule Rule, words []string) string {
	for _, text := range slices.Concat(words, []string{r.text(rule.key), pick(rule.key == values, "15", "2"), "4"}) {
		_, takes := rule.takes.read(text)
		if n, err := strconv.Atoi(text); takes && err == nil && n > 0 {
			return text
		}
	}
	return cmp.Or(r.text(rule.key), valueSlot)
}

// likeness counts the letters of the telling words that a phrase shares with what was typed, less one for each that it adds.
func likeness(typed, phrase []string) (letters int) {
	for _, word := range phrase {
		switch {
		case isSmall(word) || word[0] <= '9':
		case slices.ContainsFunc(typed, func(t string) bool { return isAmong(t, word) || rulebook.IsSlipFor(t, word) }):
			letters += len(word)
		default:
			letters--
		}
	}
	return max(letters, 0)
}
