package rulebook

import (
	"slices"
	"strings"
	"testing"
)

func TestARulingSaysTheFirstOfItsAlternativesThatHolds(t *testing.T) {
	ruling := readPassage(strings.Split(`Always: said.
when game is gin or game is knock and no stake: Knocks.
    when limit is not 0: Up to {limit}.
    otherwise: Gin only.
or when stake: For {stake} at {game}.
otherwise:
    Neither.
when limit: {usual}`, "\n"), passage{{text: "Last."}})
	for want, at := range map[string]Facts{
		"Always: said. Knocks. Up to 10. Last.": {"game": "gin", "limit": "10", "stake": "1.00"},
		"Always: said. Knocks. Gin only.":       {"game": "knock", "limit": "0", "stake": "0.00"},
		"Always: said. For 1.00 at knock.":      {"game": "knock", "limit": "none", "stake": "1.00"},
		"Always: said. Neither.":                {"game": "rummy"},
	} {
		if got := strings.Join(ruling.sentences(at), " "); got != want {
			t.Errorf("at %v: got %q, want %q", at, got, want)
		}
	}
}

func TestEachLineOfSynonymsKeepsItsOwnMeaning(t *testing.T) {
	lines, _ := sectionsOf(textOf("synonyms.txt"))
	v, heads := newVocabulary(lines), map[term]string{}
	for _, line := range lines {
		synonyms := strings.Split(line, ", ")
		sense := v.hear(synonyms[0])[0].sense
		if other, taken := heads[sense]; taken && other != synonyms[0] {
			t.Errorf("%q and %q have one meaning", other, synonyms[0])
		}
		heads[sense] = synonyms[0]
		for _, synonym := range synonyms {
			if slices.ContainsFunc(v.hear(synonym), func(t token) bool { return t.sense != sense }) {
				t.Errorf("%q does not mean %q: it is too long, or is on another line too", synonym, synonyms[0])
			}
		}
	}
}

func TestWordsAreReadWithoutCaseApostrophesOrPunctuation(t *testing.T) {
	got := slices.Collect(wordsOf("Who’s OUT?…'Q-K-A', isn't\xff 10h rommé ' "))
	if want := strings.Fields("whos out q k a isnt 10h rommé"); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
