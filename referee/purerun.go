package referee

import (
	"iter"
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
)

// PureRun is the condition of Indian rummy: melds are not counted only in a hand that has two runs, one of them pure.
// With no pure run, every card counts. The values say what is exempt in a hand that has a pure run and no second run.
// Zero is no such condition. Under any other value a hand is counted without lay-offs.
type PureRun uint8

// What a hand with a pure run alone does not count.
const (
	ExemptNothing PureRun = iota + 1
	ExemptPureRun
	ExemptEveryMeld
)

const (
	noPureRun      = "There is no pure run, so every card counts."
	noSecondRun    = "There is a pure run but no second run, so every card counts."
	onlyThePureRun = "There is no second run, so every card counts but the pure run."
)

// arrangeAroundPureRun tries each pure run in turn, and arranges the rest around it. It would not do to arrange the hand
// freely and then look for one: of 4♥ 5♥ 6♥ 6♠ 6♦ 10♣ J♣ Joker, the least is left by the set of sixes,
// which breaks up the only pure run.
func (r *Rules) arrangeAroundPureRun(limit int, cards []card.Card) (Layout, error) {
	best := Layout{Unmelded: slices.Clone(cards), Deadwood: r.Count(cards), Remark: noPureRun}
	limit = min(limit, best.Deadwood+1)
	for pure := range r.pureRuns(cards) {
		if best.Remark == noPureRun {
			best.Remark = noSecondRun
		}
		layout, err := r.arrangeBeside(pure, remove(cards, pure.Cards...), limit)
		if err != nil {
			return Layout{}, err
		}
		if layout.Deadwood < limit {
			best, limit = layout, layout.Deadwood
		}
		if limit == 0 {
			break
		}
	}
	return best, nil
}

// arrangeBeside returns the best layout of a pure run and the rest of the hand, if that leaves less than the limit.
func (r *Rules) arrangeBeside(pure Meld, rest []card.Card, limit int) (Layout, error) {
	h := r.newHand(rest)
	defer h.release()
	h.findMelds()
	layout, err := h.bestLayout(rest, goal{below: limit, withRun: r.PureRun != ExemptEveryMeld})
	if layout.Deadwood == impossible && r.PureRun == ExemptPureRun {
		layout = Layout{Unmelded: rest, Deadwood: r.Count(rest), Remark: onlyThePureRun}
	}
	layout.Melds = slices.Insert(layout.Melds, 0, pure)
	return layout, err
}

// pureRuns yields the pure runs that a hand holds, but for those long enough to be laid as two, which is never worse.
func (r *Rules) pureRuns(cards []card.Card) iter.Seq[Meld] {
	return func(yield func(Meld) bool) {
		held, _ := gridOf(cards)
		for starts := held; starts != 0; starts &= starts - 1 {
			first := starts.first()
			copies := pie.Filter(cards, func(c card.Card) bool { return c == first })
			if run := r.identicalRun(copies[:min(len(copies), 3)]); run != nil && !yield(run[0]) {
				return
			}
			for length := max(r.MinRun, 1); length < 2*r.MinRun && length <= suitSize; length++ {
				if held.countInRow(first, length) < length || !r.allowsRun(int(first.Rank), int(first.Rank)+length-1) {
					break
				}
				if !yield(pureRunFrom(first, length)) {
					return
				}
			}
		}
	}
}

func pureRunFrom(first card.Card, length int) Meld {
	run := Meld{Cards: make([]card.Card, length), Kind: Run, Rank: first.Rank, suit: first.Suit}
	for i := range run.Cards {
		run.Cards[i] = card.Card{Rank: rankAt(run.low() + i), Suit: first.Suit}
	}
	return run
}

// asTheyStandWithoutPureRun counts a hand that has bare ranks in it. Its sets are of no account until it shows a pure run.
func (r *Rules) asTheyStandWithoutPureRun(hand []card.Card) (Layout, error) {
	for pure := range r.pureRuns(hand) {
		return Layout{}, fault(NeedsSuits, "%s is a pure run. Type the suits of the whole hand, or leave out the melded cards.", pure)
	}
	return Layout{Unmelded: slices.Clone(hand), Deadwood: r.Count(hand)}, nil
}

// bestReading returns the reading that a hand is counted by.
func (r *Rules) bestReading(readings []Meld) Meld {
	if r.PureRun == 0 {
		return readings[0]
	}
	return bestForShow(readings)
}

// bestForShow returns the reading of a group that does most for the condition: a pure run, else any run.
func bestForShow(readings []Meld) Meld {
	if i := slices.IndexFunc(readings, Meld.Pure); i >= 0 {
		return readings[i]
	}
	return readings[max(slices.IndexFunc(readings, isRun), 0)]
}

func isRun(m Meld) bool { return m.Kind == Run }

// AsItLies counts a hand in the groups that it lies in. A group that is no meld counts, and under [PureRun] so do the
// melds that it does not exempt. The error is a [*Fault].
func (r *Rules) AsItLies(groups ...[]card.Card) (Layout, error) {
	if err := r.checkCards(nil, groups); err != nil {
		return Layout{}, err
	}
	var layout Layout
	for _, group := range groups {
		switch {
		case len(r.readings(group)) > 0:
			layout.Melds = append(layout.Melds, r.bestReading(r.readings(group)))
		case r.meldsInSomeSuits(group):
			return Layout{}, r.askForSuits(group)
		}
	}
	layout.Melds, layout.Remark = r.exempt(layout.Melds)
	layout.Unmelded = remove(slices.Concat(groups...), slices.Concat(Groups(layout.Melds)...)...)
	layout.Deadwood = r.Count(layout.Unmelded)
	return layout, nil
}

// exempt returns those of a hand's melds that are not counted, and if that is not all of them, the reason.
func (r *Rules) exempt(melds []Meld) (exempt []Meld, remark string) {
	pure := slices.IndexFunc(melds, Meld.Pure)
	switch {
	case r.PureRun == 0:
		return melds, ""
	case pure < 0:
		return nil, noPureRun
	case len(pie.Filter(melds, isRun)) > 1 || r.PureRun == ExemptEveryMeld:
		return melds, ""
	case r.PureRun == ExemptPureRun:
		return melds[pure : pure+1], onlyThePureRun
	}
	return nil, noSecondRun
}
