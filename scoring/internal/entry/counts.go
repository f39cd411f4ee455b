package entry

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/event"
)

// This file reads an entry that is in parts, each after its word, "natural 1 red 2 melded 225 held K 5", or each before it.

// The parts that are cards, or their points.
const (
	MeldedPart = "melded"
	HeldPart   = "held"
)

const wordFirst = "The word comes first, as in natural 1 melded 225 held 25."

// maxCount is more than any packs have of anything that is counted.
const maxCount = 99

var twoWords = regexp.MustCompile(`(?i)\b(red|wild) (held|books?|threes?|3s)\b`)

// redThreeHeld is for "held K red 3", which is a card as well as a count.
var redThreeHeld = regexp.MustCompile(`(?i)(^|\s)held\s(.*\s)?red[ -](3|three)(\s|$)`)

// split cuts a text at each part's word. What comes before the first is under the empty word,
// unless the text also ends with a part's word: then each part is what comes before its own.
func (f Form) split(text string) (parts map[string]string, err error) {
	names, texts := []string{""}, []string{""}
	for word := range strings.FieldsSeq(twoWords.ReplaceAllString(card.Fold(text), "$1-$2")) {
		plain, last := strings.ToLower(strings.TrimFunc(word, endsWord)), len(texts)-1
		switch part := f.partNamed(plain); {
		case last > 0 && texts[last] == "" && slices.Contains([]string{"book", "canasta"}, strings.TrimSuffix(plain, "s")): // 2 natural books
		case part == "":
			texts[last] = join(texts[last], word)
		case slices.Contains(names, part):
			return nil, fmt.Errorf("%s is there twice. Give it once.", part)
		default:
			names, texts = append(names, part), append(texts, "")
		}
	}
	if slices.Index(texts, "") == len(texts)-1 {
		names = names[1:]
	}
	parts = map[string]string{}
	for i, name := range names {
		parts[name] = texts[i]
	}
	return parts, nil
}

func (f Form) partNamed(word string) string {
	switch word {
	case MeldedPart, "m":
		return MeldedPart
	case HeldPart:
		return HeldPart
	}
	if i := slices.IndexFunc(f.Counts, func(c Count) bool { return c.Word == word || slices.Contains(c.Also, word) }); i >= 0 {
		return f.Counts[i].Word
	}
	return ""
}

// Names reports whether a text has a part's word in it.
func (f Form) Names(text, part string) bool {
	parts, _ := f.split(text)
	_, has := parts[part]
	return has
}

// IsInParts reports whether a text says which of it is which: it has the word melded, or in a game with counts any part's word.
func (f Form) IsInParts(text string) bool {
	isPart := func(word string) bool { return f.partNamed(strings.TrimFunc(word, endsWord)) != "" }
	return meldedWord.MatchString(card.Fold(text)) || f.Counts != nil && slices.ContainsFunc(strings.Fields(strings.ToLower(twoWords.ReplaceAllString(text, "$1-$2"))), isPart)
}

// readParts fills in the entry. A side that says nothing of its melds has none.
func (r Reader) readParts(e *event.Said, text string) error {
	parts, err := r.split(text)
	switch {
	case redThreeHeld.MatchString(twoWords.ReplaceAllString(text, "$1-$2")) && !r.IsPoints(parts[HeldPart]):
		return errors.New("after held, red 3 could be a card or a count. Type the card as 3h, or put the count before held.")
	case err != nil:
		return err
	}
	needsWords := slices.ContainsFunc(pie.Keys(parts), func(part string) bool { return part != "" && part != MeldedPart }) // K 3 melded 45 needs none
	if first := strings.TrimFunc(parts[""], endsWord); first != "" && needsWords {
		return fmt.Errorf("%.30q has no word before it. %s", first, wordFirst)
	}
	for _, count := range r.Counts {
		if number, isGiven := parts[count.Word]; isGiven {
			if err := addCount(e, count.Word, strings.TrimFunc(number, endsWord)); err != nil {
				return err
			}
		}
	}
	held, hasHeld := parts[HeldPart]
	if hasHeld && held == "" {
		return errors.New("nothing follows held. " + wordFirst)
	}
	if e.Held, err = r.readCards(parts[""] + held); err != nil {
		return err
	}
	e.Melded = &event.Holding{Terms: []int{0}}
	if melded, hasMelded := parts[MeldedPart]; hasMelded {
		if melded == "" {
			return errors.New("nothing follows melded. " + wordFirst)
		}
		e.Melded, err = r.readMelded(melded)
	}
	return err
}

func addCount(e *event.Said, word, number string) error {
	n, err := strconv.Atoi(number)
	if err != nil || n < 0 || n > maxCount {
		return fmt.Errorf("%s takes one number from 0 to %d, and %.30q is none. %s", word, maxCount, number, wordFirst)
	}
	if e.Counts == nil {
		e.Counts = map[string]int{}
	}
	e.Counts[word] = n
	return nil
}
