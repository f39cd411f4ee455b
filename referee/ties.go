package referee

import (
	"slices"
	"strings"

	"github.com/example/rummy/referee/card"
)

// triesPerLayout bounds the work of BestLayouts, where copies of a card lead to one layout by many paths.
const triesPerLayout = 50

// BestLayouts returns the different layouts of a hand that share the least deadwood, as far as the
// limit, and whether that is all of them. A wild card at the other end of a run makes a different layout.
// Under [PureRun] it looks for no more than one.
func (r *Rules) BestLayouts(hand []card.Card, limit int) (layouts []Layout, all bool, err error) {
	r = r.withEffort()
	best, err := r.Arrange(hand)
	if err != nil || anyBare(hand) || r.PureRun != 0 {
		return []Layout{best}, r.PureRun == 0, err
	}
	seen, tries := map[string]bool{}, 0
	keep := func(melds []Meld) bool {
		if key := layoutKey(melds); !seen[key] {
			seen[key] = true
			unmelded := remove(hand, slices.Concat(Groups(melds)...)...)
			layouts = append(layouts, Layout{Melds: slices.Clone(melds), Unmelded: unmelded, Deadwood: best.Deadwood})
		}
		tries++
		r.Effort.spend(stepsToRead * len(hand) / 4)
		all = len(layouts) <= limit && tries <= triesPerLayout*limit && !r.Effort.isSpent()
		return all
	}
	h := r.newHand(hand)
	defer h.release()
	h.findMelds()
	h.eachChoice(best.Deadwood, func(chosen []part) bool {
		parts, wilds := h.partsAndWilds(chosen)
		for groups := range h.everyShare(nil, parts, wilds) {
			if !r.eachReading(nil, groups, keep) {
				return false
			}
		}
		return true
	})
	if len(layouts) == 0 {
		layouts = []Layout{best}
	}
	return layouts[:min(len(layouts), limit)], all && !r.Effort.isSpent(), nil
}

// eachReading yields the groups as melds, in every combination of their readings.
func (r *Rules) eachReading(melds []Meld, groups [][]card.Card, yield func([]Meld) bool) bool {
	if len(groups) == 0 {
		return yield(melds)
	}
	readings := slices.CompactFunc(r.readings(groups[0]), func(a, b Meld) bool { return slices.Equal(a.Cards, b.Cards) })
	for _, m := range readings {
		if !r.eachReading(append(melds, m), groups[1:], yield) {
			return false
		}
	}
	return true
}

func layoutKey(melds []Meld) string {
	keys := make([]string, len(melds))
	for i, m := range melds {
		keys[i] = m.String()
	}
	slices.Sort(keys)
	return strings.Join(keys, "/")
}
