package question

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring"
)

// This file answers questions about a knock, by scoring it as a round of a game that is never saved.

// trial scores a round between a knocker and a defender, of whom the entries may give only the first.
func (r *reading) trial(entries ...string) (*scoring.Ruling, error) {
	players := []string{"the knocker", "the defender"}
	game, err := scoring.New(app.Stamp(), scoring.Setup{Rules: r.rules.Rules, Players: players})
	if err != nil {
		return nil, err
	}
	var play scoring.Play
	for i, text := range entries {
		play.Entries = append(play.Entries, scoring.Entry{Player: players[i], Text: text})
	}
	if game, err = game.Record(app.Stamp(), play); err != nil {
		return nil, err
	}
	return game.Last().Ruling, nil
}

// deadwood returns what the number or the cards at a place count, and the cards that do.
func (r *reading) deadwood(at int) (points int, unmelded []card.Card, ok bool) {
	it := r.items[at]
	if r.words[at] == numberMark {
		return it.number, nil, true
	}
	rest := slices.Clone(it.cards)
	for _, c := range it.melded {
		i := slices.Index(rest, c)
		rest = slices.Delete(rest, i, i+1)
	}
	if !slices.ContainsFunc(it.cards, card.Card.Bare) {
		rest = it.cards
	} else if len(rest) == 0 { // "three twos left over" are not meant as a meld
		return 0, nil, false
	}
	best, err := r.referee.Arrange(rest)
	return best.Deadwood, best.Unmelded, err == nil && r.doubt == nil
}

func (r *reading) knocks() bool {
	return r.rules.Has(houserules.KnockLimit) && (r.says("knock") || r.says("goes-down"))
}

// counts returns the places of what may be someone's deadwood.
func (r *reading) counts() []int {
	return slices.DeleteFunc(r.places(cardsMark, numberMark), func(at int) bool {
		lead := r.words[max(at-3, 0):at]
		isMeld := r.items[at].melded != nil && len(r.items[at].melded) == len(r.items[at].cards)
		return len(r.places(cardsMark, numberMark)) > 1 && (isMeld || r.words[at] == numberMark && cues().Has("is-rule", lead))
	})
}

// mayKnock answers "can I knock with a king and an ace".
func (r *reading) mayKnock() *Answer {
	counts := r.counts()
	if len(counts) == 2 {
		counts = slices.DeleteFunc(counts, func(at int) bool { return cues().Has("is-total", r.words[max(at-3, 0):at]) })
	}
	if len(counts) == 2 && !r.says("asks-score") && r.boundToKnock(counts) >= 0 && r.words[counts[0]] == numberMark && r.words[counts[1]] == numberMark {
		counts = []int{r.boundToKnock(counts)}
	}
	if !r.knocks() || len(counts) == 0 || r.says("about-knocking") {
		return nil
	}
	if len(counts) > 1 {
		if slices.Contains(r.words, numberMark) || !r.isOneHand(counts) {
			return nil
		}
		for _, at := range counts[1:] {
			r.items[counts[0]].cards = slices.Concat(r.items[counts[0]].cards, r.items[at].cards)
			r.items[counts[0]].melded = slices.Concat(r.items[counts[0]].melded, r.items[at].melded)
		}
	}
	points, unmelded, ok := r.deadwood(counts[0])
	if !ok {
		return &Answer{Text: "What is the count? Give it as a number, or name just the cards that are not melded.", topic: "knock"}
	}
	_, err := r.trial("knock " + strconv.Itoa(points) + "+0")
	need, isTaken := errors.AsType[*scoring.Need](err)
	count := strconv.Itoa(points)
	if unmelded != nil {
		count = card.Join(unmelded) + " is " + count + ", which"
	}
	limit, hasLimit := r.rules.Limit(houserules.KnockLimit)
	switch isTaken = isTaken && need.For.Kind == scoring.WantHand; {
	case isTaken && hasLimit:
		return yesOrNo(true, "knock", "%s is low enough to knock, as the limit is %d.", count, limit)
	case isTaken:
		return yesOrNo(true, "knock", "%s will do for a knock, as there is no limit.", count)
	case errors.As(err, new(*scoring.Refusal)) && hasLimit && points > limit:
		return yesOrNo(false, "knock", "%s is too many to knock with, as the limit is %d.", count, limit)
	}
	return nil
}

// boundToKnock returns the one of the counts that follows the knock, as in "knocked with only 9", or -1.
func (r *reading) boundToKnock(counts []int) int {
	for _, at := range counts {
		from := at - 1
		for from >= 0 && !slices.Contains(counts, from) && !r.isAt("knock-with", from) {
			from--
		}
		if from >= 0 && !slices.Contains(counts, from) {
			return at
		}
	}
	return -1
}

// knockScore answers "I knocked with 9 and he has 4", in a game where the two counts settle it.
func (r *reading) knockScore() *Answer {
	if !r.rules.Has(houserules.BoxBonus) {
		return nil
	}
	r.splitPairOfCounts()
	counts, points, ok := r.afterLayOffs(r.counts())
	isGin := r.says("gin") && !r.says("named-gin") && !r.says("not-gin")
	switch {
	case !ok:
	case isGin && !r.knocks() && (len(counts) == 1 || len(counts) == 2 && slices.Contains(points, 0)) && !r.says("may-gin"):
		call := "gin"
		if r.says("big-gin") {
			call = "big-gin"
		}
		return r.score("A "+strings.ReplaceAll(call, "-", " "), call, slices.Max(points))
	case len(counts) == 2 && (r.knocks() || r.says("undercut")) && (r.says("asks-score") || !r.says("may-knock")):
		if knocker := r.knockerOf(counts, points); knocker >= 0 {
			return r.score(fmt.Sprint("A knock with ", points[knocker]), fmt.Sprintf("knock %d+0", points[knocker]), points[1-knocker])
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
		n, _, ok := r.deadwood(at)
		lead := r.words[from:at]
		isLast := i == len(all)-1 && len(all) == 3 && r.says("lay-off")
		switch {
		case !ok:
			return nil, nil, false
		case cues().Has("lays-off-so-much", lead) && !cues().Has("after-laying", lead):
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
	ruling, err := r.trial(entry, strconv.Itoa(against)+"+0")
	if errors.As(err, new(*scoring.Refusal)) {
		return yesOrNo(false, "knock", "%v", err)
	} else if err != nil {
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
