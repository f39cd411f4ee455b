package cmd

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
)

// A claim is what check is asked. It is put to the referee under the table's rules, and after a no, under others.
type claim struct {
	text  string
	rules roundRules

	forContract, forOpening, forShow bool
	contract                         string // its number, or now
	notMelded                        bool
}

// putTo returns the yes, or the referee's no.
func (c claim) putTo(r *referee.Rules, shown cardsShown) (view.Check, error) {
	if err := c.checkIsOneQuestion(shown); err != nil {
		return view.Check{}, err
	}
	switch {
	case shown.swapsAlone:
		return c.checkSwap(r, shown)
	case shown.onto != nil:
		return c.checkLayOff(r, shown)
	case c.forContract:
		return c.checkContract(r, shown)
	case c.forOpening:
		return checkOpening(r, shown)
	case c.forShow:
		return c.checkShow(r, shown)
	}
	return checkMelds(r, shown)
}

func (c claim) checkIsOneQuestion(shown cardsShown) error {
	type question struct {
		isAsked    bool
		name, word string
	}
	questions := slices.DeleteFunc([]question{
		{c.forContract, "a contract", "--contract"},
		{c.forOpening, "an opening", "--opening"},
		{c.forShow, "a show", "--show"},
		{shown.swapsAlone, "a swap", "swap"},
		{shown.onto != nil && !shown.swapsAlone, "a lay-off", "onto"},
	}, func(q question) bool { return !q.isAsked })
	switch {
	case len(questions) > 1:
		one, other := questions[0], questions[1]
		return fmt.Errorf("That is two questions, %s and %s. Leave out %s, or %s.", one.name, other.name, one.word, other.word)
	case c.notMelded && shown.onto == nil:
		return errors.New("The flag --not-melded is for a lay-off or a swap, as in check 7h onto 4h 5h 6h --not-melded.")
	}
	return nil
}

// meldsVerdict says what each meld is.
func meldsVerdict(r *referee.Rules, melds []referee.Meld) view.Check {
	yes := view.Check{Message: view.Melds(melds)}
	if r.PureRun != 0 {
		yes.Message = view.MeldsOfShow(melds)
	}
	if len(melds) == 1 {
		yes.Kind = melds[0].Kind.String()
	}
	if len(melds) == 1 && melds[0].Kind == referee.Run {
		yes.Pure = new(melds[0].Pure())
	}
	return yes
}

// checkMelds gives the melds' worth too, where there is an opening.
func checkMelds(r *referee.Rules, shown cardsShown) (view.Check, error) {
	melds, err := r.Check(shown.groups...)
	if err != nil || r.Opening.Minimum == 0 {
		return meldsVerdict(r, melds), err
	}
	melds, worth, _ := r.CheckOpening(shown.groups...) // melds that are short of an opening are still melds
	yes := meldsVerdict(r, melds)
	yes.Points = &worth
	yes.Message += fmt.Sprintf(" That is worth %d, and an opening needs %d.", worth, r.Opening.Minimum)
	return yes, nil
}

func checkOpening(r *referee.Rules, shown cardsShown) (view.Check, error) {
	if shown.grouped { // so that even a lone group is not taken for a hand
		if _, err := r.Check(shown.groups...); err != nil {
			return view.Check{}, err
		}
	}
	melds, worth, err := r.CheckOpening(shown.groups...)
	if err != nil && faultKind(err) != referee.ShortOfOpening {
		return view.Check{}, err
	}
	verdict := meldsVerdict(r, melds)
	verdict.Points = &worth
	needs := fmt.Sprintf("%d are needed", r.Opening.Minimum)
	if r.Opening.Minimum == 0 {
		needs = "any meld opens at this table"
	}
	verdict.Message = fmt.Sprintf("That opens with %d, and %s: %s", worth, needs, verdict.Message)
	return verdict, err
}

// errMiscounted is a no to a show of the wrong number of cards, which is more likely a slip in the typing than in the play.
var errMiscounted = &referee.Fault{Kind: referee.NoShow}

