package houserules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"
)

// This file reads house rules as a table says them.

const (
	longestLine   = 100 // words
	longestPhrase = 16

	twoAPack = "two a pack" // the jokers of a table that wants them, and does not say how many
)

// Understand reads phrases such as "aces high, anyone may lay off, play to 250" as changes to these rules.
// The settings are as a person would write them for [Read], with no origin. If any phrase is not known, there are none,
// and the error has a line for each such phrase, with the game's nearest.
func (r Rules) Understand(line string) (settings []Setting, err error) {
	words := wordsIn(line)
	if len(words) > longestLine {
		return nil, fmt.Errorf("That is past the limit of %d words. Change a few rules at a time.", longestLine)
	}
	var refusals []error
	for len(words) > 0 {
		if isJoiner(words[0]) {
			words = words[1:]
			continue
		}
		var read []Setting
		read, words, err = r.firstPhrase(words)
		refusals = append(refusals, err)
		for _, s := range read {
			if !slices.Contains(settings, s) {
				settings = append(settings, s)
			}
		}
	}
	if err := errors.Join(refusals...); err != nil {
		return nil, err
	}
	return r.countJokers(settings), nil
}

func isJoiner(word string) bool {
	return slices.Contains([]string{",", "and", "with", "but", "plus", "also"}, word)
}

// firstPhrase reads as much as makes one phrase, so that "aces high and low" is not parted.
// Words that make no phrase are refused, as far as the next comma.
func (r Rules) firstPhrase(words []string) (settings []Setting, rest []string, err error) {
	var refusal error
	for end := min(len(words), longestPhrase); end > 0; end-- {
		if end < len(words) && !isJoiner(words[end]) {
			continue
		}
		settings, err := r.phrase(words[:end])
		if settings != nil {
			return settings, words[end:], nil
		}
		if !slices.Contains(words[:end], ",") {
			refusal = cmp.Or(err, refusal)
		}
	}
	if comma := slices.Index(words, ","); comma >= 0 {
		words, rest = words[:comma], words[comma:]
	}
	return nil, rest, cmp.Or(refusal, r.notUnderstood(words))
}

// phrase returns what one phrase sets. Every rule that declares it is set, as "aces high only" sets two.
// With no settings, the error says why a rule that was named cannot be set so.
func (r Rules) phrase(words []string) (settings []Setting, refusal error) {
	var first wording
	for _, w := range wordings() {
		read, err := w.read(r.game, words)
		refusal = cmp.Or(refusal, err)
		switch {
		case read == nil:
		case settings == nil:
			settings, first = read, w
		case w.competesWith(first):
			return nil, fmt.Errorf("%.60q could be %s=%s or %s=%s. Type the one that you mean.",
				strings.Join(words, " "), settings[0].Key, settings[0].Value, read[0].Key, read[0].Value)
		case !slices.ContainsFunc(settings, func(s Setting) bool { return s.Key == read[0].Key }):
			settings = append(settings, read...)
		}
	}
	return settings, refusal
}

// countJokers settles "jokers wild": as many as were named or there are, and otherwise two for each pack.
func (r Rules) countJokers(settings []Setting) []Setting {
	at := slices.Index(settings, Setting{Key: jokers.key(), Value: twoAPack})
	if at < 0 {
		return settings
	}
	others := slices.Delete(slices.Clone(settings), at, at+1)
	if slices.ContainsFunc(others, func(s Setting) bool { return s.Key == jokers.key() }) {
		return others
	}
	if changed, err := r.With(others...); err == nil { // an error comes again when the caller applies the settings
		r = changed
	}
	settings[at].Value = r.text(jokers)
	if pack := r.pack(fewestPlayers); pack.jokers == 0 {
		settings[at].Value = strconv.Itoa(2 * pack.packs)
	}
	return settings
}

func (r Rules) notUnderstood(words []string) error {
	offers := r.nearestPhrases(words)
	for i, offer := range offers {
		offers[i] = strconv.Quote(offer)
	}
	return fmt.Errorf("%.60q is not understood as a rule of %s. Try %s.",
		strings.Join(words, " "), r.Title(), english.WordSeries(append(offers, "KEY=VALUE"), "or"))
}
