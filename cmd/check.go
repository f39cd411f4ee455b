package cmd

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
)

func (p *program) checkCommand() *cobra.Command {
	var asked claim
	c := &cobra.Command{
		Use:   "check CARDS [/ CARDS…] [onto|swap MELD [/ MELD…]]",
		Short: "Rule on a meld, a lay-off, a swap, a contract, an opening or a show",
		Long:  "A no gives its reason and the house rule that would allow it, and exits with 1.",
		Example: `rummy check Qh Kh Ah
rummy check Qh Qs Qd / 4h 5h 6h
rummy check 8h 7h onto 4h 5h 6h
rummy check --game contract 7s swap 5s 6s joker 8s
rummy check --game contract --contract 2 7h 7s 7c 4c 5c 6c JK Kd 2s 9h
rummy check --game kalooki --opening Qh Kh Ah / 3s 3d 3c
rummy check --game indian --cut 9 --show 2-4h / 5s 9c 7s / Ks Kd Kc / 8s 8c 8d 8h`,
		Args: takes(1, many),
		RunE: func(c *cobra.Command, args []string) (err error) {
			asked.text, asked.forContract = typed.Join(args), c.Flags().Changed("contract")
			asked.rules, err = p.rulesOfRound(c)
			if err != nil {
				return err
			}
			return p.check(asked)
		},
	}
	c.Flags().StringVar(&asked.contract, "contract", "", "do the groups, or can the hand, meet the `N`th contract? Type now for this round's")
	c.Flags().BoolVar(&asked.forOpening, "opening", false, "are the melds, or the hand's best, worth enough to open with?")
	c.Flags().BoolVar(&asked.forShow, "show", false, "are the cards a show, in Indian?")
	c.Flags().BoolVar(&asked.notMelded, "not-melded", false, "the player who lays off or swaps has no meld of their own yet")
	return p.addRoundFlags(p.addGameFlags(c))
}

func (p *program) check(asked claim) error {
	verdict, err := asked.verdict()
	if err != nil {
		return err
	}
	if p.json {
		err = p.out.JSON(verdict)
	} else {
		p.out.Check(verdict)
		p.credit(asked.rules.Rules)
	}
	if err == nil && !verdict.Valid && !p.atPrompts { // at the prompts, a no is no bad answer
		return reported(exitRefused)
	}
	return err
}

// verdictOn returns the yes or the no that check gives to these cards. An error says why there can be neither.
func verdictOn(cards string, rules roundRules) (view.Check, error) {
	return claim{text: cards, rules: rules}.verdict()
}

func (c claim) verdict() (view.Check, error) {
	r := c.rules.Referee(c.rules.Table.Seated)
	shown, err := readCards(c.text, r)
	if err != nil {
		return view.Check{}, err
	}
	verdict, err := c.putTo(r, shown)
	verdict.Rules, verdict.Notes = c.rules.Whose, slices.Concat(shown.notes, verdict.Notes)
	switch {
	case err != nil && !referee.IsRuling(err):
		return view.Check{}, err
	case c.rules.lacksCut && c.turnsOnCut(r, shown, err):
		return view.Check{}, errNoCut
	case err != nil:
		return c.refuse(verdict, shown, err), nil
	}
	verdict.Valid, verdict.AllowedBy = true, []string{}
	return verdict, nil
}

// turnsOnCut reports whether a ruling, made with no rank wild, has to wait for the cut. Melds of natural cards need not.
func (c claim) turnsOnCut(r *referee.Rules, shown cardsShown, no error) bool {
	if faultKind(no) == referee.NoLayOff && !r.LayOffs {
		return false
	}
	return no != nil || shown.hasJoker() || c.forOpening
}

// refuse words the referee's no, with the house rules that would each turn it into a yes, and what it costs.
func (c claim) refuse(verdict view.Check, shown cardsShown, no error) view.Check {
	allowedBy := c.rules.AllowedBy(c.rules.Table.Seated, func(r *referee.Rules) error {
		reread, err := readCards(c.text, r) // other rules may make JK a joker
		if err == nil {
			_, err = c.putTo(r, reread)
		}
		return err
	})
	return view.Check{
		Message: houserules.Explain(no.Error(), allowedBy...), AllowedBy: allowedBy,
		Points: verdict.Points, Rules: verdict.Rules, Notes: append(verdict.Notes, c.cost(shown, no)...),
	}
}

// cost says what a refused play costs, if it costs anything.
func (c claim) cost(shown cardsShown, no error) []string {
	penalty := c.rules.Number(houserules.InvalidMeldPenalty)
	switch kind := faultKind(no); {
	case kind == referee.ImpossibleCards, kind == referee.NoSwap, shown.swapsAlone, errors.Is(no, errMiscounted):
		return nil
	case c.forShow:
		return []string{fmt.Sprintf("If it was shown, it costs %d: enter wrong-show.", c.rules.Number(houserules.WrongShow))}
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
