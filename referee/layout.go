package referee

import (
	"iter"
	"slices"
	"strings"

	"github.com/example/rummy/referee/card"
)

// This file turns the parts that a search chose into melds of real cards.

// lay returns the first layout that the parts make.
func (h *hand) lay(cards []card.Card, parts []part) Layout {
	parts, wilds := h.wildsFor(parts)
	for groups := range h.shares(parts, wilds) {
		layout := Layout{Unmelded: remove(cards, slices.Concat(groups...)...)}
		layout.Deadwood = h.Count(layout.Unmelded)
		for i, group := range groups {
			switch onTable := parts[i].takes >> firstOnTable; {
			case onTable == 0:
				layout.Melds = append(layout.Melds, h.readings(group)[0])
			case len(group) > 0:
				layout.LayOffs = append(layout.LayOffs, LayOff{group, onTable.first()})
			}
		}
		slices.SortFunc(layout.LayOffs, func(a, b LayOff) int { return a.Onto - b.Onto })
		return layout
	}
	return Layout{}
}

// wildsFor returns the parts that are melds or lay-offs, lowest first, and the wild cards that go into them.
func (h *hand) wildsFor(chosen []part) (parts []part, wilds []card.Card) {
	room := 0
	for _, p := range chosen {
		room += int(p.most)
		if p.most < 0 {
			wilds = append(wilds, h.cardsIn(p.takes)...)
		} else {
			parts = append(parts, p)
		}
	}
	slices.SortFunc(parts, func(a, b part) int { return a.takes.first() - b.takes.first() })
	return parts, append(wilds, h.pool[:min(room, len(h.pool))]...)
}

// shares yields each part's cards, for every way of sharing all the wild cards out among them.
func (h *hand) shares(parts []part, wilds []card.Card) iter.Seq[[][]card.Card] {
	return func(yield func([][]card.Card) bool) {
		h.share(make([][]card.Card, 0, len(parts)), parts, wilds, yield)
	}
}

func (h *hand) share(groups [][]card.Card, parts []part, wilds []card.Card, yield func([][]card.Card) bool) bool {
	if len(parts) == 0 {
		return len(wilds) > 0 || yield(groups)
	}
	need, room := 0, 0
	for _, p := range parts[1:] {
		need, room = need+int(p.least), room+int(p.most)
	}
	for n := max(int(parts[0].least), len(wilds)-room); n <= min(int(parts[0].most), len(wilds)-need); n++ {
		if !h.share(append(groups, append(h.cardsIn(parts[0].takes), wilds[:n]...)), parts[1:], wilds[n:], yield) {
			return false
		}
	}
	return true
}

// BestLayouts returns the different layouts of a hand that share the least deadwood, as far as the
// limit, and whether that is all of them. A wild card at the other end of a run makes a different layout.
func (r *Rules) BestLayouts(hand []card.Card, limit int) (layouts []Layout, all bool, err error) {
	best, err := r.Arrange(hand)
	if err != nil || anyBare(hand) {
		return []Layout{best}, true, err
	}
	seen, tries := map[string]bool{}, 0
	keep := func(melds []Meld) bool {
		if key := layoutKey(melds); !seen[key] {
			seen[key] = true
			unmelded := remove(hand, slices.Concat(Groups(melds)...)...)
			layouts = append(layouts, Layout{Melds: slices.Clone(melds), Unmelded: unmelded, Deadwood: best.Deadwood})
		}
		tries++
		all = len(layouts) <= limit && tries <= 50*limit // copies of a card lead to one layout by many paths
		return all
	}
	h := r.layOut(hand)
	h.each(h.withTable(h.ownParts(), nil), best.Deadwood, func(parts []part) bool {
		for groups := range h.shares(h.wildsFor(parts)) {
			if !r.eachReading(nil, groups, keep) {
				return false
			}
		}
		return true
	})
	return layouts[:min(len(layouts), limit)], all, nil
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
