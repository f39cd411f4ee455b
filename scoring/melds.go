package scoring

import (
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// This file holds the questions on melds that the games put to the referee.

// checkMeld returns a declared meld in order, or refuses it.
func (j *judge) checkMeld(h *hand, group []card.Card) (cards, error) {
	if melds, err := j.referee.Check(group); err == nil {
		return melds[0].Cards, nil
	}
	return nil, j.consult(j.name(h)+": ", func(r *referee.Rules) error {
		_, err := r.Check(group)
		return err
	})
}

// isNoMeld reports a plain no, without the search for a rule that would allow the cards.
func (j *judge) isNoMeld(group []card.Card) bool {
	_, err := j.referee.Check(group)
	return referee.IsRuling(err)
}

// couldBeMeld reads cards as a meld of any length, in whatever suit the bare ones need.
func (j *judge) couldBeMeld(group []card.Card) (referee.Meld, bool) {
	loose := j.withAnySupply()
	loose.MinRun, loose.RepeatSuits = 3, true
	for suit := card.Clubs; suit <= card.Spades; suit++ {
		if melds, err := loose.Check(card.InSuit(group, suit)); err == nil {
			return melds[0], true
		}
	}
	return referee.Meld{}, false
}

// couldHoldRun reports whether a hand with no set in it has a run, in some suit for its bare ranks.
func (j *judge) couldHoldRun(held []card.Card) bool {
	loose := j.withAnySupply()
	for suit := card.Clubs; suit <= card.Spades; suit++ {
		if layout, err := loose.Arrange(card.InSuit(held, suit)); err == nil && len(layout.Melds) > 0 {
			return true
		}
	}
	return false
}

// withAnySupply returns the referee's rules with packs enough for cards whose suits are made up.
func (j *judge) withAnySupply() *referee.Rules {
	loose := *j.referee
	loose.Packs *= 4
	return &loose
}

// unlessRuling drops the referee's plain no, and keeps a fault that says there can be no ruling.
func unlessRuling(err error) error {
	if referee.IsRuling(err) {
		return nil
	}
	return err
}
