package claim

import (
	"fmt"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// checkMelds gives the melds' worth too, where there is an opening.
func (c Claim) checkMelds(r *referee.Rules, shown cardsShown) (Verdict, error) {
	melds, err := r.Check(shown.groups...)
	yes := meldsVerdict(r, melds)
	if c.isRumino(r, shown.cards()) && len(shown.groups) == 1 {
		yes.Message = card.Join(shown.cards()) + " is a Rumino, which wins the game at once."
		return yes, nil
	}
	if err != nil {
		return Verdict{}, err
	}
	if r.Opening.Minimum > 0 {
		melds, worth, _ := r.CheckOpening(shown.groups...) // melds that are short of an opening are still melds
		yes = meldsVerdict(r, melds)
		yes.Points = &worth
		needs := fmt.Sprint(", and an opening needs ", r.Opening.Minimum)
		if c.openingsDiffer {
			needs = ""
		}
		yes.Message += fmt.Sprintf(" That is worth %d%s.", worth, needs)
	}
	yes.Notes = c.noteOnShow(r, shown)
	for _, m := range melds {
		if kind, isBook := c.Rules.BookOf(m.Cards); isBook {
			yes.Notes = append(yes.Notes, shown.asNamed(fmt.Sprintf("%s is a %s book.", m, kind)))
		}
	}
	return yes, nil
}

// isRumino reports whether the cards are seven of a rank or a run of seven, in the game that they win. No limit on sets binds them.
func (c Claim) isRumino(r *referee.Rules, cards []card.Card) bool {
	const size = 7
	if !c.Rules.Has(houserules.RuminoWilds) || len(cards) != size {
		return false
	}
	anySeven := *r
	anySeven.MaxSet, anySeven.RepeatSuits, anySeven.MinRun = 0, true, min(r.MinRun, size)
	if !c.Rules.Yes(houserules.RuminoWilds) {
		anySeven.WildLimit = 0
	}
	_, err := anySeven.Check(cards)
	return err == nil
}

// meldsVerdict says what each meld is.
func meldsVerdict(r *referee.Rules, melds []referee.Meld) Verdict {
	yes := Verdict{Message: meldsInWords(melds)}
	if r.PureRun != 0 {
		yes.Message = meldsOfShow(melds)
	}
	if len(melds) == 1 {
		yes.Kind = melds[0].Kind.String()
	}
	if len(melds) == 1 && melds[0].Kind == referee.Run {
		yes.Pure = new(melds[0].Pure())
	}
	return yes
}
