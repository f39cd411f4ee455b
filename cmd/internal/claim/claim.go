// Package claim reads what a player says of some cards, and rules on it under a table's rules.
package claim

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// A Claim is that some cards are melds, or may be laid off or swapped, or make a contract, an opening or a show.
// It is put to the referee under the table's rules, and after a no, under others.
type Claim struct {
	Text  string
	Rules app.Rules // for one round, as [app.Rules.WithCut] gives them

	Contract      *string // as typed: its number, or now
	Opening, Show bool
	NotMelded     bool // the player who lays off or swaps has no meld of their own
}

var errNoCut = errors.New("That depends on which rank is wild. Give the card that was cut, as in --cut 9.")

// lacksCut reports whether the wild rank is that of a card cut, and nobody has said which.
func lacksCut(rules app.Rules) bool { return rules.NeedsCut() && rules.RoundsWild() == 0 }

// Verdict returns the yes or the no. An error says why there can be neither.
func (c Claim) Verdict() (Verdict, error) {
	r := c.Rules.Referee(c.Rules.Table.Seated)
	c = c.withLeadingWord()
	shown, err := c.read(r)
	if err != nil {
		return Verdict{}, err
	}
	c = c.asSaid(r, shown)
	verdict, err := c.putInAnySuits(r, shown)
	verdict.Rules, verdict.Notes = c.Rules.Whose, slices.Concat(shown.notes, verdict.Notes)
	switch {
	case err != nil && !referee.IsRuling(err):
		return Verdict{}, err
	case lacksCut(c.Rules) && c.turnsOnCut(r, shown, err) && (shown.words == nil || !c.holdsForEveryCut(shown, err == nil)):
		return Verdict{}, errNoCut
	case err != nil:
		verdict = c.refuse(r, verdict, shown, err)
	default:
		verdict.Valid, verdict.AllowedBy, verdict.Message = true, []string{}, shown.asNamed(verdict.Message)
	}
	verdict.Topic, verdict.Cards = c.topic(shown), pie.Map(shown.named, card.Card.Code)
	return verdict, nil
}

func (c Claim) topic(shown cardsShown) string {
	switch {
	case shown.swapsAlone:
		return "joker-swap"
	case shown.onto != nil:
		return "lay-off"
	case c.Contract != nil:
		return "contract"
	case c.Opening:
		return "opening"
	}
	return "melds"
}

// withLeadingWord takes "show", "opening" or "contract 2" from the front of the text, as their flags.
func (c Claim) withLeadingWord() Claim {
	word, rest, _ := strings.Cut(strings.ToLower(c.Text), " ")
	number, _, _ := strings.Cut(rest, " ")
	switch {
	case word == "show" && c.Rules.Referee(c.Rules.Table.Seated).PureRun != 0 || word == "show" && !slices.ContainsFunc(strings.Fields(rest), isLongWord):
		c.Show, c.Text = true, c.Text[len(word):]
	case word == "contract" && c.Contract == nil && number != "" && (number == "now" || strings.Trim(number, "0123456789") == ""):
		c.Contract, c.Text = &number, c.Text[len(word+" "+number):]
	}
	return c
}

// read prefers the notation to words, unless it makes no meld: "three 8s" is a set, and "a two three of clubs" a run.
func (c Claim) read(r *referee.Rules) (cardsShown, error) {
	shown, inWords, err := readCards(c.Text, r)
	if inWords == nil {
		return shown, err
	}
	if _, err := c.putTo(r, shown); err == nil || faultKind(err) == referee.NeedsSuits && len(inWords.named) < smallestMeld {
		return shown, nil
	}
	return *inWords, nil
}

// turnsOnCut reports whether a ruling, made with no rank wild, has to wait for the cut. Melds of natural cards need not.
func (c Claim) turnsOnCut(r *referee.Rules, shown cardsShown, no error) bool {
	if faultKind(no) == referee.NoLayOff && !r.LayOffs {
		return false
	}
	return no != nil || shown.hasJoker() || c.Opening
}

// holdsForEveryCut reports whether a yes or a no would be the same whichever rank were wild.
func (c Claim) holdsForEveryCut(shown cardsShown, valid bool) bool {
	for cut := card.Ace; cut <= card.King; cut++ {
		_, err := c.putInAnySuits(c.Rules.ForRound(c.Rules.Table, cut).Referee(c.Rules.Table.Seated), shown)
		if valid && err != nil || !valid && !referee.IsRuling(err) {
			return false
		}
	}
	return true
}

// refuse words the referee's no, with the house rules that would each turn it into a yes, and what it costs.
func (c Claim) refuse(r *referee.Rules, verdict Verdict, shown cardsShown, no error) Verdict {
	allowedBy := c.Rules.AllowedBy(c.Rules.Table.Seated, func(other *referee.Rules) error {
		reread, err := c.read(other) // other rules may make JK a joker
		if err == nil {
			_, err = c.putTo(other, reread)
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
