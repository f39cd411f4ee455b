package view

import (
	"slices"
	"strings"
	"unicode/utf8"
)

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
