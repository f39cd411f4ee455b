package claim

import (
	"errors"
	"fmt"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// refuse words the referee's no, with the house rules that would each turn it into a yes, and what it costs.
func (c Claim) refuse(r *referee.Rules, verdict Verdict, shown cardsShown, no error) Verdict {
	allowedBy := c.Rules.AllowedBy(c.Rules.Table.Seated, func(other *referee.Rules) error {
		var err error
		cards := shown
		if other.Notation() != r.Notation() { // other rules may make JK a joker
			cards, err = c.read(other)
		}
		if err == nil {
			_, err = c.putTo(other, cards)
		}
		return err
	})
	advice, cost := adviceOnTyping(r, shown, no), ""
	if advice == nil {
		advice = c.cost(r, shown, no)
		cost = pie.First(advice)
	}
	return Verdict{
		Message: houserules.Explain(no.Error(), allowedBy...), AllowedBy: allowedBy,
		Points: verdict.Points, Rules: verdict.Rules, Notes: append(verdict.Notes, advice...), Cost: cost,
	}
}

// adviceOnTyping is for cards that are no meld as they were typed, but were most likely meant otherwise.
func adviceOnTyping(r *referee.Rules, shown cardsShown, no error) []string {
	cards := shown.cards()
	if faultKind(no) != referee.NotAMeld || len(shown.groups) > 1 || shown.onto != nil {
		return nil
	}
	if len(cards) == 2 && cards[0].Bare() && cards[0].Rank >= card.Three && cards[0].Rank <= card.Six && strings.HasSuffix(cards[1].Code(), "s") {
		count := [...]string{"three", "four", "five", "six"}[cards[0].Rank-card.Three]
		return []string{fmt.Sprintf("For %s cards of rank %s, type the count as a word: %[1]s %[2]ss.", count, cards[1].Rank)}
	}
	anyMelds := *r
	anyMelds.PureRun = 0
	if best, err := anyMelds.Arrange(cards); err == nil && len(best.Unmelded) == 0 {
		return []string{shown.asNamed("They could all be melded, as " + card.Join(referee.Groups(best.Melds)...) + ". Type / between melds.")}
	}
	return nil
}

// cost says what a refused play costs, if it costs anything. Where melds are laid only in a show, a bad one spoils the show.
func (c Claim) cost(r *referee.Rules, shown cardsShown, no error) []string {
	penalty := c.Rules.Number(houserules.InvalidMeldPenalty)
	switch kind := faultKind(no); {
	case kind == referee.ImpossibleCards, kind == referee.NoSwap, shown.swapsAlone, errors.Is(no, errMiscounted):
		return nil
	case r.PureRun != 0 && shown.onto != nil:
		return nil
	case r.PureRun != 0:
		return []string{fmt.Sprintf("If it was shown, it costs %d: enter wrong-show.", c.Rules.Number(houserules.WrongShow))}
	case penalty > 0:
		return []string{fmt.Sprintf("If it was laid down, it goes back and costs %d: penalty NAME", penalty)}
	}
	return nil
}

// faultKind returns 0 for anything but a fault of the referee's.
func faultKind(err error) referee.FaultKind {
	if fault, ok := errors.AsType[*referee.Fault](err); ok {
		return fault.Kind
	}
	return 0
}

// reworded is an error in other words, with the same exit code.
type reworded struct {
	cause   error
	message string
}

func (r reworded) Error() string { return r.message }
func (r reworded) Unwrap() error { return r.cause }
