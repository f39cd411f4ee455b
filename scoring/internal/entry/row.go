package entry

import (
	"regexp"
	"slices"
	"strings"

	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/event"
)

var spacedCall = regexp.MustCompile(`(?i)\b(big|first|middle|wrong) (gin|drop|show)\b`)

// SplitRow reads a row of scores with no names, such as "0 15 40" or "out 15 away", into an entry's text for each of so many
// players. A call stands in a player's place, or, if that makes one too many, before its count: "knock 5 20" is for two.
// It returns nil if the line is no row. A row of another length is returned as it is.
func SplitRow(line string, players int, form Form) []string {
	texts := strings.FieldsFunc(spacedCall.ReplaceAllString(form.withoutThousands(card.Fold(line)), "$1-$2"), endsWord)
	callAt := -1
	for i := 0; i < len(texts); i++ {
		text := texts[i]
		switch call, rest := form.cutCall(text); {
		case sum.MatchString(text):
		case form.Meaning(call).Effect == Advances && i+1 < len(texts) && sum.MatchString(texts[i+1]): // down 55
			texts = slices.Replace(texts, i, i+2, text+" "+texts[i+1])
		case form.Melded && difference.MatchString(text): // a row holds no cards, so 10-5 is a score
			texts[i] = strings.TrimSpace(strings.ReplaceAll(text, "-", " -"))
		case call == "" || rest != "":
			return nil
		case form.Meaning(call).Effect == Ends && callAt < 0:
			callAt = i
		}
	}
	if len(texts) == players+1 && callAt >= 0 && callAt < players && sum.MatchString(texts[callAt+1]) {
		return slices.Replace(texts, callAt, callAt+2, texts[callAt]+" "+texts[callAt+1])
	}
	return texts
}

var inThousands = regexp.MustCompile(`^[-+]?[1-9],\d{3}$`)

// withoutThousands writes 1,300 as 1300, in a game whose scores may be so large: one with counts, or with no calls.
func (f Form) withoutThousands(text string) string {
	if f.Counts == nil && f.Calls != nil {
		return text
	}
	words := strings.Fields(text)
	for i, word := range words {
		if inThousands.MatchString(word) {
			words[i] = strings.Replace(word, ",", "", 1)
		}
	}
	return strings.Join(words, " ")
}

// IsPointsOrAway reports whether an entry's text could be final points.
func IsPointsOrAway(text string) bool {
	text = strings.TrimSpace(card.Fold(text))
	return sum.MatchString(text) || strings.EqualFold(text, string(event.Away))
}
