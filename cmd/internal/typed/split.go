package typed

import (
	"errors"
	"runtime"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Split parts a line into words, and keeps together what is in quotes. Unlike a shell, it leaves alone the apostrophes
// in O'Neil and 'em, and the backslashes in C:\Cards\scores.csv.
func Split(line string) ([]string, error) { return split(line, runtime.GOOS) }

func split(line, system string) (words []string, err error) {
	for line = strings.TrimSpace(line); line != ""; line = strings.TrimSpace(line) {
		var word string
		word, line, err = cutWord(line, system)
		if err != nil {
			return nil, err
		}
		words = append(words, word)
	}
	return words, nil
}

func cutWord(line, system string) (word, rest string, err error) {
	for mayOpen := true; line != ""; {
		next, size := utf8.DecodeRuneInString(line)
		quoted, after, isClosed := cutQuoted(line, system)
		switch {
		case unicode.IsSpace(next):
			return word, line, nil
		case mayOpen && isClosed:
			word, line = word+quoted, after
		case mayOpen && (next == '"' || next == '“'):
			return "", "", errors.New("A quote is not closed. Close it, or leave it out.")
		case isEscape(line, ` "'`, system):
			word, line = word+line[1:2], line[2:]
		default:
			word, line = word+line[:size], line[size:]
			mayOpen = strings.ContainsRune("=:,", next)
		}
	}
	return word, "", nil
}

// A phone types the curly quotes.
var closingQuote = map[rune]rune{'"': '"', '“': '”', '\'': '\'', '‘': '’'}

// cutQuoted takes a quotation from the front of the text. A single quote before a letter is an apostrophe, and closes nothing.
func cutQuoted(text, system string) (quoted, rest string, isClosed bool) {
	opening, size := utf8.DecodeRuneInString(text)
	closing, isQuote := closingQuote[opening]
	isSingle := closing == '\'' || closing == '’'
	for rest = text[size:]; isQuote && rest != ""; rest = rest[size:] {
		var next rune
		next, size = utf8.DecodeRuneInString(rest)
		following, _ := utf8.DecodeRuneInString(rest[size:])
		switch {
		case !isSingle && isEscape(rest, `"`, system):
			quoted, size = quoted+`"`, 2
		case next == closing && (!isSingle || !unicode.IsLetter(following)):
			return quoted, rest[size:], true
		default:
			quoted += rest[:size]
		}
	}
	return "", text, false
}

// isEscape reports whether the text begins with a backslash that guards one of the characters. On Windows none does.
func isEscape(text, guarded, system string) bool {
	return system != "windows" && len(text) > 1 && text[0] == '\\' && strings.Contains(guarded, text[1:2])
}
