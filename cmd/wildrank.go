package cmd

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring"
)

// This file reads the flags that say which rank is wild for a ruling, in the games where that changes from round to round.

func (p *program) addRoundFlags(c *cobra.Command) *cobra.Command {
	c.Flags().String("cut", "", "the `CARD` that was cut for the wild rank; its rank will do")
	c.Flags().String("round", "", "go by the wild rank of round `N`, and not of the round being played")
	return c
}

// rulesOfRound is rulesInForce for the round being played, or the one that the flags name.
func (p *program) rulesOfRound(c *cobra.Command) (app.Rules, error) {
	rules, err := p.rulesInForce(c)
	if err != nil {
		return app.Rules{}, err
	}
	var cut card.Rank
	if round := c.Flags().Lookup("round"); round != nil && round.Changed {
		deal, err := dealOfRound(rules, round.Value.String())
		if err != nil {
			return app.Rules{}, err
		}
		rules.Table, cut = deal.Table, deal.Wild
	}
	if given := c.Flags().Lookup("cut"); given != nil && given.Changed {
		cut, err = readCut(rules.Rules, given.Value.String())
		if err != nil {
			return app.Rules{}, err
		}
	}
	return rules.WithCut(cut), nil
}

// dealOfRound finds a round by its label in the log, which counts dead rounds too. With no session, it is the deal of that number.
func dealOfRound(rules app.Rules, label string) (scoring.Deal, error) {
	number, err := wholeNumber(label, "a round")
	if err != nil {
		return scoring.Deal{}, err
	}
	if number < 1 {
		return scoring.Deal{}, fmt.Errorf("There is no round %d. Rounds count from 1.", number)
	}
	next := scoring.Deal{Number: 1, Table: rules.Table}
	if rules.Session != nil {
		next = rules.Session.Standings().Next
	}
	if number < next.Number {
		return rules.Session.DealOf(number)
	}
	if last := next.Number + rules.LastDeal() - next.Table.Round; rules.LastDeal() > 0 && number > last {
		return scoring.Deal{}, fmt.Errorf("There is no round %d. The last is round %d.", number, last)
	}
	later := scoring.Deal{Table: next.Table}
	later.Table.Round += number - next.Number
	return later, nil
}

func readCut(rules houserules.Rules, text string) (card.Rank, error) {
	if !rules.NeedsCut() {
		return 0, errors.New("No card is cut for a wild rank at this table. Leave out --cut, or add --game indian or --set wild=cut.")
	}
	cards, err := card.Parse(text, card.WithJokers)
	if err != nil || len(cards) != 1 {
		return 0, fmt.Errorf("%.24q is not one card. Give the cut as in --cut 9, --cut Qh or --cut joker.", text)
	}
	return cards[0].Rank, nil
}
