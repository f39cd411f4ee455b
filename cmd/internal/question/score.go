package question

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring"
)

// knockScore answers "I knocked with 9 and he has 4", in a game where the two counts settle it.
func (r *reading) knockScore() *Answer {
	if !r.rules.Has(houserules.BoxBonus) {
		return nil
	}
	r.splitPairOfCounts()
	counts, points, ok := r.afterLayOffs(r.counts())
	isGin := r.says("goes-gin") && !r.knocks()
	switch {
	case !ok:
	case isGin && (len(counts) == 1 || len(counts) == 2 && slices.Contains(points, 0)):
		call := "gin"
		if r.says("big-gin") {
			call = "big-gin"
		}
		return r.score("A "+strings.ReplaceAll(call, "-", " "), call, slices.Max(points))
	case len(counts) == 2 && (r.knocks() || r.says("undercut")) && (r.says("asks-score") || !r.says("may-knock")):
		if knocker := r.knockerOf(counts, points); knocker >= 0 {
			scored := r.score(fmt.Sprint("A knock with ", points[knocker]), "knock "+asPoints(points[knocker]), points[1-knocker])
			if scored == nil {
				return r.ruleOnKnock(points[knocker], nil)
			}
			return scored
		}
	}
	return nil
}

// splitPairOfCounts reads the 9 4 of "undercut 9 4", and the 6 of "we both have 6", as two numbers.
func (r *reading) splitPairOfCounts() {
	places := r.places(cardsMark, numberMark)
	if len(places) == 1 && r.words[places[0]] == numberMark && r.says("both-have") {
		r.replace(places[0], 0, numberMark, r.items[places[0]])
		return
	}
	if len(places) != 1 || len(r.cards) != 2 || !r.says("undercut") || r.isAt("article", places[0]-1) {
		return
	}
	if !slices.ContainsFunc(r.cards, func(c card.Card) bool { return !c.Bare() || c.Rank > card.Ten }) {
		r.replace(places[0], 1, numberMark, item{number: int(r.cards[1].Rank)})
		r.replace(places[0], 0, numberMark, item{number: int(r.cards[0].Rank)})
	}
}

// afterLayOffs returns the counts and their points, with "20, and lays off 8" and "20, which lay-offs bring down to 12" each as one.
func (r *reading) afterLayOffs(all []int) (counts, points []int, ok bool) {
	from := 0
	for i, at := range all {
		n, _, ok := r.deadwood(r.items[at])
		lead := r.words[from:at]
		isLast := i == len(all)-1 && len(all) == 3 && r.says("lay-off")
		switch {
		case !ok:
			return nil, nil, false
		case cues().Has("lays-off-so-much", lead):
			if !isLast || r.boundToKnock(all) != all[0] || n > points[1] {
				return nil, nil, false
			}
			points[1] -= n
		case isLast && r.boundToKnock(all) == all[0] && (cues().Has("comes-to", lead) || cues().Has("after-lay-off", r.words[at+1:])):
			points[1] = n
		default:
			counts, points = append(counts, at), append(points, n)
		}
		from = at + 1
	}
	return counts, points, true
}

// knockerOf returns which of two counts is the knocker's, or -1 if the words do not say.
func (r *reading) knockerOf(counts, points []int) int {
	knock := max(cues().Index("knock", r.words), cues().Index("goes-down", r.words))
	knocker, first, second := r.subjectOf(knock), r.subjectOf(counts[0]), r.subjectOf(counts[1])
	switch bound := r.boundToKnock(counts); {
	case bound >= 0:
		return slices.Index(counts, bound)
	case points[0] == points[1]:
		return 0
	case knock >= 0 && first != second && (knocker == first || knocker == second):
		return slices.Index([]string{first, second}, knocker)
	case knock >= 0 && knocker != "" && knocker != "me" && (first == "me") != (second == "me"):
		return 1 - slices.Index([]string{first, second}, "me")
	case r.says("undercut") && !r.says("asks-undercut"):
		return slices.Index(points, slices.Max(points))
	case knock == counts[0]+1:
		return 0
	}
	return -1
}

// subjectOf returns who was last spoken of before a place: a name, me, or the other.
func (r *reading) subjectOf(at int) string {
	for at--; at >= 0; at-- {
		switch {
		case r.words[at] == nameMark:
			return r.items[at].name
		case r.isAt("me", at):
			return "me"
		case r.isAt("other", at):
			return "the other"
		}
	}
	return ""
}

func (r *reading) score(what, entry string, against int) *Answer {
	ruling, err := r.trial(entry, asPoints(against))
	if err != nil {
		return nil
	}
	winner, topic := ruling.Hands[0], strings.TrimPrefix(strings.Fields(entry)[0], "big-")
	text := fmt.Sprintf("%s against %d", what, against)
	if ruling.Hands[1].Steps != nil {
		winner, topic, text = ruling.Hands[1], "undercut", text+" is undercut: the defender"
	}
	text += fmt.Sprint(" scores ", winner.Points)
	if len(winner.Steps) > 1 {
		text += " (" + strings.Join(pie.Map(winner.Steps, func(s scoring.Step) string { return strconv.Itoa(s.Points) }), " + ") + ")"
	}
	return &Answer{Text: text + ".", Points: &winner.Points, topic: topic}
}
