package referee

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
)

// CheckShow rules on a show in Indian rummy: every card is melded, with two runs or more, one of them pure.
// It returns the melds. One group is a hand to be arranged. Of several groups each must be a meld, and a run of six may
// count as two. The number of cards is for the caller to check. The error is a [*Fault].
func (r *Rules) CheckShow(groups ...[]card.Card) ([]Meld, error) {
	if len(groups) == 1 {
		return r.findShow(groups[0])
	}
	melds, err := r.checkGroupedShow(groups)
	if kind := kindOf(err); kind == NotAMeld || kind == NoShow {
		if regrouped, _ := r.findShow(slices.Concat(groups...)); regrouped != nil {
			return nil, fault(kind, "%v Laid as %s, the cards would be a show.", err, card.Join(Groups(regrouped)...))
		}
	}
	return melds, err
}

func (r *Rules) checkGroupedShow(groups [][]card.Card) ([]Meld, error) {
	readings, err := r.readAll(nil, groups)
	if err != nil {
		return nil, err
	}
	melds := make([]Meld, len(groups))
	for i := range groups {
		melds[i] = bestForShow(readings[i])
	}
	if lackOfShow(melds) == "" {
		return melds, nil
	}
	for i := range melds {
		for _, two := range r.waysToLayAsTwo(readings[i]) {
			if split := slices.Concat(melds[:i], two, melds[i+1:]); lackOfShow(split) == "" {
				return split, nil
			}
		}
	}
	return nil, fault(NoShow, "%s is not a show: %s.", card.Join(groups...), lackOfShow(melds))
}

// lackOfShow says what keeps melds from being a show, if anything does.
func lackOfShow(melds []Meld) string {
	switch {
	case !slices.ContainsFunc(melds, Meld.Pure):
		return "it has no pure run, one with no wild card standing in"
	case len(pie.Filter(melds, isRun)) < 2:
		return "it has only one run, and a show needs two"
	}
	return ""
}

// waysToLayAsTwo cuts a long run in two at each place that it can: 2♥ 3♥ 4♥ 5♥ Joker 7♥ holds a pure run and another.
func (r *Rules) waysToLayAsTwo(readings []Meld) (ways [][]Meld) {
	for _, run := range readings {
		for cut := r.MinRun; isRun(run) && cut <= len(run.Cards)-r.MinRun; cut++ {
			lower, lowerOK := r.asRun(run.Cards[:cut], run.suit, run.low())
			upper, upperOK := r.asRun(run.Cards[cut:], run.suit, run.low()+cut)
			if lowerOK && upperOK {
				ways = append(ways, []Meld{lower, upper})
			}
		}
	}
	return ways
}

func (r *Rules) findShow(hand []card.Card) ([]Meld, error) {
	if _, err := r.readTable(hand, nil); err != nil {
		return nil, err
	}
	if anyBare(hand) {
		return nil, r.dependsOnSuits("is a show", hand)
	}
	counting := r.withEffort().countingCards()
	counting.PureRun = ExemptNothing
	layout, err := counting.arrangeAroundPureRun(1, hand)
	if err != nil || len(layout.Melds) > 0 {
		return layout.Melds, err
	}
	counting.PureRun = ExemptEveryMeld
	nearest, err := counting.arrangeAroundPureRun(impossible, hand)
	switch {
	case err != nil:
		return nil, err
	case len(nearest.Melds) > 0 && len(nearest.Unmelded) > 0:
		return nil, fault(NoShow, "%s is not a show: beside a pure run, the most that can be melded is %s, which leaves %s.",
			card.Join(hand), card.Join(Groups(nearest.Melds)...), card.Join(nearest.Unmelded))
	}
	return nil, fault(NoShow, "%s is not a show: %s.", card.Join(hand), lackOfShow(nearest.Melds))
}
