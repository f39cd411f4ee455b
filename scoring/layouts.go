package scoring

import (
	"fmt"
	"slices"
	"strings"

	"github.com/example/rummy/referee"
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
	layouts, all, err := j.referee.BestLayouts(j.caller.Held.cards(), layoutsTried)
	if err != nil {
		return err
	}
	var differing, alike []string
	outcomes := map[string]bool{}
	for _, layout := range layouts {
		declared := asDeclared(layout)
		outcome, err := j.outcomeWith(declared)
		if err != nil {
			return err
		}
		if text := string(j.caller.Call) + " " + declared.typed(); outcomes[outcome] {
			alike = append(alike, text)
		} else {
			differing, outcomes[outcome] = append(differing, text), true
		}
	}
	if all && len(outcomes) == 1 {
		return nil
	}
	return j.needLayout(append(differing, alike...))
}

func (j *judge) layoutCouldMatter() bool {
	return j.caller != nil && j.caller.Held.isCards() && !j.caller.Held.Grouped && j.caller.Melds != nil && !j.caller.WinsGame &&
		j.mayLayOff() && slices.ContainsFunc(j.others, func(h *hand) bool { return h.Held.isCards() })
}

func asDeclared(layout referee.Layout) *holding {
	declared := &holding{Grouped: true}
	for _, meld := range layout.Melds {
		declared.Groups = append(declared.Groups, group{Cards: meld.Cards})
	}
	if len(layout.Unmelded) > 0 {
		declared.Groups = append(declared.Groups, group{Cards: layout.Unmelded})
	}
	return declared
}

// typed writes declared groups as they would be entered.
func (h *holding) typed() string {
	var groups []string
	for _, g := range h.Groups {
		groups = append(groups, g.Cards.codes())
	}
	if len(groups) == 1 {
		return groups[0] + " /"
	}
	return strings.Join(groups, " / ")
}

// outcomeWith returns everyone's points, had the knocker declared these groups.
func (j *judge) outcomeWith(declared *holding) (string, error) {
	again := *j
	again.round = j.unjudged()
	if err := again.findCaller(again.playing(), false); err != nil {
		return "", err
	}
	again.caller.Held = declared
	if err := again.countAndSettle(); err != nil {
		return "", err
	}
	var points []int
	for _, h := range again.Hands {
		points = append(points, h.Points)
	}
	return fmt.Sprint(points), nil
}

func (j *judge) needLayout(choices []string) *Need {
	name := j.name(j.caller)
	need := &Need{
		Question: "Which is on the table?", Choices: choices[:min(len(choices), layoutsShown)], player: name,
		Help:    "The score depends on how " + name + "'s melds lie. Type a number, or the groups with / between them.",
		message: name + "'s cards can lie in more than one way, and the score depends on which. Enter the one on the table:",
	}
	for _, choice := range need.Choices {
		need.message += "\n  " + name + ": " + choice
	}
	if len(choices) > layoutsShown {
		need.message += "\nThere are more. Type the groups as they lie, with / between them."
	}
	return need
}
