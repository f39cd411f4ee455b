package claim

import (
	"fmt"

	"github.com/example/rummy/referee"
)

// errMiscounted is a no to a show of the wrong number of cards, which is more likely a slip in the typing than in the play.
var errMiscounted = &referee.Fault{Kind: referee.NoShow}

func (c Claim) checkShow(r *referee.Rules, shown cardsShown) (Verdict, error) {
	held, dealt := len(shown.cards()), c.dealt()
	switch {
	case r.PureRun == 0:
		return Verdict{}, fmt.Errorf("%s has no shows. Add --game indian, or leave out --show.", c.Rules.Title())
	case held == dealt+1:
		return Verdict{}, reworded{errMiscounted, fmt.Sprintf("A show is %d cards, and that is %d. Leave out the discard.", dealt, held)}
	case held != dealt:
		return Verdict{}, reworded{errMiscounted, fmt.Sprintf("A show is %d cards, and that is %d.", dealt, held)}
	}
	melds, err := r.CheckShow(shown.groups...)
	return Verdict{Message: "That is a show: " + meldsOfShow(melds)}, err
}

func (c Claim) dealt() int { return c.Rules.HandSize(c.Rules.Table.Players, c.Rules.Table.Round) }

func (c Claim) isWholeHandToShow(r *referee.Rules, shown cardsShown) bool {
	return r.PureRun != 0 && len(shown.cards()) == c.dealt()
}

// isUngroupedShow reports whether the cards can only be meant as a show: they are a whole hand, and no one meld.
func (c Claim) isUngroupedShow(r *referee.Rules, shown cardsShown) bool {
	if !c.isWholeHandToShow(r, shown) || len(shown.groups) > 1 {
		return false
	}
	_, err := r.Check(shown.groups...)
	return faultKind(err) == referee.NotAMeld
}

// noteOnShow says whether melds that make up a whole hand are a show too.
func (c Claim) noteOnShow(r *referee.Rules, shown cardsShown) []string {
	if !c.isWholeHandToShow(r, shown) {
		return nil
	}
	_, err := r.CheckShow(shown.groups...)
	switch {
	case err == nil:
		return []string{"Together they are a show."}
	case lacksCut(c.Rules):
		return []string{"Whether they are a show depends on which rank is wild. Give the card that was cut, as in --cut 9."}
	}
	return []string{err.Error()}
}
