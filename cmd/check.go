package cmd

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
)

func (a *app) checkCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "check CARDS [/ CARDS…] [onto MELD [/ MELD…]]",
		Short: "Rule on a meld, a lay-off or a contract",
		Long:  "A no gives its reason and the house rule that would allow it, and exits with 1.",
		Example: `rummy check Qh Kh Ah
rummy check Qh Qs Qd / 4h 5h 6h
rummy check 8h 7h onto 4h 5h 6h
rummy check --game contract --contract 2 7h 7s 7c 4c 5c 6c JK Kd 2s 9h`,
		Args: takes(1, many), RunE: a.check,
	}
	c.Flags().String("contract", "", "do the groups, or can the hand, meet the contract of round `N`?")
	c.Flags().Bool("not-melded", false, "the player who lays off has no meld of their own yet")
	return a.addGameFlags(c)
}

// A claim is put to the referee under one set of rules after another. Its answer is the yes.
type claim func(*referee.Rules) (view.Check, error)

func (a *app) check(c *cobra.Command, args []string) error {
	rules, err := a.rulesInForce(c)
	if err != nil {
		return err
	}
	ref := rules.Referee(rules.table.Seated)
	shown, err := readShown(words(args), ref)
	if err != nil {
		return err
	}
	ask, err := claimOf(c, shown, rules.Rules)
	if err != nil {
		return err
	}
	ruling, err := ask(ref)
	switch ruling.Valid, ruling.AllowedBy = err == nil, []string{}; {
	case isRuling(err):
		ruling = refusal(err, ask, rules)
	case err != nil:
		return err
	}
	ruling.Rules, ruling.Notes = rules.whose, slices.Concat(shown.notes, ruling.Notes)
	return a.showCheck(ruling, rules)
}

func claimOf(c *cobra.Command, shown shown, rules houserules.Rules) (claim, error) {
	notMelded, _ := c.Flags().GetBool("not-melded")
	switch contract := c.Flags().Lookup("contract"); {
	case contract.Changed && shown.onto != nil:
		return nil, errors.New("A contract and a lay-off are two questions. Leave out --contract, or onto.")
	case shown.onto != nil:
		return layOffClaim(shown, !notMelded), nil
	case notMelded:
		return nil, errors.New("The flag --not-melded is for a lay-off, as in check 7h onto 4h 5h 6h --not-melded.")
	case contract.Changed:
		return contractClaim(shown, contract.Value.String(), rules)
	}
	return func(r *referee.Rules) (view.Check, error) {
		melds, err := r.Check(shown.groups...)
		yes := view.Check{Message: view.Melds(melds)}
		if len(melds) == 1 {
			yes.Kind = melds[0].Kind.String()
		}
		return yes, err
	}, nil
}

func layOffClaim(shown shown, melded bool) claim {
	return func(r *referee.Rules) (view.Check, error) {
		layOffs, err := r.CheckLayOff(shown.cards(), melded, shown.onto...)
		yes := view.Check{Message: "Lay off " + view.LayOffs(layOffs, shown.onto) + "."}
		if r.LayOffRestriction {
			yes.Message += " Only a player who has melded may do so (lay-off-restriction)."
		}
		return yes, err
	}
}

func contractClaim(shown shown, round string, rules houserules.Rules) (claim, error) {
	contracts := rules.Contracts()
	n, err := wholeNumber(round, "a round")
	switch {
	case contracts == nil:
		return nil, fmt.Errorf("%s has no contracts. Add --game contract, or leave out --contract.", rules.Game().Title())
	case err != nil || n < 1 || n > len(contracts):
		return nil, fmt.Errorf("There is no contract %.20q. Type a round from 1 to %d, as in --contract 1.", round, len(contracts))
	}
	return func(r *referee.Rules) (_ view.Check, err error) {
		var melds []referee.Meld
		if shown.grouped {
			melds, err = r.CheckContract(contracts[n-1], shown.groups...)
		} else {
			melds, err = r.FindContract(contracts[n-1], shown.cards())
		}
		return view.Check{Message: fmt.Sprintf("That meets %s: %s", contracts[n-1], view.Melds(melds))}, err
	}, nil
}

// refusal words the referee's no, with the house rules that would each turn it into a yes.
func refusal(no error, ask claim, rules inForce) view.Check {
	allowedBy := rules.AllowedBy(rules.table.Seated, func(r *referee.Rules) error {
		_, err := ask(r)
		return err
	})
	ruling := view.Check{Message: houserules.Explain(no.Error(), allowedBy...), AllowedBy: allowedBy}
	var fault *referee.Fault
	if penalty := rules.Number(houserules.InvalidMeldPenalty); penalty > 0 && errors.As(no, &fault) && fault.Kind != referee.ImpossibleCards {
		ruling.Notes = []string{fmt.Sprintf("If it was laid down, it goes back and costs %d: penalty NAME", penalty)}
	}
	return ruling
}

func (a *app) showCheck(ruling view.Check, rules inForce) (err error) {
	if a.json {
		err = a.out.JSON(ruling)
	} else {
		a.out.Check(ruling)
		a.credit(rules)
	}
	if err == nil && !ruling.Valid && a.talk == nil { // at the prompts, a no is no bad answer
		return reported(exitRefused)
	}
	return err
}
