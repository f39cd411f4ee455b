package entry

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/event"
)

// This file reads an entry that is in parts. Each part follows its word, as in "natural 1 red 2 melded 225 held K 5",
// or each comes before its word, as in "1 natural 225 melded".

// The parts that are cards, or their points.
const (
	MeldedPart = "melded"
	HeldPart   = "held"
)

const wordFirst = "The word comes first, as in natural 1 melded 225 held 25."

// maxCount is the largest count that is read. No packs have so many books or red threes.
const maxCount = 99

var severalWords = regexp.MustCompile(`(?i)\b((red|black|wild) (books?|canastas?)|red (held|threes?|3s)|in hand|on the table)\b`)

// hyphenate makes one word of a part's name that was typed as several: "red held" becomes "red-held".
func hyphenate(text string) string {
	return severalWords.ReplaceAllStringFunc(text, func(name string) string { return strings.ReplaceAll(name, " ", "-") })
}

// redThreeHeld matches "held K red 3", where red 3 could be a card or a count.
var redThreeHeld = regexp.MustCompile(`(?i)(^|\s)held\s(.*\s)?red[ -](3|three)(\s|$)`)

// isBookWord is true of the words that may follow a part's word, and add nothing to it: "2 natural books".
func isBookWord(word string) bool {
	return slices.Contains([]string{"book", "books", "canasta", "canastas"}, plainWord(word))
}

// split returns the text of each part, by the part's word. Any text that has no word is under the empty one.
func (f Form) split(text string) (parts map[string]string, err error) {
	names, texts := []string{""}, []string{""} // texts[i] is what follows names[i]
	for word := range strings.FieldsSeq(hyphenate(card.Fold(text))) {
		last := len(texts) - 1
		followsName := last > 0 && texts[last] == ""
		switch part := f.partNamed(word); {
		case followsName && isBookWord(word):
		case part == "":
			texts[last] = join(texts[last], word)
		case slices.Contains(names, part):
			return nil, fmt.Errorf("%s is there twice. Give it once.", part)
		default:
			names, texts = append(names, part), append(texts, "")
		}
	}
	if wordsComeLast := slices.Index(texts, "") == len(texts)-1; wordsComeLast {
		names = names[1:]
	}
	parts = map[string]string{}
	for i, name := range names {
		parts[name] = texts[i]
	}
	return parts, nil
}

func plainWord(word string) string { return strings.ToLower(strings.TrimFunc(word, endsWord)) }

// partNamed returns the part that a typed word names, or nothing.
func (f Form) partNamed(word string) string {
	word = plainWord(word)
	switch word {
	case MeldedPart, "m", "on-the-table":
		return MeldedPart
	case HeldPart, "in-hand":
		return HeldPart
	}
	if i := slices.IndexFunc(f.Counts, func(c Count) bool { return c.Word == word || slices.Contains(c.Also, word) }); i >= 0 {
		return f.Counts[i].Word
	}
	return ""
}

// HasPart reports whether a text has a part's word in it.
func (f Form) HasPart(text, part string) bool {
	parts, _ := f.split(text)
	_, has := parts[part]
	return has
}

// IsInParts reports whether a text has the word melded, or in a game with counts, the word of any part.
func (f Form) IsInParts(text string) bool {
	if meldedWord.MatchString(card.Fold(text)) {
		return true
	}
	isPart := func(word string) bool { return f.partNamed(word) != "" }
	return f.Counts != nil && slices.ContainsFunc(strings.Fields(hyphenate(text)), isPart)
}

// readParts fills in the entry from a text that is in parts.
func (r Reader) readParts(e *event.Said, text string) error {
	parts, err := r.split(text)
	if redThreeHeld.MatchString(hyphenate(text)) && !r.IsPoints(parts[HeldPart]) {
		return errors.New("after held, red 3 could be a card or a count. Type the card as 3h, or put the count before held.")
	}
	if err != nil {
		return err
	}
	if err := checkUnnamed(text, parts); err != nil {
		return err
	}
	if e.Counts, err = r.readCounts(parts); err != nil {
		return err
	}
	if held, isGiven := parts[HeldPart]; isGiven && held == "" {
		return errors.New("nothing follows held. " + wordFirst)
	}
	if e.Held, err = r.readCards(parts[""] + parts[HeldPart]); err != nil {
		return err
	}
	switch melded, isGiven := parts[MeldedPart]; {
	case !isGiven:
		e.Melded = &event.Holding{Terms: []int{0}} // a side that says nothing of its melds has none
	case melded == "":
		err = errors.New("nothing follows melded. " + wordFirst)
	default:
		e.Melded, err = r.readMelded(melded)
	}
	return err
}

// endsMelded matches a word for melded that belongs to what comes before it: "450 melded, 95".
var endsMelded = regexp.MustCompile(`(?i)melded\s*[,;]|on the table`)

// checkUnnamed refuses text that has no word, unless the only other part is melded: in "K 3 melded 45", K 3 is held.
func checkUnnamed(text string, parts map[string]string) error {
	unnamed := strings.TrimFunc(parts[""], endsWord)
	if slices.ContainsFunc(strings.Fields(unnamed), isBookWord) {
		return errors.New("say which kind of book, as in natural 1 or mixed 1.")
	}
	for part := range parts {
		if unnamed != "" && part != "" && (part != MeldedPart || endsMelded.MatchString(text)) {
			return fmt.Errorf("%.30q has no word before it. %s", unnamed, wordFirst)
		}
	}
	return nil
}

func (f Form) readCounts(parts map[string]string) (counts map[string]int, err error) {
	for _, count := range f.Counts {
		number, isGiven := parts[count.Word]
		if !isGiven {
			continue
		}
		number = strings.TrimFunc(number, endsWord)
		n, err := strconv.Atoi(number)
		if err != nil || n < 0 || n > maxCount {
			return nil, fmt.Errorf("%s takes one number from 0 to %d, and %.30q is none. %s The counts are %s.",
				count.Word, maxCount, number, wordFirst, english.WordSeries(pie.Map(f.Counts, func(c Count) string { return c.Word }), "and"))
		}
		if counts == nil {
			counts = map[string]int{}
		}
		counts[count.Word] = n
	}
	return counts, nil
}
