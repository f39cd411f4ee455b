package view

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/example/rummy/referee/card"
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

// inPlural names all the cards of a rank: "threes", "jacks".
func inPlural(rank card.Rank) string {
	return [...]string{"aces", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens", "jacks", "queens", "kings"}[rank-card.Ace]
}
