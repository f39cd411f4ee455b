package question

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// knockScore answers "I knocked with 9 and he has 4", in a game where the two counts settle it.
func (r *reading) knockScore() *Answer {
	if !r.rules.Has(houserules.BoxBonus) {
		return nil
	}
	counts := r.counts()
	var points []int
	for _, at := range counts {
		n, _, ok := r.deadwood(r.items[at])
		if !ok || cues().Has("lays-off-so-much", r.words[:at]) {
			return nil
		}
		points = append(points, n)
	}
	isGin := r.says("goes-gin") && !r.knocks()
	switch {
	case isGin && (len(points) == 1 || len(points) == 2 && slices.Contains(points, 0)):
		if r.says("big-gin") {
			return r.score("A big gin", "big-gin", slices.Max(points))
		}
		return r.score("A gin", "gin", slices.Max(points))
	case !r.knocks() || r.says("may-knock") && !r.says("asks-score"):
	case len(points) == 1 && r.says("both-have"):
		return r.scoreKnock(points[0], points[0])
	case len(points) == 2:
		if knocker := slices.Index(counts, r.boundToKnock(counts)); knocker >= 0 {
			return r.scoreKnock(points[knocker], points[1-knocker])
		}
	}
	return nil
}

// scoreKnock says why not, if the knocker's count is too high for a knock.
func (r *reading) scoreKnock(knocker, defender int) *Answer {
	if scored := r.score(fmt.Sprint("A knock with ", knocker), "knock "+asPoints(knocker), defender); scored != nil {
		return scored
	}
	return r.ruleOnKnock(knocker, nil)
}

// score words what a round with that entry comes to. It returns nil if the round is refused.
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
