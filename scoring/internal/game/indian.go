package game

import (
	"errors"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/refusal"
)

// In Indian one player shows thirteen melded cards, with a pure run and a second run. The others are charged
// what they cannot meld, which without those two runs may be everything, unless they dropped for a fixed price.
var indian = Game{
	Form:     entry.Form{Calls: []entry.Call{showing, firstDrop, middleDrop, wrongShow}},
	Ask:      askForIndianHand,
	Ended:    byCallOrZero,
	MostHeld: asDealt,
	Count:    countIndian,
	Settle:   chargeLosers,
}

var (
	showing    = entry.Call{Word: "show", Did: "showed", Effect: entry.Ends, Also: []string{"out", "declare", "declared"}}
	firstDrop  = entry.Call{Word: "drop", Did: "dropped", Effect: entry.Leaves, Also: []string{"first-drop", "d", "pack"}}
	middleDrop = entry.Call{Word: "middle-drop", Did: "dropped in the middle", Effect: entry.Leaves, Also: []string{"m"}}
	wrongShow  = entry.Call{Word: "wrong-show", Did: "made a wrong show", Effect: entry.Leaves, Also: []string{"w"}, IsRare: true}
)

func askForIndianHand(*Round, *event.Hand) Question {
	return Question{"count", "25", "Type the points (25), the cards that count (K 4 5), or the whole hand with suits. " +
		"Type d for a drop, m for a middle drop, or w for a wrong show."}
}

var priceOf = map[event.Call]houserules.Limit{
	firstDrop.Word: houserules.FirstDrop, middleDrop.Word: houserules.MiddleDrop, wrongShow.Word: houserules.Limit(houserules.WrongShow),
}

func countIndian(r *Round, h *event.Hand) error {
	switch held := h.Held.Cards(); {
	case r.Form.Meaning(h.Call).Effect == entry.Leaves:
		return countDrop(r, h)
	case h == r.Caller:
		return checkShow(r, h)
	case h.IsBlank():
		return ErrNoHand
	case len(held) == r.Dealt && !hasBareRank(held):
		return countWholeHand(r, h)
	case len(held) >= r.Dealt-1 || h.Held.Grouped:
		h.Note("Only all %d cards, each with its suit, are arranged. These are counted as they stand.", r.Dealt)
	}
	r.countAsItStands(h)
	return nil
}

func countDrop(r *Round, h *event.Hand) error {
	price, isAllowed := r.Rules.Limit(priceOf[h.Call])
	if !isAllowed {
		return refusal.New("%s cannot %s: this table has %s=none.", r.Name(h), h.Call, priceOf[h.Call]).Advise("Enter the hand, or give that rule a price.")
	}
	h.Count = price
	return nil
}

// checkShow needs no cards, and checks those that are given.
func checkShow(r *Round, h *event.Hand) error {
	const advice = "If it was shown, enter wrong-show for %s, and show for whoever won."
	held := len(h.Held.Cards())
	switch {
	case h.Held.IsPoints() && h.Held.Points() > 0:
		return refusal.New("%s cannot show with %d left: a show melds every card.", r.Name(h), h.Held.Points()).Advise(advice, r.Name(h))
	case held == 0:
		return nil
	case held < r.Dealt:
		return refusal.New("%s has %d cards, and a show is all %d.", r.Name(h), held, r.Dealt).
			Advise("Enter them all, or show alone. If the show was false, enter wrong-show.")
	}
	melds, err := r.Referee.CheckShow(h.Held.CardsByGroup()...)
	if err == nil {
		h.Melds = referee.Groups(melds)
		return nil
	}
	err = r.Consult(r.Name(h)+": ", func(rules *referee.Rules) error {
		_, err := rules.CheckShow(h.Held.CardsByGroup()...)
		return err
	})
	if no, isNo := errors.AsType[*refusal.Error](err); isNo {
		return no.Advise(advice, r.Name(h))
	}
	return err
}

// countWholeHand finds the lowest count, unless the cards are given in groups, which stand as they lie.
func countWholeHand(r *Round, h *event.Hand) (err error) {
	var layout referee.Layout
	if h.Held.Grouped {
		layout, err = r.Referee.AsItLies(h.Held.CardsByGroup()...)
	} else {
		layout, err = r.Referee.Arrange(h.Held.Cards())
	}
	h.Melds, h.Unmelded, h.Count = meldsOf(layout), layout.Unmelded, layout.Deadwood
	if layout.Remark != "" {
		h.Note("%s", layout.Remark)
	}
	if h.Held.Grouped {
		noteBetterLayout(r, h, nil)
	}
	return err
}
