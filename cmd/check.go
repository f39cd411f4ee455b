package cmd

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
)

func (p *program) checkCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "check CARDS [/ CARDS…] [onto MELD [/ MELD…]]",
		Short: "Rule on a meld, a lay-off or a contract",
		Long:  "A no gives its reason and the house rule that would allow it, and exits with 1.",
		Example: `rummy check Qh Kh Ah
rummy check Qh Qs Qd / 4h 5h 6h
rummy check 8h 7h onto 4h 5h 6h
rummy check --game contract --contract 2 7h 7s 7c 4c 5c 6c JK Kd 2s 9h`,
		Args: takes(1, many), RunE: p.check,
	}
	c.Flags().String("contract", "", "do the groups, or can the hand, meet the contract of round `N`?")
	c.Flags().Bool("not-melded", false, "the player who lays off has no meld of their own yet")
	return p.addGameFlags(c)
}

// A claim is put to the referee under the table's rules, and after a no, under others.
type claim struct {
	command *cobra.Command
	text    string
	rules   app.Rules
}

func (p *program) check(c *cobra.Command, args []string) error {
	rules, err := p.rulesInForce(c)
	if err != nil {
		return err
	}
	claim := claim{c, typed.Join(args), rules}
	ruling, err := claim.putTo(rules.Referee(rules.Table.Seated))
	switch {
	case referee.IsRuling(err):
		ruling = claim.refusal(err, ruling.Notes)
	case err != nil:
		return err
	default:
		ruling.Valid, ruling.AllowedBy = true, []string{}
	}
	ruling.Rules = rules.Whose
	return p.showCheck(ruling, rules)
}

// putTo returns the yes, or the referee's no. It reads the cards each time, because other rules may make JK a joker.
func (c claim) putTo(r *referee.Rules) (yes view.Check, err error) {
	shown, err := readCards(c.text, r)
	notMelded, _ := c.command.Flags().GetBool("not-melded")
	switch contract := c.command.Flags().Lookup("contract"); {
	case err != nil:
	case contract.Changed && shown.onto != nil:
		err = errors.New("A contract and a lay-off are two questions. Leave out --contract, or onto.")
	case shown.onto != nil:
		yes, err = checkLayOff(r, shown, !notMelded)
	case notMelded:
		err = errors.New("The flag --not-melded is for a lay-off, as in check 7h onto 4h 5h 6h --not-melded.")
	case contract.Changed:
		yes, err = c.checkContract(r, shown, contract.Value.String())
	default:
		yes, err = checkMelds(r, shown)
	}
	yes.Notes = shown.notes
	return yes, err
}

func checkMelds(r *referee.Rules, shown cardsShown) (view.Check, error) {
	melds, err := r.Check(shown.groups...)
	yes := view.Check{Message: view.Melds(melds)}
	if len(melds) == 1 {
		yes.Kind = melds[0].Kind.String()
	}
	return yes, err
}

func checkLayOff(r *referee.Rules, shown cardsShown, melded bool) (view.Check, error) {
	layOffs, err := r.CheckLayOff(shown.cards(), melded, shown.onto...)
	yes := view.Check{Message: "Lay off " + view.LayOffs(layOffs, shown.onto) + "."}
	if r.LayOffRestriction {
		yes.Message += " Only a player who has melded may do so (lay-off-restriction)."
	}
	return yes, err
}

func (c claim) checkContract(r *referee.Rules, shown cardsShown, round string) (view.Check, error) {
	var melds []referee.Meld
	contracts := c.rules.Contracts()
	n, err := wholeNumber(round, "a round")
	switch {
	case contracts == nil:
		return view.Check{}, fmt.Errorf("%s has no contracts. Add --game contract, or leave out --contract.", c.rules.Game().Title())
	case err != nil || n < 1 || n > len(contracts):
		return view.Check{}, fmt.Errorf("There is no contract %.20q. Type a round from 1 to %d, as in --contract 1.", round, len(contracts))
	case shown.grouped:
		melds, err = r.CheckContract(contracts[n-1], shown.groups...)
	default:
		melds, err = r.FindContract(contracts[n-1], shown.cards())
	}
	return view.Check{Message: fmt.Sprintf("That meets %s: %s", contracts[n-1], view.Melds(melds))}, err
}

// refusal words the referee's no, with the house rules that would each turn it into a yes.
func (c claim) refusal(no error, notes []string) view.Check {
	allowedBy := c.rules.AllowedBy(c.rules.Table.Seated, func(r *referee.Rules) error {
		_, err := c.putTo(r)
		return err
	})
	var fault *referee.Fault
	if penalty := c.rules.Number(houserules.InvalidMeldPenalty); penalty > 0 && errors.As(no, &fault) && fault.Kind != referee.ImpossibleCards {
		notes = append(notes, fmt.Sprintf("If it was laid down, it goes back and costs %d: penalty NAME", penalty))
	}
	return view.Check{Message: houserules.Explain(no.Error(), allowedBy...), AllowedBy: allowedBy, Notes: notes}
}

func (p *program) showCheck(ruling view.Check, rules app.Rules) (err error) {
	if p.json {
		err = p.out.JSON(ruling)
	} else {
		p.out.Check(ruling)
		p.credit(rules)
	}
	if err == nil && !ruling.Valid && !p.atPrompts { // at the prompts, a no is no bad answer
		return reported(exitRefused)
	}
	return err
}
