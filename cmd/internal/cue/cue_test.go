package cue_test

import (
	"strings"
	"testing"

	"github.com/example/rummy/cmd/internal/cue"
)

func TestAListHoldsItsPatternsButNotItsExceptions(t *testing.T) {
	lists := cue.Parse("# a comment: no list\nwho: who|whose\ndealer: <who> … deals,\n  ^ dealer $\ndealer unless: after\n")
	for sentence, want := range map[string]bool{
		"so who deals": true, "whose turn is it that deals": true, "dealer": true,
		"who a b c d e deals": false, "the dealer": false, "dealer wins": false, "who deals after that": false,
	} {
		if got := lists.Has("dealer", strings.Fields(sentence)); got != want {
			t.Errorf("%q: got %v", sentence, got)
		}
	}
}
