package scoring

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxLine = 4 << 10

// Play is a round as the table tells it.
type Play struct {
	Entries []Entry
	Upcard  string // the first upcard, where the rules need it
	Dead    bool   // nobody scores
	Final   bool   // the entries are final points, and no rule applies
	Nobody  bool   // the round ended with nobody out
}

// Entry is what was said of one player: a call, a hand and what was melded, as in "knock 7" or "K 3 melded 45".
type Entry struct {
	Player string // a name, or its first letters
	Text   string
	Caller bool // this player ended the round, by the game's usual call unless the text has another
}

// Entries splits a line such as "Ann: out  Bob: K 9 4" among the session's players.
func (s *Session) Entries(line string) ([]Entry, error) {
	if len(line) > maxLine {
		return nil, fmt.Errorf("The entries are past the limit of 4 KiB a line.")
	}
	if strings.TrimSpace(line) == "" {
		return nil, nil
	}
	names := s.roster.names(s.known)
	pieces := splitAtNames(line)
	if len(pieces) == 1 {
		return nil, fmt.Errorf("%.50q is no entry. Put a colon after each name, as in %s: %s.", line, names[0], s.table.game.calls[0])
	}
	var entries []Entry
	typed := pieces[0]
	for i, text := range pieces[1:] {
		name, _, err := Match(strings.TrimLeftFunc(typed, endsWord), names)
		if err != nil {
			return nil, err
		}
		if i < len(pieces)-2 {
			at := nameAtEnd(text, names)
			text, typed = text[:at], text[at:]
		}
		entries = append(entries, Entry{Player: name, Text: strings.TrimFunc(text, endsWord)})
	}
	return entries, nil
}

func splitAtNames(line string) []string {
	return strings.Split(strings.Map(func(r rune) rune {
		if endsName(r) {
			return ':'
		}
		return r
	}, line), ":")
}

func endsWord(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;，；、", r) }

// nameAtEnd finds where the next name begins in the text between two colons. It takes the most words that
// are a whole name, so that "K 9 Mary Ann" is not Ann's; then the most that begin one; then the last word.
func nameAtEnd(text string, names []string) int {
	text = strings.TrimRightFunc(text, unicode.IsSpace)
	starts := []int{0}
	for i, r := range text {
		if endsWord(r) {
			starts = append(starts, i+utf8.RuneLen(r))
		}
	}
	starts = starts[max(len(starts)-maxNameLength, 0):]
	for _, needWhole := range []bool{true, false} {
		i := slices.IndexFunc(starts, func(start int) bool {
			found, whole := matching(text[start:], names)
			return found != nil && (whole || !needWhole)
		})
		if i >= 0 {
			return starts[i]
		}
	}
	return starts[len(starts)-1]
}
