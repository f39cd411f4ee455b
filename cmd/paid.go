package cmd

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/view"
)

func (p *program) paidCommand() *cobra.Command {
	var all bool
	c := &cobra.Command{
		Use:   "paid [DATE]",
		Short: "Mark an evening's games as paid, so that their debts are listed no more",
		Long: "With no date, it is the last day on which anything was played. The money still counts in stats. " +
			"If a correction changes it, the difference is owed. undo takes the mark back, in one session.",
		Example: `rummy paid
rummy paid 2026-05-01
rummy paid --all`,
		Args: takes(0, many), ValidArgsFunction: p.complete(1, dayWords),
		RunE: func(c *cobra.Command, args []string) error { return p.paid(c, args, all) },
	}
	c.Flags().BoolVar(&all, "all", false, "mark every finished game")
	return c
}

func (p *program) paid(c *cobra.Command, args []string, all bool) error {
	season, err := p.gamesToPay(c, args, all)
	if err == nil {
		err = p.app.MarkPaid(season)
	}
	switch {
	case err != nil:
		return err
	case p.json:
		return p.out.JSON(view.Paid(season))
	}
	p.out.Paid(season)
	return nil
}

// gamesToPay returns an evening, every game, or the one that --session names.
func (p *program) gamesToPay(c *cobra.Command, args []string, all bool) (recap.Season, error) {
	ofOneSession := c.Flags().Changed("session")
	switch {
	case all && ofOneSession, len(args) > 0 && (all || ofOneSession):
		return recap.Season{}, errors.New("Give just one of a date, --all and --session.")
	case all || ofOneSession:
		return p.app.Season("", "", ofOneSession, func(saved.Session) bool { return true })
	}
	day, err := p.eveningMeant(c, args)
	if err != nil && len(args) > 0 {
		err = fmt.Errorf("%w\nA whole evening is marked as paid, and not one player. Once all have settled, type just \"rummy paid\".", err)
	}
	if err != nil || day == "" {
		return recap.Season{}, err
	}
	return p.app.Evening(day)
}
