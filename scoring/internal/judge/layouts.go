package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/example/rummy/referee"
	"github.com/example/rummy/scoring/internal/event"
)

const (
	layoutsTried = 200
	layoutsShown = 9
)

// checkOtherLayouts asks which layout lies on the table, if the knocker has several and the score depends on it.
// With 4♠ 5♠ 6♠ 7♠ 7♥ 7♦ 7♣, the 7♠ may be in the run or in the set, and only in the run does it let 8♠ be laid off.
func (j *judge) checkOtherLayouts() error {
	if !j.layoutCouldMatter() {
		return nil
	}
	knocker := j.seen.Caller
	layouts, all, err := j.seen.Referee.BestLayouts(knocker.Held.Cards(), layoutsTried)
	if err != nil {
		return err
	}
	var differing, alike []Choice
	outcomes := map[string]bool{}
	for _, layout := range layouts {
		declared := asDeclared(layout)
		outcome, err := j.outcomeWith(declared)
		if err != nil {
			return err
		}
		choice := Choice{Shown: string(knocker.Call) + " " + typed(declared), Hand: typed(declared)}
		if outcomes[outcome] {
			alike = append(alike, choice)
		} else {
			differing, outcomes[outcome] = append(differing, choice), true
		}
	}
	if all && len(outcomes) == 1 {
		return nil
	}
	return j.needLayout(append(differing, alike...))
}

func (j *judge) layoutCouldMatter() bool {
	knocker := j.seen.Caller
	wasArranged := knocker != nil && knocker.Held.IsCards() && !knocker.Held.Grouped && knocker.Melds != nil
	return wasArranged && !knocker.WinsGame && j.seen.MayLayOff() &&
		slices.ContainsFunc(j.seen.Others(), func(h *event.Hand) bool { return h.Held.IsCards() })
}

func asDeclared(layout referee.Layout) *event.Holding {
	declared := &event.Holding{Grouped: true}
	for _, meld := range layout.Melds {
		declared.Groups = append(declared.Groups, event.Group{Cards: meld.Cards})
	}
	if len(layout.Unmelded) > 0 {
		declared.Groups = append(declared.Groups, event.Group{Cards: layout.Unmelded})
	}
	return declared
}

// typed writes declared groups as they would be entered.
func typed(declared *event.Holding) string {
	var groups []string
	for _, g := range declared.Groups {
		groups = append(groups, event.Codes(g.Cards))
	}
	if len(groups) == 1 {
		return groups[0] + " /"
	}
	return strings.Join(groups, " / ")
}

// outcomeWith returns everyone's points, had the knocker declared these groups.
func (j *judge) outcomeWith(declared *event.Holding) (string, error) {
	again := *j
	again.round = j.round.Unjudged()
	again.seen = j.asTheGameSees(again.round)
	again.seen.Caller = again.round.HandOf(j.seen.Caller.Player)
	again.seen.Caller.Held = declared
	if err := again.countAndSettle(); err != nil {
		return "", err
	}
	var points []int
	for _, h := range again.round.Hands {
		points = append(points, h.Points)
	}
	return fmt.Sprint(points), nil
}

func (j *judge) needLayout(choices []Choice) *Need {
	name := j.name(j.seen.Caller)
	need := &Need{
		Want: WantLayout, Player: name, Question: "Which is on the table?", Choices: choices[:min(len(choices), layoutsShown)],
		Help:    "The score depends on how " + name + "'s melds lie. Type a number, or the groups with / between them.",
		Message: name + "'s cards can lie in more than one way, and the score depends on which. Enter the one on the table:",
	}
	for _, choice := range need.Choices {
		need.Message += "\n  " + name + ": " + choice.Shown
	}
	if len(choices) > layoutsShown {
		need.Message += "\nThere are more. Type the groups as they lie, with / between them."
	}
	return need
}
