package entry

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
)

// SplitSpoken is [SplitLine] for a line with no colons, such as "gran out mum 12 dad k q", where every name is whole.
// It returns nothing if the line does not begin with a name.
func (r Reader) SplitSpoken(line string, names []string) (entries []Named, err error) {
	words := strings.Fields(line)
	for len(words) > 0 {
		name, length := nameAtFront(words, names)
		if length == 0 {
			name, length = r.nameWithWord(words[0], names)
		}
		switch {
		case length == 0 && entries == nil:
			return nil, nil
		case length == 0:
			last := &entries[len(entries)-1]
			last.Text, length = join(last.Text, words[0]), 1
		case r.couldBeInEntry(strings.Join(words[:length], " ")):
			return nil, fmt.Errorf("%s is a player, and could also be a card or a call. Put a colon after each name, as in %[1]s: 12.", name)
		default:
			entries = append(entries, Named{Name: name})
		}
		words = words[length:]
	}
	for i := range entries {
		entries[i].Text = strings.TrimFunc(entries[i].Text, endsWord)
		if strings.HasPrefix(card.Fold(entries[i].Text), "- ") {
			return nil, fmt.Errorf("The dash after %s could be a minus. Leave it out, or put it against the number, as in %[1]s -20.", entries[i].Name)
		}
	}
	return entries, nil
}

// nameAtFront returns the longest whole name that the words begin with, and how many words it takes.
func nameAtFront(words, names []string) (name string, length int) {
	longest := 0
	for _, name := range names {
		longest = max(longest, len(strings.Fields(name)))
	}
	for length = min(longest, len(words)); length > 0; length-- {
		typed := strings.Join(words[:length], " ")
		if found, whole := Matching(strings.TrimFunc(typed, endsWord), names); whole && len(found) == 1 {
			return names[found[0]], length
		}
	}
	return "", 0
}

// nameWithWord returns the one name that has the word in it, as Grandma Jo has jo, unless the word could be part of an entry.
func (r Reader) nameWithWord(word string, names []string) (name string, length int) {
	found := pie.Filter(names, func(name string) bool {
		_, hasWord := Matching(strings.TrimFunc(word, endsWord), strings.Fields(name))
		return hasWord
	})
	if len(found) != 1 || r.couldBeInEntry(word) {
		return "", 0
	}
	return found[0], 1
}

// couldBeInEntry reports whether a name has a meaning in an entry too, as Jack, Hearts, M and Big have.
func (r Reader) couldBeInEntry(name string) bool {
	uses := []string{"%s", "%s 5", "5 %s", "5 %s 5", "5 of %s", "5 %s hearts", "%s gin", "%s drop", "%s show"}
	return slices.ContainsFunc(uses, func(use string) bool {
		text := fmt.Sprintf(use, strings.TrimFunc(name, endsWord))
		call, _ := r.cutCall(text)
		_, err := r.readText(text)
		return call != "" || err == nil
	})
}

// blameStranger rewords the error for "30 sue 5 5", where Sue is not playing: it blames sue, and not the 30.
func (r Reader) blameStranger(err error, text string) error {
	slip, isSlip := errors.AsType[*card.Error](err)
	if !isSlip || !sum.MatchString(slip.Word) {
		return err
	}
	for word := range strings.FieldsFuncSeq(text, endsWord) {
		isWord := len(word) > 1 && !strings.ContainsFunc(word, func(c rune) bool { return !unicode.IsLetter(c) })
		if players, _ := Matching(word, r.Players); isWord && players == nil && !r.couldBeInEntry(word) {
			return fmt.Errorf("%.30q is neither a player nor a card. The players are %s.", word, english.WordSeries(r.Players, "and"))
		}
	}
	return err
}
