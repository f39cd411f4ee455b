package question

import (
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/claim"
	"github.com/example/rummy/scoring"
)

// markNames puts a mark for each player's name, which may have an s after it.
func (r *reading) markNames(players []string) {
	longestFirst := func(a, b string) int { return len(b) - len(a) } // Mary Ann is not Ann
	for _, name := range slices.SortedFunc(slices.Values(players), longestFirst) {
		spelt := strings.Fields(strings.ToLower(strings.ReplaceAll(name, "'", "")))
		for at := len(r.words) - len(spelt); at >= 0; at-- {
			said := strings.Join(r.words[at:min(at+len(spelt), len(r.words))], " ")
			if whole := strings.Join(spelt, " "); said == whole || said == whole+"s" {
				r.replace(at, len(spelt), nameMark, item{name: name})
			}
		}
	}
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
