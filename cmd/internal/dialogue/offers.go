package dialogue

import (
	"errors"
	"fmt"
	"strings"

	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/scoring"
)

// This file holds the questions that come between rounds.

// offer returns a question where any command may be typed.
func offer(label, help string) question {
	return question{Question: prompt.Question{Label: label}, help: help, first: true, opening: true}
}

func (d *dialogue) offerRebuy(name string) outcome {
	label, rules := name+" rebuys? (y/n)", d.seen.Rules()
	help := fmt.Sprintf("Yes puts another %s in the pool, and brings %s back in at a survivor's total. Type undo if the round was wrong.",
		rules.Cash(rules.RebuyPrice()), name)
	q := offer(label, help)
	q.owns = d.beginsWithName
	q.accept = func(answer string) (outcome, error) {
		yes, err := yesOrNo(answer)
		switch {
		case err != nil && !d.played && d.opensRound(answer): // the rebuy was turned down before the prompts began
			d.heard = answer
		case err != nil:
			return again, err
		case yes:
			return d.save(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) { return s.Rebuy(at, name) }, &view.Echo{})
		}
		d.declined[name] = true
		return answered, nil
	}
	return d.ask(q)
}

func (d *dialogue) opensRound(answer string) bool {
	if answer == "" {
		return false
	}
	_, _, noName := d.splitName(answer)
	return noName == nil || hasEntries(answer) || strings.EqualFold(answer, "dead")
}

func (d *dialogue) offerNewGame() outcome {
	d.out.Line("This game was last played on %s.", d.seen.About().Changed.Local().Format("Monday 2 January"))
	options := []prompt.Option{{Value: "continue", About: "this game"}, {Value: "new", About: "another game; this one is kept"}}
	return d.ask(question{
		Question: prompt.Question{Label: "Continue or new?", Options: options},
		first:    true,
		help:     "Type continue or new.",
		accept: func(answer string) (outcome, error) {
			meant := typed.BeginningWith(answer, []string{"continue", "new"})
			if len(meant) == 0 {
				return again, errors.New("Type continue or new.")
			}
			if meant[0] == "new" {
				d.startAfresh()
			}
			return answered, nil
		},
	})
}
