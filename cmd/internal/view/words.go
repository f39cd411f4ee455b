package view

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// list writes "a, b and c".
func list(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// counted writes "1 round" or "2 rounds".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// phrases joins those that are not empty with a dot between.
func phrases(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(phrase string) bool { return phrase == "" }), " · ")
}

func capital(text string) string {
	if text == "" || text[0] >= utf8.RuneSelf {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
