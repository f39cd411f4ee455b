package question

import (
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/claim"
	"github.com/example/rummy/scoring"
)

// markNames knows a name with an s after it, and as dictation may spell it.
func (r *reading) markNames(players []string) {
	for at := 0; at < len(r.words); at++ {
		var found []string
		length := 1
		for _, name := range players {
			spelt := strings.Fields(strings.ToLower(strings.ReplaceAll(name, "'", "")))
			said := strings.Join(r.words[at:min(at+len(spelt), len(r.words))], " ")
			if whole := strings.Join(spelt, " "); said == whole || said == whole+"s" {
				found, length = []string{name}, len(spelt)
				break
			}
			if word := r.words[at]; !r.isAt("no-name", at) && (sound(word) == sound(spelt[0]) || sound(strings.TrimSuffix(word, "s")) == sound(spelt[0])) {
				found = append(found, name)
			}
		}
		if len(found) == 1 {
			r.replace(at, length, nameMark, item{name: found[0]})
		}
	}
}

// sound is the same for Ann and Anne, and for Cy and sigh.
func sound(word string) string {
	word = strings.NewReplacer("psy", "si", "cy", "si", "igh", "i", "ai", "i", "ye", "i", "y", "i", "h", "", "ck", "k", "c", "k", "ea", "e").Replace(word)
	return strings.TrimSuffix(string(slices.Compact([]rune(word))), "e")
}

// names returns the players who are named.
func (r *reading) names() (names []string) {
	for _, at := range r.places(nameMark) {
		if !slices.Contains(names, r.items[at].name) {
			names = append(names, r.items[at].name)
		}
	}
	return names
}

// whom returns the players whom the question may be about.
func (r *reading) whom() []scoring.Standing {
	players, _ := claim.Whom(r.rules, r.player, nil) // the name has been checked
	if names := r.names(); names != nil && r.player == "" {
		return pie.Filter(r.rules.Session.Standings().Players, func(p scoring.Standing) bool { return slices.Contains(names, p.Name) })
	}
	return players
}
