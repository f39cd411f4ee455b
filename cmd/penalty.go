package cmd

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

func (p *program) penaltyCommand() *cobra.Command {
	var why string
	c := &cobra.Command{
		Use:   "penalty NAME [POINTS]",
		Short: "Move a total against a player",
		Long:  "With no points, it is the table's invalid-meld-penalty.",
		Example: `rummy penalty Bob
rummy penalty Bob 25 --why "looked at the stock"`,
		Args: takes(1, many), ValidArgsFunction: p.complete(1, p.players),
		RunE: func(_ *cobra.Command, args []string) error {
			return p.save(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) {
				name, points, err := nameAndPoints(s, args)
				if errors.Is(err, errNoPoints) {
					points, err = s.Rules().Number(houserules.InvalidMeldPenalty), nil
				}
				if err != nil {
					return nil, err
				}
				return s.Penalty(at, name, points, why)
			})
		},
	}
	c.Flags().StringVar(&why, "why", "", "a `TEXT` for the log and the sheet")
	return c
}

var errNoPoints = errors.New("The points are missing. Type them after the name, as in bonus Ann 20.")

// nameAndPoints splits "Mary Ann 25". A whole name such as "Player 2" keeps its number.
func nameAndPoints(s *scoring.Session, args []string) (name string, points int, err error) {
	all := strings.Fields(strings.ReplaceAll(typed.Join(args), ":", " "))
	_, whole, err := scoring.Match(typed.Join(all), app.Players(s))
	if whole || len(all) < 2 || err == nil && !strings.ContainsFunc(all[len(all)-1], unicode.IsDigit) {
		return typed.Join(all), 0, errNoPoints
	}
	name = typed.Join(all[:len(all)-1])
	if _, _, err = scoring.Match(name, app.Players(s)); err != nil && len(all) > 2 {
		return "", 0, fmt.Errorf("%w A reason goes after --why, in quotes.", err)
	} else if err != nil {
		return "", 0, err
	}
	points, err = wholeNumber(all[len(all)-1], "points")
	return name, points, err
}
