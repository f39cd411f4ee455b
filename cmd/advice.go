package cmd

import (
	"errors"
	"fmt"
	"strings"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/scoring"
)

// This file adds to an error the flag that would help. The packages that make the errors know no flags.

var flagThatGives = map[scoring.WantKind]string{
	scoring.WantCaller: "For a dead round, use --dead.",
	scoring.WantUpcard: "Add it, as in --upcard 7s.",
	scoring.WantCut:    "Add it, as in --cut 7.",
}

// withAdviceOnRound names the flag that a round lacks. It calls try to learn whether the entries would do as final points.
func withAdviceOnRound(err error, play scoring.Play, try func(scoring.Play) error) error {
	if need, isNeed := errors.AsType[*scoring.Need](err); isNeed {
		if advice := flagThatGives[need.For.Kind]; advice != "" {
			return fmt.Errorf("%w %s", err, advice)
		}
		return err
	}
	play.Final = true
	if exitCode(err) == exitNotUnderstood && try(play) == nil {
		return fmt.Errorf("%w If these are final points, add --points.", err)
	}
	return err
}

func withAdviceOnRebuy(err error, s *scoring.Session, typed string) error {
	name, _, _ := scoring.Match(typed, app.Players(s))
	for _, player := range s.Standings().Players {
		if err != nil && player.Name == name && player.RebuyAfter > 0 {
			return fmt.Errorf("%w As a correction put them out there, add --after %d.", err, player.RebuyAfter)
		}
	}
	return err
}

func withAdviceOnDead(err error, line string) error {
	if strings.EqualFold(strings.TrimSpace(line), "dead") {
		return errors.New("For a dead round, type --dead.")
	}
	return err
}

// withAdviceOnRules names --set if one of the players is really a house rule, such as ace-high=yes.
func withAdviceOnRules(err error, players []string) error {
	for _, name := range players {
		if isHouseRule(name) {
			return fmt.Errorf("%w For a house rule, type --set %s.", err, name)
		}
	}
	return err
}
