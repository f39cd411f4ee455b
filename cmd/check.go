package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/claim"
	"github.com/example/rummy/cmd/internal/typed"
)

func (p *program) checkCommand() *cobra.Command {
	var asked claim.Claim
	var contract string
	c := &cobra.Command{
		Use:   "check CARDS [/ CARDS…] [onto|swap MELD [/ MELD…]]",
		Short: "Rule on a meld, a lay-off, a swap, a contract, an opening or a show",
		Long:  "The cards may be in a sentence. A no gives its reason and the house rule that would allow it, and exits with 1.",
		Example: `rummy check Qh Kh Ah
rummy check can I add a nine to three nines
rummy check Qh Qs Qd / 4h 5h 6h
rummy check 8h 7h onto 4h 5h 6h
rummy check --game contract 7s swap 5s 6s joker 8s
rummy check --game contract --contract 2 7h 7s 7c 4c 5c 6c JK Kd 2s 9h
rummy check --game kalooki --opening Qh Kh Ah / 3s 3d 3c
rummy check --game indian --cut 9 --show 2-4h / 5s 9c 7s / Ks Kd Kc / 8s 8c 8d 8h`,
		Args: takes(1, many),
		RunE: func(c *cobra.Command, args []string) (err error) {
			asked.Text = typed.Join(args)
			if c.Flags().Changed("contract") {
				asked.Contract = &contract
			}
			asked.Rules, err = p.rulesOfRound(c)
			if err != nil {
				return err
			}
			return p.check(asked)
		},
	}
	c.Flags().StringVar(&contract, "contract", "", "do the groups, or can the hand, meet the `N`th contract? Type now for this round's")
	c.Flags().BoolVar(&asked.Opening, "opening", false, "are the melds, or the hand's best, worth enough to open with?")
	c.Flags().BoolVar(&asked.Show, "show", false, "are the cards a show, in Indian?")
	c.Flags().BoolVar(&asked.NotMelded, "not-melded", false, "the player who lays off or swaps has no meld of their own yet")
	p.addPlayerFlag(c, &asked.Player)
	return p.addRoundFlags(p.addGameFlags(c))
}

func (p *program) addPlayerFlag(c *cobra.Command, name *string) {
	c.Flags().StringVar(name, "player", "", "go by the opening or the phase of the player with this `NAME`")
	p.completeFlag(c, "player", p.players)
}

func (p *program) check(asked claim.Claim) error {
	verdict, err := asked.Verdict()
	if err != nil {
		return err
	}
	if p.json {
		err = p.out.JSON(verdict)
	} else {
		p.out.Verdict(verdict)
		p.credit(asked.Rules)
	}
	if err == nil && !verdict.Valid && !p.atPrompts { // at the prompts, a no is no bad answer
		return reported(exitRefused)
	}
	return err
}
