package houserules

import (
	"cmp"
	"slices"
)

// An outline introduces a game or a preset that has too many rules of its own to list before the deal.
type outline struct {
	name, about string
	told        []Key // the rules in its summary, beside the cards, the end and whatever the table has changed
}

var bookBonuses = []Key{wild, booksToGoOut, naturalBook, mixedBook, RedThree}

var outlines = []outline{
	{"canasta", "", bookBonuses},
	{"hand-and-foot", "two hands each, and five books to go out", append([]Key{wildBook}, bookBonuses...)},
	{"hand-and-foot-family", "two hands of 11, and two books to go out", bookBonuses},
	{"jamaican-kalooki", "nine contracts of threes and fours", []Key{setNaturals, wildsApart, buys, RummyMultiplier}},
	{"phases", "ten phases, each player at their own pace", []Key{advance}},
	{"five-suits", "stars are a fifth suit; deal 3 up to 13", []Key{wild}},
	{"tiles", "numbered tiles; the winner collects the racks", []Key{opening, Scoring}},
}

func (r Rules) outline() (found outline, has bool) {
	name := cmp.Or(r.builtInPreset(), string(r.game))
	if at := slices.IndexFunc(outlines, func(o outline) bool { return o.name == name }); at >= 0 {
		return outlines[at], true
	}
	return found, false
}

// About says in a few words how a built-in preset is played, if it is a game in its own right. Of any other it says nothing.
func (r Rules) About() string {
	found, _ := r.outline()
	return found.about
}

// isTheTables reports whether the table has changed a rule. What a preset with an outline sets is no change.
func (r Rules) isTheTables(rule Rule) bool {
	found, has := r.outline()
	if !has || found.about == "" {
		return r.differs(rule)
	}
	return slices.ContainsFunc(r.Of(rule), func(s Setting) bool { return s.Origin != Default && s.Origin != presetOrigin+found.name })
}

// isHeadline reports whether a rule is in the summary even when it is by the book.
func (r Rules) isHeadline(rule Rule) bool {
	if found, has := r.outline(); has {
		return slices.Contains(found.told, rule.key)
	}
	return rule.headline && !isOff(r.text(rule.key))
}
