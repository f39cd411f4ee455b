package config

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"sort"
	"strconv"
	"strings"
	"unicode"
)

// This file says where, and why, a file is neither YAML nor JSON.

func (f *File) explainSyntax(err error) error {
	var badJSON *json.SyntaxError
	if beginsAsJSON(f.text) && errors.As(json.Unmarshal([]byte(f.text), new(json.RawMessage)), &badJSON) {
		line := 1 + strings.Count(strings.TrimRight(f.text[:badJSON.Offset], "\n"), "\n")
		if strings.Contains(badJSON.Error(), tooDeep) {
			return fmt.Errorf("%s:%d: this is past the limit of %d levels.", f.path, line, maxDepth)
		}
		return fmt.Errorf("%s:%d: this is not JSON (%w). %s", f.path, line, badJSON, adviceOnJSON)
	}
	lines := strings.SplitAfter(f.text, "\n")
	line := faultyLine(lines)
	_, cause := splitComplaint(err.Error())
	if strings.Contains(cause, tooDeep) {
		return fmt.Errorf("%s:%d: this is past the limit of %d levels.", f.path, line, maxDepth)
	}
	return fmt.Errorf("%s:%d: this is not YAML (%s). %s", f.path, line, cause, adviceOn(lines[line-1], cause))
}

// What the libraries say.
const (
	tooDeep       = "exceeded max depth"
	unclosedQuote = "unexpected end of stream"
	badEscape     = "escape"
	inBrackets    = "expected ','"
)

const adviceOnJSON = "Check the commas, quotes and brackets here and on the line before, and take out any comment."

func adviceOn(line, cause string) string {
	text := strings.TrimSpace(line)
	switch {
	case strings.HasPrefix(text, "```"):
		return "Take out the lines of ``` that came with the pasted text."
	case strings.HasPrefix(text, "//"):
		return "Begin a comment with #."
	case strings.HasPrefix(strings.TrimLeft(line, " "), "\t"):
		return "Indent with spaces, not tabs."
	case strings.Contains(cause, unclosedQuote):
		return "Close the quote that opens here."
	case strings.Contains(cause, badEscape):
		return "Put text that has a backslash in it in single quotes."
	case strings.Contains(cause, inBrackets):
		return "Put a comma between the items, and close the bracket."
	case strings.Contains(cause, "unknown anchor"):
		return "Put the &name above the *name that repeats it, or put text that begins with * in quotes."
	}
	return `Write one rule a line, as in "ace-high: yes". Indent a section's rules alike. ` +
		`Put quotes around text that has a colon in it, or begins with a sign.`
}

// splitComplaint takes apart "yaml: line 3: did not find expected key". The line is 0 if the library names none.
func splitComplaint(complaint string) (line int, cause string) {
	parts := regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`).FindStringSubmatch(complaint)
	line, _ = strconv.Atoi(parts[1])
	return line, parts[2]
}

// complaintAbout returns the library's error, or nothing. Above the lines goes an empty one, as it cannot name the very first.
func complaintAbout(lines []string) string {
	if _, err := decodeYAML("\n" + strings.Join(lines, "")); err != nil {
		return err.Error()
	}
	return ""
}

// faultyLine counts from 1. The library names the line on which the section around a fault began, or none at all.
// So the fault is on the last line of the shortest beginning of the file that gets the same complaint as the whole.
func faultyLine(lines []string) int {
	complaint := complaintAbout(lines)
	named, cause := splitComplaint(complaint)
	first := min(max(named-1, 1), len(lines))
	line := first + sort.Search(len(lines)-first, func(more int) bool { return complaintAbout(lines[:first+more]) == complaint })

	above := lines[:line-1]
	inQuotes := strings.Contains(cause, unclosedQuote) || strings.Contains(cause, badEscape)
	if !inQuotes && strings.Contains(complaintAbout(above), unclosedQuote) {
		return faultyLine(above) // the quote ran on to the next one
	}
	if strings.TrimSpace(lines[line-1]) == "" { // the file ended too soon
		return lastWritten(lines[:line])
	}
	before := lastWritten(above)
	if before < line && !strings.Contains(cause, inBrackets) && runsOn(lines[before-1], lines[line-1]) {
		return before
	}
	return line
}

// lastWritten returns the number of the last line that is neither empty nor a comment, or else 1.
func lastWritten(lines []string) int {
	for line := len(lines); line > 1; line-- {
		if text := strings.TrimSpace(lines[line-1]); text != "" && text[0] != '#' {
			return line
		}
	}
	return 1
}

// runsOn is true of "ace-high:yes", "ace-high yes" and "// ours", which YAML takes for text that goes on in the next line.
func runsOn(line, next string) bool {
	text, _, _ := strings.Cut(strings.Join(strings.Fields(line), " ")+" ", " #")
	beginsWithWord := strings.IndexFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '/' }) == 0
	return beginsWithWord && !strings.Contains(text+" ", ": ") && indentOf(line) <= indentOf(next)
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