func (c claim) checkShow(r *referee.Rules, shown cardsShown) (view.Check, error) {
	held, dealt := len(shown.cards()), c.rules.HandSize(c.rules.Table.Players, c.rules.Table.Round)
	switch {
	case r.PureRun == 0:
		return view.Check{}, fmt.Errorf("%s has no shows. Add --game indian, or leave out --show.", c.rules.Game().Title())
	case held == dealt+1:
		return view.Check{}, reworded{errMiscounted, fmt.Sprintf("A show is %d cards, and that is %d. Leave out the discard.", dealt, held)}
	case held != dealt:
		return view.Check{}, reworded{errMiscounted, fmt.Sprintf("A show is %d cards, and that is %d.", dealt, held)}
	}
	melds, err := r.CheckShow(shown.groups...)
	return view.Check{Message: "That is a show: " + view.MeldsOfShow(melds)}, err
}

func (c claim) checkContract(r *referee.Rules, shown cardsShown) (view.Check, error) {
	var melds []referee.Meld
	contracts := c.rules.Contracts()
	n, err := wholeNumber(c.contract, "a round")
	if strings.EqualFold(c.contract, "now") {
		n, err = min(c.rules.Table.Round, len(contracts)), nil
	}
	switch {
	case contracts == nil:
		return view.Check{}, fmt.Errorf("%s has no contracts. Add --game contract, or leave out --contract.", c.rules.Game().Title())
	case err != nil || n < 1 || n > len(contracts):
		return view.Check{}, fmt.Errorf("There is no contract %.20q. Type --contract now for this round's, or a number from 1 to %d.", c.contract, len(contracts))
	case shown.grouped:
		melds, err = r.CheckContract(contracts[n-1], shown.groups...)
	default:
		melds, err = r.FindContract(contracts[n-1], shown.cards())
	}
	return view.Check{Message: fmt.Sprintf("That meets %s: %s", contracts[n-1], view.Melds(melds)), Notes: c.noteRoundsContract(n)}, err
}

// noteRoundsContract is for one who has typed the round's number, when a dead round has left the contracts behind it.
func (c claim) noteRoundsContract(typed int) []string {
	if c.rules.Session == nil {
		return nil
	}
	next := c.rules.Session.Standings().Next
	if typed != next.Number || typed == next.Table.Round {
		return nil
	}
	return []string{fmt.Sprintf("That is contract %d, but round %[1]d is %s. For that, type --contract now.", typed, next.Contract)}
}

const onSwapping = " Only a player who has melded may swap, and the freed card is melded at once (joker-swap)."

func (c claim) checkSwap(r *referee.Rules, shown cardsShown) (view.Check, error) {
	swaps, err := r.CheckSwap(shown.cards(), !c.notMelded, shown.onto...)
	return view.Check{Kind: "swap", Message: view.Swaps(swaps, shown.onto) + "." + onSwapping}, err
}

func (c claim) checkLayOff(r *referee.Rules, shown cardsShown) (view.Check, error) {
	layOffs, swaps, err := c.placesFor(r, shown)
	laidOff, swapped := "Lay off "+view.LayOffs(layOffs, shown.onto)+".", view.Swaps(swaps, shown.onto)+"."
	switch {
	case len(swaps) > 0 && len(layOffs) > 0:
		return view.Check{Kind: "swap", Message: swapped + " " + laidOff + onSwapping}, err
	case len(swaps) > 0:
		return view.Check{Kind: "swap", Message: "That is no lay-off, but " + swapped + onSwapping}, err
	case r.LayOffRestriction:
		laidOff += " Only a player who has melded may do so (lay-off-restriction)."
	}
	return view.Check{Message: laidOff}, err
}

// placesFor thinks of swaps only in a game that could have them. In Gin, a card that would fit a joker's place is just a bad lay-off.
func (c claim) placesFor(r *referee.Rules, shown cardsShown) ([]referee.LayOff, []referee.Swap, error) {
	if c.rules.Has(houserules.Word("joker-swap")) {
		return r.CheckLayOffOrSwap(shown.cards(), !c.notMelded, shown.onto...)
	}
	layOffs, err := r.CheckLayOff(shown.cards(), !c.notMelded, shown.onto...)
	return layOffs, nil, err
}
